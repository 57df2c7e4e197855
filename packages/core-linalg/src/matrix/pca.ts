import {
  checkOptions,
  type Data,
  type Points,
  rowOf,
  sumOf,
  toFloatRows,
  toRows,
  toWeights,
} from '@clusterlens/core';
import { expectWork } from '../threads/in-parallel';
import { meanOffsets } from './centered';
import { principalAxes } from './principal-axes';
import { multiplyTransposed } from './products';

/** Principal components, the largest first. */
export interface PcaResult {
  center: number[];
  /** One unit vector per component. Its largest entry is positive. */
  axes: number[][];
  variances: number[];
  /** Each component's share of the total variance. */
  explained: number[];
  /** The rows on the axes. */
  scores: Points;
}

/** Makes the largest entry positive. Of entries that differ only by rounding, the first counts. */
function orient(axis: Float64Array): void {
  let peak = 0;
  for (let j = 0; j < axis.length; j++) if (Math.abs(axis[j]) > Math.abs(peak) * (1 + 1e-9)) peak = axis[j];
  if (peak < 0) for (let j = 0; j < axis.length; j++) axis[j] = -axis[j];
}

function columnSquares({ data, rows, columns }: Points, weights?: Float64Array): number[] {
  const sums = new Float64Array(columns);
  for (let i = 0, at = 0; i < rows; i++) {
    const weight = weights ? weights[i] : 1;
    for (let j = 0; j < columns; j++, at++) sums[j] += weight * data[at] * data[at];
  }
  return Array.from(sums);
}

/**
 * Principal component analysis of the centred, unscaled data. O(rows × columns × the smaller of the two).
 * @param data Rows of numbers.
 * @param options How many `components` to keep, by default all min(rows, columns), and the rows' `weights`.
 * @example
 * const { scores, explained } = pca([[1, 2], [2, 3], [4, 9]], { components: 1 });
 */
export function pca(data: Data, options?: { components?: number; weights?: ArrayLike<number> }): PcaResult {
  const spec = { type: 'integer', min: 1, description: 'How many components to keep' } as const;
  const { components = Infinity } = checkOptions('pca', { components: spec }, options, ['weights']);
  const points = toFloatRows(data, 'pca');
  const { rows, columns } = points;
  const weights = toWeights(options?.weights, rows, 'pca');
  expectWork((rows * columns * Math.min(rows, columns)) / 2);
  const offsets = meanOffsets(points, weights);
  const { values, vectors, total, isRough } = principalAxes(
    points,
    { offsets, weights },
    Math.min(components, rows, columns),
  );
  for (let axis = 0; axis < vectors.rows; axis++) orient(rowOf(vectors, axis));
  const scores = multiplyTransposed(points, vectors, offsets);
  const squares = isRough ? columnSquares(scores, weights) : values.map((value) => Math.max(0, value));
  const count = weights ? sumOf(weights) : rows;
  return {
    center: Array.from(offsets, (offset, j) => points.data[j] + offset),
    axes: toRows(vectors),
    variances: squares.map((square) => square / (count > 1 ? count - 1 : count)),
    explained: squares.map((square) => (total > 0 ? square / total : 0)),
    scores,
  };
}
