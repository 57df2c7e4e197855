import { defineTransform } from '@clusterlens/core';
import { learnColumns, mapColumns, sampleSizeOption } from './each-column';

/** Rising values of a column, and for each the share of the rows below it, with half of those equal to it. */
interface Knots {
  readonly values: number[];
  readonly shares: number[];
}

function knotsOf(sorted: Float64Array, quantiles: number): Knots {
  const count = sorted.length;
  const step = Math.ceil(count / quantiles);
  const knots: Knots = { values: [], shares: [] };
  for (let first = 0, end = 0; first < count; first = end) {
    while (sorted[end] === sorted[first]) end++;
    const holdsQuantile = Math.ceil(first / step) * step < end;
    if (!holdsQuantile && end < count) continue;
    knots.values.push(sorted[first]);
    knots.shares.push((first + end) / (2 * count));
  }
  return knots;
}

function shareAt({ values, shares }: Knots, value: number): number {
  let low = 0;
  // Without a branch on the comparison, which no processor could predict.
  for (let left = values.length, half = left >> 1; half > 0; left -= half, half = left >> 1)
    low += half & -Number(values[low + half] <= value);
  if (value <= values[low] || low === values.length - 1) return shares[low];
  return (
    shares[low] + ((value - values[low]) / (values[low + 1] - values[low])) * (shares[low + 1] - shares[low])
  );
}

/**
 * (rank − ½) / n within each column, with ties sharing their mean rank. A new value is interpolated, or takes the
 * rank of the nearer end.
 * @param data Rows of numbers.
 * @example
 * const { points, apply } = rankTransform([[1], [1000], [10], [10]]); // 0.125, 0.875, 0.5, 0.5
 */
export const rankTransform = defineTransform({
  id: 'rank',
  title: 'Ranks',
  description:
    'Replaces each value by the share of its column below it, so that units, skew and outliers vanish.',
  module: import.meta.url,
  options: {
    quantiles: {
      type: 'integer',
      default: 1000,
      min: 2,
      description: 'The most values kept of a column; ranks between them are interpolated',
    },
    sampleSize: sampleSizeOption,
  },
  fit: (points, { quantiles, sampleSize }, { random }) => ({
    knots: learnColumns(points, sampleSize, random, (sorted) => knotsOf(sorted, quantiles)),
  }),
  apply: ({ knots }, points) =>
    mapColumns(
      points,
      knots.map((column) => (value) => shareAt(column, value)),
    ),
});
