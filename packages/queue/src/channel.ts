import { ExecutorError } from '@clusterlens/core';
import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { version } from '../package.json';
import type { Ticket } from './messages';
import { listWorkers } from './roster';
import { connect, disconnectAfter, PATIENCE_SECONDS, PREFIX, QUEUE_NAME, type Server } from './server';
import { Store } from './store';

/** A caller's line to the workers, for one batch. Once a second it renews the store, and looks for what has gone missing. */
export class Channel {
  readonly store: Store;
  /** The threads of the workers of this version. */
  threads = 0;

  readonly #batch = crypto.randomUUID();
  readonly #queue: Queue<Ticket>;
  /** Ends the wait for each task that is out. */
  readonly #waiting = new Map<string, { finish(): void; isQueued: boolean }>();
  readonly #timer = setInterval(() => this.#tick(), 1000);
  #asked = 0;
  #otherVersions: string[] = [];
  // Counted in ticks rather than by the clock, so that the caller's own long computations are not held against the server.
  #ticksUnanswered = 0;
  #ticksUnserved = 0;

  private constructor(
    private readonly server: Server,
    private readonly redis: Redis,
    private readonly subscriber: Redis,
    private readonly fail: (error: unknown) => void,
  ) {
    this.store = new Store(redis, this.#batch);
    this.#queue = new Queue<Ticket>(QUEUE_NAME, {
      connection: redis,
      prefix: PREFIX,
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
      streams: { events: { maxLen: 100 } },
    });
    this.#queue.on('error', () => {}); // A lost connection shows as unanswered ticks.
    subscriber.on('message', (_, id) => this.#waiting.get(id)?.finish());
  }

  /** Connects. `fail` is told when the server or the workers stay away. */
  static async open(server: Server, fail: (error: unknown) => void): Promise<Channel> {
    const redis = await connect(server);
    const subscriber = await connect(server).catch((error) => {
      redis.disconnect();
      throw error;
    });
    return new Channel(server, redis, subscriber, fail);
  }

  /** Opens the store, and counts the workers. */
  async start(): Promise<void> {
    await Promise.all([this.subscriber.subscribe(this.store.key), this.#check()]);
  }

  /** Has a worker answer `request`. Gives nothing if the task or its answer was lost. */
  async ask(request: Buffer): Promise<Buffer | undefined> {
    const id = `${this.#batch}-${this.#asked++}`;
    await this.store.write(`task:${id}`, request);
    const task = { finish() {}, isQueued: false };
    const finished = new Promise<void>((resolve) => {
      task.finish = resolve;
    });
    this.#waiting.set(id, task);
    await this.#queue.add('task', { batch: this.#batch }, { jobId: id });
    task.isQueued = true;
    await finished;
    this.#waiting.delete(id);
    const answer = await this.store.read(`answer:${id}`);
    await Promise.all([
      this.store.remove(`task:${id}`, request.length),
      this.store.remove(`answer:${id}`, answer?.length ?? 0),
    ]);
    return answer;
  }

  /** Removes the store, which also stops the workers that are busy with its tasks. */
  async close(): Promise<void> {
    clearInterval(this.#timer);
    this.subscriber.disconnect();
    const removals = [...this.#waiting.keys()].map((id) => this.#queue.remove(id));
    await disconnectAfter(this.redis, [this.store.close(), ...removals]);
  }

  async #check(): Promise<void> {
    // A job can go without a word: in a restart of the server, or when its notice came while the line was down.
    const checks = [...this.#waiting].map(async ([id, { isQueued, finish }]) => {
      if (isQueued && (await this.#queue.getJobState(id)) === 'unknown') finish();
    });
    const [workers] = await Promise.all([listWorkers(this.redis), this.store.renew(), ...checks]);
    this.threads = workers.reduce(
      (sum, worker) => sum + (worker.version === version ? worker.threads : 0),
      0,
    );
    this.#otherVersions = [...new Set(workers.map((worker) => worker.version))];
    this.#ticksUnanswered = 0;
    this.#ticksUnserved = this.threads > 0 ? 0 : this.#ticksUnserved + 1;
  }

  #tick(): void {
    const queue = `The queue at ${this.server.name}`;
    if (this.#ticksUnanswered++ > PATIENCE_SECONDS)
      this.fail(new ExecutorError(`${queue} has stopped answering. Check its server, and try again.`));
    else if (this.#ticksUnserved < PATIENCE_SECONDS) this.#check().catch(this.fail);
    else if (this.#otherVersions.length === 0)
      this.fail(
        new ExecutorError(`${queue} has no worker. Start one with \`clusterlens worker --queue URL\`.`),
      );
    else {
      const theirs = this.#otherVersions.join(' and ');
      this.fail(
        new ExecutorError(`${queue} has only workers of version ${theirs}. Start one of version ${version}.`),
      );
    }
  }
}
