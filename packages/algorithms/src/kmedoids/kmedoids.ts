import {
  cellsOf,
  type Distance,
  defineAlgorithm,
  encodeLabels,
  type Input,
  takeRows,
  toRows,
  withCells,
} from '@clusterlens/core';
import { nearestRows } from '@clusterlens/core-linalg';
import { rowsWithWeight } from '../weighted-rows';
import { searchAllRows, searchSample } from './search';

/** A k-medoids fit. */
export interface KmedoidsModel {
  labels: Int32Array;
  /** The row at the heart of each cluster, in label order. */
  medoids: number[];
  /** Those rows' values. For a dissimilarity they are its codes. */
  centers: number[][];
  /** The total distance from each row to its medoid. R's `pam` prints the mean. */
  cost: number;
  /** The search ran on a sample, so some swap may still lower the cost. Labels and cost cover all rows. */
  sampled: boolean;
}

/** Trying every swap takes about n² distances: a second or so at this size. */
const MOST_ROWS = 20_000;
const sampleSizeFor = (k: number) => Math.min(MOST_ROWS, 4000 + 10 * k);

/** A tie goes to the medoid that came first in the data, as in the fit. */
function nearestMedoids(
  { medoids, centers }: KmedoidsModel,
  points: Input,
  fitted: Input,
  distance: Distance,
) {
  const order = [...medoids.keys()].sort((a, b) => medoids[a] - medoids[b]);
  // JSON turns a missing cell of a Gower table into null.
  const data = Float64Array.from(
    order.flatMap((label) => centers[label]),
    (value) => value ?? Number.NaN,
  );
  return nearestRows(
    points,
    withCells(fitted, { data, rows: order.length, columns: fitted.columns }),
    distance,
  ).rows.map((at) => order[at]);
}

/**
 * k-medoids by FasterPAM: k of the rows, such that the total distance to the nearest of them is least.
 * @param data Rows of numbers, or a dissimilarity.
 * @param options `k`, and such as `distance`, `weights` and `seed`.
 * @example
 * const { labels, medoids } = kmedoids(data, { k: 3, distance: 'manhattan' });
 */
export const kmedoids = defineAlgorithm({
  id: 'kmedoids',
  title: 'k-medoids',
  description: 'Clusters around typical rows, for any distance. Outliers sway it less than k-means.',
  reference: { authors: 'Schubert & Rousseeuw', year: 2021 },
  module: import.meta.url,
  distances: 'any',
  weights: true,
  cost: 'quadratic',
  suits: { maxRows: 1000 },
  options: {
    nStart: {
      type: 'integer',
      min: 1,
      description: 'Random starts, of which the best is kept. By default 4, or 1 for k above 50',
    },
    sampleSize: {
      type: 'integer',
      min: 1,
      description: 'Search a sample of this many rows. By default, data above 20,000 rows is sampled',
    },
  },
  fit(points, options, { random }): KmedoidsModel {
    const { k, distance, weights } = options;
    // With many medoids, good and bad luck even out within one start.
    const effort = { k, nStart: options.nStart ?? (k > 50 ? 1 : 4) };
    const { inputRows, ...counted } = rowsWithWeight(points, weights);
    const measured = { ...counted, distance };
    const { rows } = measured.points;
    const size = options.sampleSize ?? (rows > MOST_ROWS ? sampleSizeFor(k) : rows);
    const sampled = size < rows;
    const found = sampled
      ? searchSample(measured, effort, size, random)
      : searchAllRows(measured, effort, random);

    const inRowOrder = found.map((row) => inputRows?.[row] ?? row).sort((a, b) => a - b);
    const { rows: nearest, distances } = nearestRows(points, takeRows(points, inRowOrder), distance);
    // Under a dissimilarity that is no metric, two medoids can be at distance 0. Each keeps its cluster.
    for (const [at, row] of inRowOrder.entries()) [nearest[row], distances[row]] = [at, 0];
    const { labels, names } = encodeLabels(nearest);
    const medoids = names.map((at) => inRowOrder[at]);
    const cost = distances.reduce((sum, value, row) => sum + value * (weights ? weights[row] : 1), 0);
    return { labels, medoids, centers: toRows(cellsOf(takeRows(points, medoids))), cost, sampled };
  },
  predict: (model, points, { options, fitted }) => nearestMedoids(model, points, fitted, options.distance),
});
