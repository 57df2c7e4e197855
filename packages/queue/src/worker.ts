import { deserialize, serialize } from 'node:v8';
import { ExecutorError, type Plugin } from '@clusterlens/core';
import { createTaskServer } from '@clusterlens/core-linalg';
import { type Job, Worker } from 'bullmq';
import { version } from '../package.json';
import { ArrayCache } from './array-cache';
import { type Answer, type Request, type Ticket, toTask } from './messages';
import { signIn, signOut } from './roster';
import { connect, disconnectAfter, PREFIX, QUEUE_NAME, type QueueOptions, serverAt } from './server';
import { Store } from './store';

/** The options of {@link serveQueue}. */
export interface QueueWorkerOptions extends QueueOptions {
  /** All that it may run. `builtInRegistry(own).list()` gives the built-in plugins and your own. */
  plugins: Iterable<Plugin>;
  /** How many tasks it does at once. By default, one per core. */
  threads?: number;
  /** Told when the server goes away, and when it is back. */
  onStatus?: (message: string) => void;
}

/** A running worker. */
export interface QueueWorker {
  /** The server's URL, without user and password. */
  readonly server: string;
  readonly threads: number;
  /** Stops at once. The tasks that it was doing go to other workers. */
  close(): Promise<void>;
}

/** A worker that has not renewed a task's lock for this long counts as dead, and the task is done again. */
const LOCK_MILLISECONDS = 4000;
const HEARTBEAT_MILLISECONDS = 1000;
/** How often a worker looks whether its task is still wanted. */
const WATCH_MILLISECONDS = 250;

/**
 * Does the tasks of a queue until it is closed. `clusterlens worker` calls this.
 * @param options The server's `url`, the `plugins` that it may run, and its `threads`.
 * @example
 * const worker = await serveQueue({ url: 'redis://localhost:6379', plugins: builtInRegistry().list() });
 */
export async function serveQueue(options: QueueWorkerOptions): Promise<QueueWorker> {
  const { url, onStatus, ...serving } = options ?? {};
  const server = serverAt('serveQueue', url);
  const { threads, run } = createTaskServer('serveQueue', serving);
  const redis = await connect(server);
  const cache = new ArrayCache();
  const running = new Map<AbortController, Promise<unknown>>();

  async function answerTo(bytes: Buffer, store: Store, signal: AbortSignal): Promise<Answer> {
    const request: Request = deserialize(bytes);
    const arrays = await cache.gather(request.hashes, store);
    const missing = request.hashes.filter((hash) => !arrays.has(hash));
    return missing.length > 0 ? { missing } : run(toTask(request, arrays), signal);
  }

  async function serve(id: string, store: Store, stop: AbortController): Promise<void> {
    const abort = () => stop.abort();
    const watch = setInterval(
      () => store.has(`task:${id}`).then((isWanted) => isWanted || abort(), abort),
      WATCH_MILLISECONDS,
    );
    const write = (answer: Answer) => store.write(`answer:${id}`, serialize(answer));
    try {
      const request = await store.read(`task:${id}`);
      if (request) await write(await answerTo(request, store, stop.signal));
    } catch (error) {
      if (!stop.signal.aborted) await write({ trouble: String(Object(error).message) });
    } finally {
      clearInterval(watch);
      // Also without an answer, so that the caller sends the task again at once.
      await redis.publish(store.key, id);
    }
  }

  function take({ id = '', data }: Job<Ticket>): Promise<void> {
    const stop = new AbortController();
    const serving = serve(id, new Store(redis, data.batch), stop).finally(() => running.delete(stop));
    running.set(stop, serving);
    return serving;
  }

  const entry = { id: crypto.randomUUID(), version, threads };
  await signIn(redis, entry).catch((error) => {
    redis.disconnect();
    throw new ExecutorError(`The queue at ${server.name} failed: ${error.message}`);
  });
  // While the server is away, callers say so. A worker waits for it without end.
  const heartbeat = setInterval(
    () => redis.status === 'ready' && signIn(redis, entry).catch(() => {}),
    HEARTBEAT_MILLISECONDS,
  );
  const worker = new Worker<Ticket>(QUEUE_NAME, take, {
    connection: redis,
    prefix: PREFIX,
    concurrency: threads,
    lockDuration: LOCK_MILLISECONDS,
    lockRenewTime: HEARTBEAT_MILLISECONDS,
    stalledInterval: HEARTBEAT_MILLISECONDS,
    runRetryDelay: HEARTBEAT_MILLISECONDS,
  });
  worker.on('error', () => {});
  const onLoss = () => onStatus?.(`Lost ${server.name}. Waiting for it to come back.`);
  redis.once('reconnecting', onLoss).on('ready', () => {
    onStatus?.(`${server.name} is back.`);
    redis.off('reconnecting', onLoss).once('reconnecting', onLoss);
  });

  async function close(): Promise<void> {
    clearInterval(heartbeat);
    const closed = worker.close(true);
    for (const stop of running.keys()) stop.abort();
    await disconnectAfter(redis, [closed, signOut(redis, entry), ...running.values()]);
  }
  return { server: server.name, threads, close };
}
