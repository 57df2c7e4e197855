import { checkOptions, type Executor, ExecutorError } from '@clusterlens/core';
import { Batch } from './batch';
import { connect, type QueueOptions, serverAt } from './server';

/** An executor whose tasks go through a queue. It is connected only while a call runs, so it never holds the process. */
export interface QueueExecutor extends Executor {
  /** Ends the calls that are running, removes their data from the server, and refuses further calls. */
  close(): Promise<void>;
}

/**
 * An `executor` for every call that repeats fits, which has them done by the workers of a queue.
 * @param options The `url` of a Redis or Valkey server. It must be up; the workers are needed only once a call starts.
 * @example
 * const executor = await createQueueExecutor({ url: 'redis://localhost:6379' });
 * const { k } = await gapStatistic(data, { algorithm: kmeans, executor });
 */
export async function createQueueExecutor(options: QueueOptions): Promise<QueueExecutor> {
  const who = 'createQueueExecutor';
  const server = serverAt(who, options?.url);
  checkOptions(who, {}, options, ['url']);
  (await connect(server)).disconnect();
  const batches = new Set<Batch>();
  let isClosed = false;
  return {
    async open() {
      if (isClosed) throw new ExecutorError(`The executor for ${server.name} was closed. Create another.`);
      const batch: Batch = new Batch(server, () => batches.delete(batch));
      batches.add(batch);
      await batch.open().catch(async (error) => {
        await batch.close();
        throw error;
      });
      return batch;
    },
    async close() {
      isClosed = true;
      await Promise.all([...batches].map((batch) => batch.close()));
    },
  };
}
