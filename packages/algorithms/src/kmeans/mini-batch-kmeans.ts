import { defineAlgorithm, type Points, type Random } from '@clusterlens/core';
import { type Assignment, nearestRows } from '@clusterlens/core-linalg';
import { lloyd, type Run } from './lloyd';
import { fitCenters, nearestCenters } from './model';
import { searchSample } from './search';

/** Batches in a row that may fail to lower the smoothed error. */
const PATIENCE = 10;
const SMOOTHING = 0.1;
/** How the first centres are found, on a sample. */
const QUICK_SEARCH = { init: 'kmeans++', refine: false, maxIterations: 20, tolerance: 1e-3 } as const;

/** Each row of a batch pulls its centre towards it, by its share of all the weight that the centre has seen. */
function descend(
  assignment: Assignment,
  centers: Points,
  batchSize: number,
  maxBatches: number,
  random: Random,
): Run {
  const { columns, weights } = assignment;
  const seen = new Float64Array(centers.rows);
  let [smoothed, least, stale] = [0, Infinity, 0];
  for (let iterations = 1; iterations <= maxBatches; iterations++) {
    const rows = new Int32Array(batchSize).map(() => random.integer(assignment.rows));
    const batch = assignment.take(rows);
    const nearest = nearestRows(batch, centers, 'squaredEuclidean');
    let error = 0;
    for (let i = 0; i < batchSize; i++) {
      const c = nearest.rows[i];
      const weight = weights ? weights[rows[i]] : 1;
      error += weight * nearest.distances[i];
      seen[c] += weight;
      for (let j = 0, at = c * columns, rate = weight / seen[c]; j < columns; j++, at++) {
        centers.data[at] += rate * (batch.data[i * columns + j] - centers.data[at]);
      }
    }
    smoothed += (error - smoothed) * Math.max(SMOOTHING, 1 / iterations);
    [least, stale] = smoothed < least ? [smoothed, 0] : [least, stale + 1];
    if (stale === PATIENCE) return { iterations, converged: true };
  }
  return { iterations: maxBatches, converged: false };
}

/**
 * Mini-batch k-means: centres learn from small random batches, and one full step then labels every row.
 * @param data Rows of numbers.
 * @param options `k`, and such as `distance`, `weights` and `seed`.
 * @example
 * const { labels, centers } = miniBatchKmeans(data, { k: 20 });
 */
export const miniBatchKmeans = defineAlgorithm({
  id: 'miniBatchKmeans',
  title: 'Mini-batch k-means',
  description: 'k-means from small random batches: a little less exact, and faster on millions of rows.',
  reference: { authors: 'Sculley', year: 2010 },
  module: import.meta.url,
  distances: ['euclidean', 'squaredEuclidean', 'cosine', 'correlation'],
  weights: true,
  float32: true,
  suits: { minRows: 100_000 },
  options: {
    batchSize: { type: 'integer', default: 1024, min: 1, description: 'Rows in a batch' },
    nStart: {
      type: 'integer',
      default: 3,
      min: 1,
      description: 'Starts on a sample, of which the best is kept',
    },
    maxIterations: { type: 'integer', default: 1000, min: 1, description: 'The most batches' },
  },
  fit: (points, options, { random }) =>
    fitCenters('miniBatchKmeans', points, options, (assignment) => {
      const batchSize = Math.min(options.batchSize, assignment.rows);
      const centers = searchSample(
        assignment,
        3 * Math.max(batchSize, assignment.k),
        { ...QUICK_SEARCH, nStart: options.nStart },
        random,
      );
      const run = descend(assignment, centers, batchSize, options.maxIterations, random);
      assignment.start(centers.data);
      // Any movement counts as stillness: one step, and more only to fill an empty cluster.
      lloyd(assignment, { maxIterations: assignment.k + 1, stillness: Infinity });
      return run;
    }),
  predict: (model, points, { options }) => nearestCenters(model, points, options.distance),
});
