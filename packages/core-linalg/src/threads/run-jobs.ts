import {
  type Executor,
  type Reply,
  type ResampleJob,
  type Task,
  type TaskBatch,
  type TaskResult,
  withRows,
} from '@clusterlens/core';
import { Placement, type Wishes } from './placement';
import { runOnWorker } from './pool';
import { errorOf, runJob } from './run-task';
import { type Job, pluginsOf, toTask } from './task';

/** The threads of one call. */
export interface Crew extends Wishes {
  readonly executor?: Executor;
  threadsUsed: number;
}

/** Jobs that are made on demand, so that only a few exist at once. */
interface Batch<Result> {
  readonly count: number;
  jobAt(index: number): Job | ResampleJob;
  receive(result: Result, index: number): void;
  pause(fraction: number): Promise<void>;
}

/** Each of an executor's threads has a task waiting, so that it need not wait for the network. */
const TASKS_PER_REMOTE_THREAD = 2;

async function runLanes<Result>(
  crew: Crew,
  { count, jobAt, receive, pause }: Batch<Result>,
  remote: TaskBatch | undefined,
): Promise<void> {
  const placement = new Placement(crew);
  const failure = new AbortController();
  // A signal of its own for each task, as Node warns of more than ten listeners on one.
  const running = new Set<AbortController>();
  const fail = (error: unknown) => {
    for (const controller of [failure, ...running]) controller.abort(error);
  };
  const early = new Map<number, TaskResult>();
  const otherLanes: Promise<void>[] = [];
  let [taken, received] = [0, 0];

  const send = async (task: Task): Promise<TaskResult | undefined> => {
    const lanes = remote ? TASKS_PER_REMOTE_THREAD * remote.threads : crew.threads;
    while (otherLanes.length < lanes - 1) otherLanes.push(Promise.resolve().then(lane).catch(fail));
    const own = new AbortController();
    const alongside = Math.min(running.add(own).size, remote?.threads ?? crew.threads);
    const reply: Reply = await (remote?.run(task, own.signal) ?? runOnWorker(task, own.signal));
    running.delete(own);
    if ('error' in reply) throw errorOf(reply);
    if ('result' in reply) return { ...reply, threadsUsed: Math.max(reply.threadsUsed, alongside) };
    placement.keepHere();
  };

  const run = async (asked: Job | ResampleJob, left: number): Promise<TaskResult> => {
    const isRemote = remote && pluginsOf(asked).every(({ module }) => module);
    // An executor's workers draw their resamples. Threads get them drawn, as a bundled worker may lack the resampler.
    const fromAfar = isRemote && (await send(toTask(asked, crew.threads)));
    if (fromAfar) return fromAfar;
    const job = withRows<Job>(asked);
    const sent = !remote && placement.sends(job, left) && (await send(toTask(job, crew.threads)));
    return sent || placement.timed(() => runJob(job, crew.threads));
  };

  const lane = async (): Promise<void> => {
    while (taken < count && !failure.signal.aborted) {
      const index = taken++;
      const done = await run(jobAt(index), count - index);
      crew.threadsUsed = Math.max(crew.threadsUsed, done.threadsUsed);
      early.set(index, done);
      for (let next = early.get(received); next; next = early.get(received)) {
        early.delete(received);
        receive(next.result as Result, received++);
      }
      await pause((received + early.size) / count);
    }
  };

  crew.signal?.throwIfAborted();
  const abort = () => fail(crew.signal?.reason);
  crew.signal?.addEventListener('abort', abort);
  await lane().catch(fail);
  // Lanes are added while others run, as workers join.
  for (const other of otherLanes) await other;
  crew.signal?.removeEventListener('abort', abort);
  failure.signal.throwIfAborted();
}

/** Runs the jobs here or on workers, and hands over the results in order. The first failure stops all the others. */
export async function runJobs<Result>(crew: Crew, batch: Batch<Result>): Promise<void> {
  await batch.pause(0);
  const remote = await crew.executor?.open();
  try {
    await runLanes(crew, batch, remote);
  } finally {
    await remote?.close();
  }
}
