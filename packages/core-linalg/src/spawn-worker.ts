// This file sits directly under src/, so that ../dist/ resolves from both the source and the build.
// The workers' names are specific because, once bundled into an app, those paths point into the app's own dist/.
import { threadSettings } from './threads/settings';

/** A worker, the same in Node and browsers. */
export interface WorkerHandle {
  post(message: unknown): void;
  /** Whether the worker keeps a Node process alive. */
  hold(isHeld: boolean): void;
  terminate(): void;
}

/** Node's threads, or undefined in a browser. */
export const nodeThreads = () => globalThis.process?.getBuiltinModule?.('node:worker_threads');

/** Starts a worker that does not keep the process alive until it is held. */
export function spawnWorker<Message>(
  onMessage: (message: Message) => void,
  onDeath: (cause: string) => void,
): WorkerHandle {
  const node = nodeThreads();
  if (node) {
    // In a variable, so that bundlers leave this URL alone. The parent's flags, such as --input-type, can break a worker.
    const here = import.meta.url;
    const worker = new node.Worker(new URL('../dist/clusterlens-worker.js', here), { execArgv: [] });
    worker.on('message', onMessage);
    worker.on('error', (error) => onDeath(error.message));
    worker.on('exit', (code) => onDeath(`it exited with code ${code}`));
    worker.unref();
    return {
      post: (message) => worker.postMessage(message),
      hold: (isHeld) => (isHeld ? worker.ref() : worker.unref()),
      terminate: () => void worker.terminate(),
    };
  }
  const worker =
    threadSettings.createWorker?.() ??
    new Worker(new URL('../dist/clusterlens-helper.js', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }) => onMessage(data);
  worker.onerror = (event) => {
    event.preventDefault();
    onDeath(event.message ?? 'it did not load');
  };
  return {
    post: (message) => worker.postMessage(message),
    hold: () => {},
    terminate: () => worker.terminate(),
  };
}
