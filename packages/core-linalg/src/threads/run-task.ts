import {
  type ClusterAlgorithm,
  type FitJob,
  ImpossibleKError,
  type Input,
  InputError,
  isPlugin,
  NotDefinedError,
  type Plugin,
  PluginError,
  runFitJob,
  scorePartitions,
  TooLargeError,
  type VotingMetric,
  withSharedWork,
} from '@clusterlens/core';
import { isShared } from '@clusterlens/core/internal';
import { takeThreadsUsed } from './in-parallel';
import {
  addressed,
  addressOf,
  loadOptions,
  loadPlugin,
  type PluginAddress,
  type PluginFinder,
} from './plugin-address';
import { withThreadCount } from './settings';
import type { Done, Job, Reply, Task } from './task';

/** Cloning keeps only the standard error classes. Subclasses come before their parents. */
const ERROR_KINDS = [ImpossibleKError, TooLargeError, InputError, NotDefinedError, PluginError];

/** Does a job on this thread, whose kernels may use up to `threads`. */
export function runJob(job: Job, threads: number): Done {
  takeThreadsUsed();
  const result = withThreadCount(threads, () => ('algorithm' in job ? runFitJob(job) : scorePartitions(job)));
  return { result, threadsUsed: takeThreadsUsed() };
}

const pluginsAmong = (values: readonly unknown[]): Plugin[] =>
  values
    .flat()
    .filter(isPlugin)
    .flatMap((plugin) => [plugin, ...pluginsAmong(Object.values(plugin.defaults))]);

/** The plugins that a job needs, with those among their options. */
export const pluginsOf = (job: Job): Plugin[] =>
  pluginsAmong(['algorithm' in job ? job.algorithm : job.distance, job.metrics]);

const rowsKeys = new WeakMap<object, string>();

function keyOf(points: Input): string | undefined {
  if (!isShared(points)) return undefined;
  if (!rowsKeys.has(points)) rowsKeys.set(points, crypto.getRandomValues(new Uint32Array(4)).join());
  return rowsKeys.get(points);
}

/** Packs a job whose plugins all name their module. */
export function toTask(job: Job, threads: number): Task {
  const { algorithm, metrics, ...input } = job as Partial<FitJob>;
  return {
    algorithm: algorithm && addressOf(algorithm),
    metrics: (metrics as VotingMetric[] | undefined)?.map(addressOf),
    input: { ...input, ...('distance' in job && addressed({ distance: job.distance })) },
    rowsKey: keyOf(job.points),
    threads,
  };
}

/** The rows of this thread's last task, with the work that was shared on them. */
let lastRows: { key: string; points: Input } | undefined;

function rowsOf({ rowsKey: key, input }: Task): Input {
  if (key !== lastRows?.key)
    lastRows = key ? { key, points: withSharedWork(input.points as Input) } : undefined;
  return lastRows?.points ?? (input.points as Input);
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
    job = { ...task.input, ...measured, ...algorithm, metrics, points: rowsOf(task) } as Job;
  } catch {
    return { cannotRun: true };
  }
  try {
    return runJob(job, task.threads);
  } catch (error) {
    return { error, kind: ERROR_KINDS.findIndex((kind) => error instanceof kind) };
  }
}

/** The error of a failed task, with its class restored. */
export function errorOf({ error, kind }: { error: unknown; kind: number }): unknown {
  return kind < 0 ? error : new ERROR_KINDS[kind]((error as Error).message);
}
