import { checkOptions } from '@clusterlens/core';

/** The most threads that work on one call. Kernels size their scratch for this many. */
export const MAX_THREADS = 32;

/** What {@link configureThreads} takes. */
export interface ThreadSettings {
  /** The most threads that any call uses. By default, one per core. */
  threads?: number;
  /** Starts a bundled app's own worker entry, which calls `serveTasks` with its plugins. */
  createWorker?: () => Worker;
}

/** The `threads` option. */
export const threadsOption = { type: 'integer', min: 1, description: 'The most threads to use' } as const;

/** The settings in force. */
export const threadSettings: ThreadSettings = {};

let cores: number | undefined;

/**
 * Sets the thread count for all calls, and the worker entry of a bundled app.
 * @param settings The most `threads`, and for a bundled app, `createWorker`.
 * @example
 * configureThreads({ threads: 1 });
 */
export function configureThreads(settings: ThreadSettings): void {
  checkOptions('configureThreads', { threads: threadsOption }, settings, ['createWorker']);
  Object.assign(threadSettings, settings);
}

/** How many threads the running call may use. */
export function threadCount(): number {
  cores ??=
    globalThis.process?.getBuiltinModule?.('node:os').availableParallelism() ??
    navigator.hardwareConcurrency ??
    1;
  return Math.min(threadSettings.threads ?? cores, MAX_THREADS);
}

/** Runs synchronous `work` with another thread count. */
export function withThreadCount<Result>(threads: number, work: () => Result): Result {
  const before = threadSettings.threads;
  threadSettings.threads = threads;
  try {
    return work();
  } finally {
    threadSettings.threads = before;
  }
}
