import { clusterSizes, type Runner, stratifiedSample, takeRows } from '@clusterlens/core';
import { crossDistances, isAngular } from '@clusterlens/core-linalg';
import { silhouetteSamples } from '@clusterlens/intrinsic-metrics';
import { type AnalysisContext, inBlocks } from '../context';
import { within } from '../fit';
import type { Labelling } from '../label-rows';

/** Work is counted in pairs of rows × (columns + 8). */
const EXACT_WORK = 1.5e9;
const SAMPLED_WORK = 4e9;
const BLOCK_PAIRS = 500_000;

/** Measures each row against a sample of each cluster. */
async function estimated(
  { points, distance, random }: AnalysisContext,
  { labels, k }: Labelling,
  runner: Runner,
) {
  const size = within(
    10 * k,
    SAMPLED_WORK / (points.rows * (points.columns + 8)),
    Math.min(points.rows, Math.max(2000, 2 * k)),
  );
  const rows = stratifiedSample(labels, k, size, random.stream('silhouettes'));
  const references = takeRows(points, rows);
  const clusters = rows.map((row) => labels[row]);
  const counts = clusterSizes(clusters, k);
  const isReference = new Set(rows);
  const widths = new Float64Array(points.rows).fill(Number.NaN);
  const sums = new Float64Array(k);
  await inBlocks(points, (BLOCK_PAIRS / rows.length) * points.columns, runner, (block, first) => {
    const { data } = crossDistances(block, references, { distance });
    for (let row = first, at = 0; at < data.length; row++) {
      sums.fill(0);
      for (let j = 0; j < clusters.length; j++) sums[clusters[j]] += data[at++];
      const label = labels[row];
      if (label < 0) continue;
      let nearest = Infinity;
      for (let c = 0; c < k; c++) if (c !== label) nearest = Math.min(nearest, sums[c] / counts[c]);
      const own = sums[label] / (counts[label] - Number(isReference.has(row)));
      widths[row] = (nearest - own) / Math.max(nearest, own) || 0;
    }
  });
  return widths;
}

/** One silhouette width per row used; NaN for noise, and everywhere if there are not 2 to n − 1 clusters. */
export async function silhouettesOf(
  context: AnalysisContext,
  labelling: Labelling,
  runner: Runner,
): Promise<Float64Array> {
  const { points, distance } = context;
  const { labels, k } = labelling;
  if (k < 2 || clusterSizes(labels, k).every((size) => size === 1))
    return new Float64Array(points.rows).fill(Number.NaN);
  // Between directions, a row's mean distance to a cluster follows from the cluster's sum.
  if (!isAngular(distance) && points.rows ** 2 * (points.columns + 8) > EXACT_WORK)
    return estimated(context, labelling, runner);
  return silhouetteSamples(points, labels, { distance });
}
