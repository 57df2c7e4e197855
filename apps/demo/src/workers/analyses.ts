import { type Analysis, analyze, compare, describeAnalysis, type Progress } from 'clusterlens';
import type { Findings, Request } from '../request';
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
export async function runAnalysis(request: Request, listener: ProgressListener): Promise<Findings> {
  const { source, settings } = request;
  const { algorithm: id, options = {}, ...rest } = settings;
  const { registry, modules } = await registryFor(request);
  const algorithm = id === undefined ? undefined : registry.get(id, 'algorithm').with(options);
  const analysis = await analyze(source.table, {
    ...rest,
    // The form keeps its range of k while an algorithm that finds k is tried.
    ...(algorithm?.findsK && { kMin: undefined, kMax: undefined }),
    algorithm,
    registry,
    onProgress: thinned(listener),
  });
  return { analysis, words: describeAnalysis(analysis), modules };
}

/** Every extrinsic metric between two analyses of the same rows. */
export async function agreementOf(analyses: readonly Analysis[], pluginCode?: string) {
  const [first, second] = analyses.map((analysis) => (analysis.split ?? analysis).labels);
  return compare(first, second, { metrics: (await fullRegistry(pluginCode)).list('extrinsic') });
}
