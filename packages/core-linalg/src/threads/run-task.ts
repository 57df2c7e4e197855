import {
  type ClusterAlgorithm,
  ExecutorError,
  type FitRows,
  ImpossibleKError,
  type Input,
  InputError,
  NotDefinedError,
  type PluginAddress,
  PluginError,
  type Reply,
  type Resampler,
  runFitJob,
  type SweepMetric,
  scorePartitions,
  type Task,
  type TaskResult,
  TooLargeError,
  type VotingMetric,
  withSharedWork,
} from '@clusterlens/core';
import { takeThreadsUsed } from './in-parallel';
import { loadOptions, loadPlugin, type PluginFinder } from './plugin-address';
import { withThreadCount } from './settings';
import type { Job } from './task';

/** Cloning keeps only the standard error classes. Subclasses come before their parents. */
const ERROR_KINDS = [
  ImpossibleKError,
  TooLargeError,
  InputError,
  NotDefinedError,
  PluginError,
  ExecutorError,
];

/** Does a job on this thread, whose kernels may use up to `threads`. */
export function runJob(job: Job, threads: number): TaskResult {
  takeThreadsUsed();
  const result = withThreadCount(threads, () => ('algorithm' in job ? runFitJob(job) : scorePartitions(job)));
  return { result, threadsUsed: takeThreadsUsed() };
}

/** What this thread made of its last task's rows or source: the work that was shared on them, or their resamples. */
let last: { key: string; made: unknown } | undefined;

function kept<Made>(key: string | undefined, make: () => Made): Made {
  if (key !== last?.key) last = key ? { key, made: make() } : undefined;
  return last ? (last.made as Made) : make();
}

function rowsOf({ rowsKey, input, resample }: Task, resampler?: Resampler): Partial<FitRows> {
  const points = input.points as Input;
  if (!resample) return { points: kept(rowsKey, () => (rowsKey ? withSharedWork(points) : points)) };
  const draw = kept(rowsKey, () => (resampler as Resampler).prepare(resample.source));
  return draw(resample.index).fitRows();
}

/** Does a task, with `find` to look up its plugins. */
export async function runTask(task: Task, find: PluginFinder): Promise<Reply> {
  const load = (address: PluginAddress) => loadPlugin(address, find);
  let job: Job;
  try {
    const algorithm = task.algorithm && { algorithm: (await load(task.algorithm)) as ClusterAlgorithm };
    const metrics = task.metrics && ((await Promise.all(task.metrics.map(load))) as VotingMetric[]);
    const { distance } = task.input;
    const measured = distance ? await loadOptions({ distance }, find) : {};
    const drawing = task.resample && ((await load(task.resample.metric)) as SweepMetric);
    const rows = withThreadCount(task.threads, () => rowsOf(task, drawing?.resampler));
    job = { ...task.input, ...measured, ...algorithm, metrics, ...rows } as Job;
  } catch {
    return { cannotRun: true };
  }
  try {
    return runJob(job, task.threads);
  } catch (error) {
    return failureOf(error);
  }
}

/** The reply of a task that threw `error`. */
export const failureOf = (error: unknown): Reply => ({
  error,
  kind: ERROR_KINDS.findIndex((kind) => error instanceof kind),
});

/** The error of a failed task, with its class restored. */
export function errorOf({ error, kind }: { error: unknown; kind: number }): unknown {
  return kind < 0 ? error : new ERROR_KINDS[kind]((error as Error).message);
}
