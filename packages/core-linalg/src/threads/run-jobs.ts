import { Placement, type Wishes } from './placement';
import { errorOf, runJob, toTask } from './run-task';
import type { Done, Executor, Job } from './task';

/** The threads of one call. */
export interface Crew extends Wishes {
  readonly execute: Executor;
  threadsUsed: number;
}

/** Jobs that are made on demand, so that only a few exist at once. */
interface Batch<Result> {
  readonly count: number;
  jobAt(index: number): Job;
  receive(result: Result, index: number): void;
  pause(fraction: number): Promise<void>;
}

/** Runs the jobs here or on workers, and hands over the results in order. The first failure stops all the others. */
export async function runJobs<Result>(
  crew: Crew,
  { count, jobAt, receive, pause }: Batch<Result>,
): Promise<void> {
  const placement = new Placement(crew);
  const failure = new AbortController();
  const fail = (error: unknown) => failure.abort(error);
  const early = new Map<number, Done>();
  const otherLanes: Promise<void>[] = [];
  let [taken, received, busy] = [0, 0, 0];

  const send = async (job: Job): Promise<Done | undefined> => {
    while (otherLanes.length < crew.threads - 1) otherLanes.push(Promise.resolve().then(lane).catch(fail));
    const alongside = ++busy;
    // A signal of its own for each task, as Node warns of more than ten listeners on one.
    const reply = await crew.execute(toTask(job, crew.threads), AbortSignal.any([failure.signal]));
    busy--;
    if ('error' in reply) throw errorOf(reply);
    if ('result' in reply) return { ...reply, threadsUsed: Math.max(reply.threadsUsed, alongside) };
    placement.keepHere();
  };

  const lane = async (): Promise<void> => {
    while (taken < count && !failure.signal.aborted) {
      const index = taken++;
      const job = jobAt(index);
      const sent = placement.sends(job, count - index) ? await send(job) : undefined;
      const done = sent ?? placement.timed(() => runJob(job, crew.threads));
      crew.threadsUsed = Math.max(crew.threadsUsed, done.threadsUsed);
      early.set(index, done);
      for (let next = early.get(received); next; next = early.get(received)) {
        early.delete(received);
        receive(next.result as Result, received++);
      }
      await pause((received + early.size) / count);
    }
  };

  await pause(0);
  const abort = () => fail(crew.signal?.reason);
  crew.signal?.addEventListener('abort', abort);
  await lane().catch(fail);
  await Promise.all(otherLanes);
  crew.signal?.removeEventListener('abort', abort);
  failure.signal.throwIfAborted();
}
