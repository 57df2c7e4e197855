import {
  type Distance,
  type FitJob,
  isPlugin,
  type Plugin,
  type ResampleJob,
  type ScoreJob,
  type Task,
  type VotingMetric,
} from '@clusterlens/core';
import { isShared } from '@clusterlens/core/internal';
import { addressed, addressOf } from './plugin-address';

/** Work for any thread. */
export type Job = FitJob | ScoreJob;

const pluginsAmong = (values: readonly unknown[]): Plugin[] =>
  values
    .flat()
    .filter(isPlugin)
    .flatMap((plugin) => [plugin, ...pluginsAmong(Object.values(plugin.defaults))]);

/** The plugins that a job needs, with those among their options. */
export const pluginsOf = (job: Job | ResampleJob): Plugin[] =>
  pluginsAmong(['algorithm' in job ? job.algorithm : job.distance, job.metrics]);

const rowsKeys = new WeakMap<object, string>();

function keyOf(rows: object): string | undefined {
  if (!rowsKeys.has(rows)) rowsKeys.set(rows, crypto.getRandomValues(new Uint32Array(4)).join());
  return rowsKeys.get(rows);
}

/** Packs a job whose plugins all name their module. */
export function toTask(job: Job | ResampleJob, threads: number): Task {
  const { algorithm, metrics, resample, ...input } = job as Partial<
    FitJob & ResampleJob & { distance: Distance }
  >;
  const shared = isShared(input.points) ? input.points : resample?.source;
  return {
    algorithm: algorithm && addressOf(algorithm),
    metrics: (metrics as VotingMetric[] | undefined)?.map(addressOf),
    resample: resample && {
      metric: { module: '', kind: 'sweep', id: resample.metric, options: {} },
      source: resample.source,
      index: resample.index,
    },
    input: { ...input, ...('distance' in job && addressed({ distance: job.distance })) },
    rowsKey: shared && keyOf(shared),
    threads,
  };
}
