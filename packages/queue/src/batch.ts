import { setMaxListeners } from 'node:events';
import { deserialize, serialize } from 'node:v8';
import { ExecutorError, type Reply, type Task, type TaskBatch } from '@clusterlens/core';
import { Channel } from './channel';
import { type Answer, toRequest } from './messages';
import type { Server } from './server';

type Arrays = ReadonlyMap<string, ArrayBufferView>;

/** A task that is lost this often is probably what brings the workers down. */
const MOST_LOSSES = 4;

/** The tasks of one stage of a call. An array is stored when a worker asks for it, and stays while tasks need it. */
export class Batch implements TaskBatch {
  #channel?: Channel;
  readonly #end = new AbortController();
  readonly #hashes = new WeakMap<object, string>();
  /** The length of each array that is stored, once it is. */
  readonly #uploads = new Map<string, Promise<number>>();
  readonly #needed = new Set<Arrays>();

  constructor(
    private readonly server: Server,
    private readonly onClose: () => void,
  ) {
    setMaxListeners(0, this.#end.signal);
  }

  get threads(): number {
    return this.#channel?.threads ?? 0;
  }

  async open(): Promise<void> {
    this.#channel = await Channel.open(this.server, (error) => this.#end.abort(this.#explained(error)));
    await this.#unlessEnded(this.#channel.start());
  }

  async run(task: Task, signal: AbortSignal): Promise<Reply> {
    this.#end.signal.throwIfAborted();
    const { request, arrays } = toRequest(task, this.#hashes);
    let bytes: Buffer;
    try {
      bytes = serialize(request);
    } catch {
      return { cannotRun: true }; // It holds a function.
    }
    return this.#unlessEnded(this.#deliver(this.#channel as Channel, bytes, arrays), signal);
  }

  async close(): Promise<void> {
    this.#end.abort(new ExecutorError(`The executor for ${this.server.name} was closed.`));
    const channel = this.#channel;
    this.#channel = undefined;
    await channel?.close();
    this.onClose();
  }

  /** Only the message of a client's error is passed on, as the rest may hold the command's data. */
  #explained(error: unknown): ExecutorError {
    return error instanceof ExecutorError
      ? error
      : new ExecutorError(`The queue at ${this.server.name} failed: ${Object(error).message}`);
  }

  #unlessEnded<Value>(work: Promise<Value>, ...others: AbortSignal[]): Promise<Value> {
    const signals = [...others, this.#end.signal];
    return new Promise((resolve, reject) => {
      const stop = () => reject(signals.find(({ aborted }) => aborted)?.reason);
      if (signals.some(({ aborted }) => aborted)) stop();
      for (const signal of signals) signal.addEventListener('abort', stop);
      work
        .then(resolve, (error) => reject(this.#explained(error)))
        .finally(() => {
          for (const signal of signals) signal.removeEventListener('abort', stop);
        });
    });
  }

  async #deliver(channel: Channel, request: Buffer, arrays: Arrays): Promise<Reply> {
    this.#needed.add(arrays);
    // Each array may be asked for once, by one worker after another.
    for (let tries = 0; tries < MOST_LOSSES + arrays.size; tries++) {
      const stored = new Map([...arrays.keys()].map((hash) => [hash, this.#uploads.get(hash)]));
      await Promise.all(stored.values());
      const bytes = await channel.ask(request);
      this.#end.signal.throwIfAborted();
      const answer: Answer = bytes ? deserialize(bytes) : { missing: [] };
      if ('trouble' in answer) throw new Error(`a worker could not do a task (${answer.trouble}).`);
      if (!('missing' in answer)) {
        await this.#release(channel, arrays);
        return answer;
      }
      // The store may have lapsed, or gone with a restart of the server.
      await channel.store.renew();
      // If another task has begun an upload since this one was sent, that upload will do.
      const lacking = answer.missing.filter((hash) => this.#uploads.get(hash) === stored.get(hash));
      await Promise.all(lacking.map((hash) => this.#upload(channel, hash, arrays.get(hash))));
    }
    throw new Error('a task was lost again and again. Check that its workers have enough memory.');
  }

  #upload({ store }: Channel, hash: string, array: unknown): Promise<number> {
    const bytes = serialize(array);
    const upload = store.write(`array:${hash}`, bytes).then(() => bytes.length);
    this.#uploads.set(hash, upload);
    return upload;
  }

  async #release({ store }: Channel, arrays: Arrays): Promise<void> {
    this.#needed.delete(arrays);
    for (const hash of arrays.keys()) {
      const length = await this.#uploads.get(hash);
      if (length === undefined || [...this.#needed].some((others) => others.has(hash))) continue;
      this.#uploads.delete(hash);
      await store.remove(`array:${hash}`, length);
    }
  }
}
