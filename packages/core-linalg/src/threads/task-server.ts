import {
  checkOptions,
  createRegistry,
  ExecutorError,
  InputError,
  type Plugin,
  type PluginAddress,
  type Reply,
  type Task,
} from '@clusterlens/core';
import { canTravel } from './placement';
import { addressed, addressOf, loadOptions, loadPlugin } from './plugin-address';
import { runOnWorker } from './pool';
import { failureOf } from './run-task';
import { MAX_THREADS, threadCount, threadsOption } from './settings';

/** The worker's half of an executor. */
export interface TaskServer {
  /** How many tasks it does at once. */
  readonly threads: number;
  /** Does a task on a thread of the pool, so that the event loop stays free. Rejects only when `signal` aborts. */
  run(task: Task, signal: AbortSignal): Promise<Reply>;
}

/**
 * Does the tasks of other machines. Their plugins are looked up among `plugins`: a module that a task names is never loaded.
 * @param who The name that its errors begin with.
 * @param options The `plugins` that it may run, and its `threads`, by default one per core.
 * @example
 * const reply = await createTaskServer('myWorker', { plugins: [kmeans] }).run(task, signal);
 */
export function createTaskServer(
  who: string,
  options: { plugins: Iterable<Plugin>; threads?: number },
): TaskServer {
  const { threads: asked = threadCount() } = checkOptions(who, { threads: threadsOption }, options, [
    'plugins',
  ]);
  const threads = Math.min(asked, MAX_THREADS);
  if (!options?.plugins)
    throw new InputError(`${who}: got no plugins. Pass { plugins: builtInRegistry().list() }.`);
  const registry = createRegistry(options.plugins);

  async function find({ kind, id }: PluginAddress): Promise<Plugin> {
    if (!registry.has(id, kind))
      throw new ExecutorError(
        `A worker has no plugin "${id}". Start every worker with --plugin for its module.`,
      );
    const plugin = registry.get(id, kind);
    if (canTravel(plugin)) return plugin;
    throw new ExecutorError(
      `A worker's threads cannot load "${id}". Define it in a module of its own, with module: import.meta.url.`,
    );
  }

  const own = async (address: PluginAddress) => addressOf(await loadPlugin(address, find));

  async function withOwnPlugins({ algorithm, metrics, resample, input, rowsKey }: Task): Promise<Task> {
    const { distance } = input;
    return {
      algorithm: algorithm && (await own(algorithm)),
      metrics: metrics && (await Promise.all(metrics.map(own))),
      resample: resample && { ...resample, metric: await own(resample.metric) },
      input: distance ? { ...input, ...addressed(await loadOptions({ distance }, find)) } : input,
      rowsKey,
      threads,
    };
  }

  async function run(task: Task, signal: AbortSignal): Promise<Reply> {
    try {
      return await runOnWorker(await withOwnPlugins(task), signal);
    } catch (error) {
      signal.throwIfAborted();
      return failureOf(error);
    }
  }
  return { threads, run };
}
