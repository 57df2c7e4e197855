import { defineTransform, sumOf } from '@clusterlens/core';
import { learnColumns, mapColumns, sampleSizeOption } from './each-column';

/** Powers beyond this fit noise in a column that varies little. */
const MOST_POWER = 10;
/** Far beyond any standardised value, and still safe to square and sum. */
const FARTHEST = 1e60;

/** One column's power, and the standardisation that follows it. */
export interface ColumnPower {
  readonly lambda: number;
  /** The median, from which the curve is measured. */
  readonly origin: number;
  readonly mean: number;
  readonly deviation: number;
}

/** ((1 + x)^λ − 1) / λ, from ln(1 + x). */
const power = (log: number, lambda: number) => (lambda === 0 ? log : Math.expm1(lambda * log) / lambda);

/**
 * Yeo and Johnson's curve, shifted and scaled about `origin`. Standardising undoes both, and values far from 0 keep
 * their digits. `logOf` is the costly half, and does not depend on λ.
 */
function curveAbout(origin: number) {
  const sign = origin < 0 ? -1 : 1;
  const size = sign * origin;
  const logOfZero = -Math.log1p(size);
  /** ln(1 + |x|) with the sign of x, less that of the origin, as seen from the origin's side of 0. */
  const logOf = (value: number) =>
    sign * value >= size / 2
      ? Math.log1p((sign * value - size) / (1 + size))
      : logOfZero + Math.sign(sign * value) * Math.log1p(Math.abs(value));
  const curve = (lambda: number) => {
    const own = sign < 0 ? 2 - lambda : lambda;
    const [atZero, slope] = [power(logOfZero, own), Math.exp(own * logOfZero)];
    return (log: number) => {
      const beyond = logOfZero - log;
      const height = beyond > 0 ? atZero - slope * power(beyond, 2 - own) : power(log, own);
      // Written so that NaN, from 0 × ∞ far across 0, takes the lower bound.
      return sign * (height > -FARTHEST ? Math.min(height, FARTHEST) : -FARTHEST);
    };
  };
  return { sign, logOf, curve };
}

function momentsOf(logs: Float64Array, curve: (log: number) => number) {
  let [sum, squares] = [0, 0];
  for (let i = 0; i < logs.length; i++) {
    const height = curve(logs[i]);
    sum += height;
    squares += height * height;
  }
  const mean = sum / logs.length;
  // Heights are measured from the median, which is within one deviation of the mean, so nothing cancels.
  return { mean, deviation: Math.sqrt(squares / logs.length - mean * mean) };
}

/** The peak of a concave function, by Newton's steps on differences, or by halving where they leave the bracket. */
function peakOf(height: (at: number) => number, low: number, high: number): number {
  const STEP = 1e-3;
  let at = 1;
  for (let move = Infinity, tries = 0; Math.abs(move) > 1e-5 && tries < 40; tries++) {
    const [before, here, after] = [at - STEP, at, at + STEP].map(height);
    if (after > before) low = at;
    else high = at;
    const newton = at - (STEP * (after - before)) / (2 * (after - 2 * here + before));
    move = (newton >= low && newton <= high ? newton : (low + high) / 2) - at;
    at += move;
  }
  return at;
}

function fitPower(sorted: Float64Array): ColumnPower {
  const origin = sorted[sorted.length >> 1];
  const { sign, logOf, curve } = curveAbout(origin);
  const logs = sorted.map(logOf);
  const meanLog = (sign * sumOf(logs)) / logs.length;
  const likelihood = (lambda: number) =>
    lambda * meanLog - Math.log(momentsOf(logs, curve(lambda)).deviation);
  // No power straightens a column that spans so small a ratio, and rounding would choose one.
  const isStraight = Math.abs(logs[logs.length - 1] - logs[0]) < 1e-4;
  const lambda = isStraight ? 1 : peakOf(likelihood, 1 - MOST_POWER, 1 + MOST_POWER);
  const { mean, deviation } = momentsOf(logs, curve(lambda));
  return { lambda, origin, mean, deviation: deviation || 1 };
}

function mapOf({ lambda, origin, mean, deviation }: ColumnPower) {
  const { logOf, curve } = curveAbout(origin);
  const heightAt = curve(lambda);
  return (value: number) =>
    Math.max(-FARTHEST, Math.min(FARTHEST, (heightAt(logOf(value)) - mean) / deviation));
}

/**
 * The power, from −9 to 11, under which each column is likeliest normal; then mean 0 and variance 1.
 * As scikit-learn's `PowerTransformer`. Like it, it hardly bends values that are all far below 1.
 * @param data Rows of numbers.
 * @example
 * const { points, state } = yeoJohnson([[1], [3], [10], [200]]); // state.columns[0].lambda is below 0
 */
export const yeoJohnson = defineTransform({
  id: 'yeoJohnson',
  title: 'Yeo–Johnson power',
  description:
    'Makes each column as near to normal as one power can, and standardises it. It takes zeros and negatives.',
  reference: { authors: 'Yeo & Johnson', year: 2000 },
  module: import.meta.url,
  options: { sampleSize: sampleSizeOption },
  fit: (points, { sampleSize }, { random }) => ({
    columns: learnColumns(points, sampleSize, random, fitPower),
  }),
  apply: ({ columns }, points) => mapColumns(points, columns.map(mapOf)),
});
