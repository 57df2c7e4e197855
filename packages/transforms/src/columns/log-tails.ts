import { defineTransform } from '@clusterlens/core';
import { quantileOfSorted } from '@clusterlens/core-linalg';
import { learnColumns, mapColumns, sampleSizeOption } from './each-column';

/** A column with fewer different values is a rating or a small count, whose far end is no tail. */
const FEWEST_VALUES = 20;
/** A log-normal column passes both tests from σ = 0.85. An exponential one fails them, and so do a few far groups. */
const LONG = { body: 3, tail: 1.9 };
/** Beside two long tails, a table is one of amounts, and a tail as long as an exponential one is of the same kind. */
const FAIRLY_LONG = { body: 2.2, tail: 1.3 };
/** The offsets that are tried, as shares of the distance from the start to the 90th percentile. */
const OFFSETS = [1e-4, 3e-4, 1e-3, 3e-3, 0.01, 0.03, 0.1, 0.3];

/** A column becomes ln(x − start + offset). */
interface Logarithm {
  readonly start: number;
  readonly offset: number;
}

/** Below the start, which only new rows reach, the logarithm is mirrored. */
const logarithmOf =
  ({ start, offset }: Logarithm) =>
  (value: number) =>
    Math.sign(value - start) * Math.log1p(Math.abs(value - start) / offset);

function skewnessOf(values: Float64Array): number {
  const meanOf = (term: (value: number) => number) =>
    values.reduce((sum, value) => sum + term(value), 0) / values.length;
  const mean = meanOf((value) => value);
  return meanOf((value) => (value - mean) ** 3) / meanOf((value) => (value - mean) ** 2) ** 1.5;
}

/** The logarithm that suits a column whose tail is at least fairly long. */
function learn(sorted: Float64Array): { logarithm: Logarithm; isLong: boolean } | null {
  const [start, low, median, high, top] = [0, 0.1, 0.5, 0.9, 0.99].map((share) =>
    quantileOfSorted(sorted, share),
  );
  const reaches = ({ body, tail }: typeof LONG) =>
    high - median > body * (median - low) &&
    top - high > tail * (high - median) &&
    high - start > body * (low - start);
  if (!reaches(FAIRLY_LONG) || new Set(sorted).size < FEWEST_VALUES) return null;
  const tries = OFFSETS.map((share) => {
    const logarithm = { start, offset: share * (high - start) };
    return { logarithm, skew: Math.abs(skewnessOf(sorted.map(logarithmOf(logarithm)))) };
  });
  const { logarithm } = tries.reduce((best, next) => (next.skew < best.skew ? next : best));
  return { logarithm, isLong: reaches(LONG) };
}

/**
 * Takes the logarithm of each column that has a long upper tail, as amounts of money do, and leaves the others alone.
 * Shifts and units do not matter: each logarithm starts just below its column, where it leaves the least skew.
 * @param data Rows of numbers.
 * @example
 * const { points, state } = logTails(customers); // state.columns[j] is null where column j is unchanged
 */
export const logTails = defineTransform({
  id: 'logTails',
  title: 'Logarithm of long tails',
  description: 'Takes the logarithm of the columns that have a long upper tail, and leaves the others alone.',
  module: import.meta.url,
  options: { sampleSize: sampleSizeOption },
  fit(points, { sampleSize }, { random }) {
    const tails = learnColumns(points, sampleSize, random, learn);
    const isAmounts = tails.filter((tail) => tail?.isLong).length > 1;
    return { columns: tails.map((tail) => (tail && (tail.isLong || isAmounts) ? tail.logarithm : null)) };
  },
  apply: ({ columns }, points) =>
    mapColumns(
      points,
      columns.map((logarithm) => (logarithm ? logarithmOf(logarithm) : (value) => value)),
    ),
});
