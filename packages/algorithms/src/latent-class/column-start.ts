// Starts around random rows miss groups that lie along one column, when many others are noise.
import { columnOf } from '@clusterlens/core-linalg';
import type { ClassProblem } from './problem';

const LLOYD_STEPS = 8;

/** k-means of one column from its quantiles: the upper end of each group, and the share of the variance left. */
function slicesOf(sorted: Float64Array, k: number): { cuts: number[]; left: number } {
  const summaryOf = (values: Float64Array) => {
    const mean = values.reduce((sum, value) => sum + (value - sorted[0]), 0) / values.length + sorted[0];
    return { mean, squares: values.reduce((sum, value) => sum + (value - mean) ** 2, 0) };
  };
  let means = Array.from({ length: k }, (_, c) => sorted[Math.floor(((c + 0.5) * sorted.length) / k)]);
  let [cuts, squares]: [number[], number] = [[], Infinity];
  for (let step = 0; step < LLOYD_STEPS; step++) {
    cuts = means.map((mean, c) => (mean + (means[c + 1] ?? Infinity)) / 2);
    const ends = cuts.map((cut) => sorted.findLastIndex((value) => value <= cut) + 1);
    const slices = ends.map((end, c) => summaryOf(sorted.subarray(ends[c - 1] ?? 0, end)));
    means = slices.map(({ mean }) => mean);
    squares = slices.reduce((sum, slice) => sum + slice.squares, 0);
  }
  return { cuts, left: means.every(Number.isFinite) ? squares / summaryOf(sorted).squares : Infinity };
}

/** The sums of k classes that slice the column of numbers which k groups fit best, if there is one. */
export function columnStart({
  points,
  features,
  variables,
  weights,
  k,
}: ClassProblem): Float64Array | undefined {
  const [best] = variables
    .filter((variable) => !('codes' in variable))
    .map(({ column }) => {
      const present = columnOf(points, column).filter((value) => !Number.isNaN(value));
      return { column, ...slicesOf(present.sort(), k) };
    })
    .filter(({ left }) => left < 1)
    .sort((a, b) => a.left - b.left);
  if (!best) return undefined;
  const { columns, starts, indices, values } = features;
  const sums = new Float64Array(k * columns);
  for (const [row, value] of columnOf(points, best.column).entries()) {
    const slice = best.cuts.findIndex((cut) => value <= cut);
    for (let at = starts[row]; at < starts[row + 1] && slice >= 0; at++)
      sums[slice * columns + indices[at]] += (weights?.[row] ?? 1) * values[at];
  }
  return sums;
}
