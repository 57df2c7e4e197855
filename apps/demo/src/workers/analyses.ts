import { analyze, compare, describeAnalysis, type Progress } from 'clusterlens';
import type { Findings, Job } from '../request';
import { fullRegistry, registryFor } from './registry';

/** Receives progress from another thread. */
export type ProgressListener = (progress: Progress) => void;

/** Drops the reports that would not move a progress bar. */
function thinned(listener: ProgressListener): ProgressListener {
  let shown = '';
  return (progress) => {
    const state = `${progress.stage} ${Math.round(100 * progress.fraction)}`;
    if (state !== shown) listener(progress);
    shown = state;
  };
}

/** One call of `analyze`. */
export async function runAnalysis(job: Job, listener: ProgressListener): Promise<Findings> {
  const { algorithm: id, options, ...rest } = job.settings;
  const { registry, modules } = await registryFor(job);
  const algorithm = id === undefined ? undefined : registry.get(id, 'algorithm').with(options?.[id] ?? {});
  const analysis = await analyze(job.table, { ...rest, algorithm, registry, onProgress: thinned(listener) });
  return { analysis, words: describeAnalysis(analysis), modules };
}

/** Every extrinsic metric between two labellings of the same rows. */
export const agreementOf = async (first: Int32Array, second: Int32Array, pluginCode?: string) =>
  compare(first, second, { metrics: (await fullRegistry(pluginCode)).list('extrinsic') });
