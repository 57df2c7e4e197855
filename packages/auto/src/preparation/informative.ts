// A column that has one peak and varies on its own can take no part in any grouping. Enough of them hide the groups.
import { indicesBelow, type Points } from '@clusterlens/core';
import { columnOf, quantileOfSorted } from '@clusterlens/core-linalg';
import { range } from '../fit';
import { momentsOf } from '../search/summaries';

/** The chance that any pair of columns seems related when none is. */
const FALSE_ALARM = 0.02;
const QUANTILES = 4;
const HISTOGRAMS = [6, 12, 24];
/** A valley is this many standard errors below the peaks on both sides, and this share of their height. */
const VALLEY = { depth: 5.5, share: 0.6 };

/** A column, as the tests see it. */
export interface Variable {
  /** With mean 0 and variance 1. */
  readonly scores: Float64Array;
  readonly quartiles: Uint8Array;
  readonly quartileSizes: Int32Array;
  /** Its different values, rising. */
  readonly levels: Float64Array;
  readonly sorted: Float64Array;
}

/** Summarises each column of rows without missing cells. */
export const variablesOf = (points: Points): Variable[] =>
  range(0, points.columns - 1).map((j) => {
    const values = columnOf(points, j);
    const sorted = values.slice().sort();
    const { mean, spread } = momentsOf(values, Number.MIN_VALUE);
    const cuts = range(1, QUANTILES - 1).map((at) => quantileOfSorted(sorted, at / QUANTILES));
    // The commonest value may fill several quartiles, and then what lies above or below it is one more.
    const quartiles = Uint8Array.from(
      values,
      (value) => cuts.filter((cut) => (cut === sorted[0] ? value > cut : value >= cut)).length,
    );
    const quartileSizes = new Int32Array(QUANTILES);
    for (const quartile of quartiles) quartileSizes[quartile]++;
    const levels = sorted.filter((value, at) => value !== sorted[at - 1]);
    return {
      scores: values.map((value) => (value - mean) / spread),
      quartiles,
      quartileSizes,
      levels,
      sorted,
    };
  });

/** Whether a variable has only two values. */
export const isFlag = ({ levels }: Variable): boolean => levels.length === 2;

function histogramsOf({ sorted, levels }: Variable): Int32Array[] {
  const [least, span] = [levels[0], levels[levels.length - 1] - levels[0]];
  const countsBy = (bins: number, binOf: (value: number) => number) => {
    const counts = new Int32Array(bins);
    for (const value of sorted) counts[Math.min(bins - 1, binOf(value))]++;
    return counts;
  };
  const step = levels.subarray(1).reduce((gap, level, at) => Math.min(gap, level - levels[at]), span);
  // Bins hold whole steps, or rounding alone would leave every other one empty.
  return HISTOGRAMS.map((bins) => {
    const width = step * Math.ceil((span / step + 1) / bins);
    return countsBy(bins, (value) => Math.floor((value - least + step / 2) / width));
  });
}

function hasValley(variable: Variable): boolean {
  return histogramsOf(variable).some((counts) =>
    counts.some((count, at) => {
      const peak = Math.min(Math.max(0, ...counts.subarray(0, at)), Math.max(0, ...counts.subarray(at + 1)));
      // The root of a count has a standard error of a half.
      return 2 * (Math.sqrt(peak) - Math.sqrt(count)) >= VALLEY.depth && count <= VALLEY.share * peak;
    }),
  );
}

/** The normal deviate that the largest of so many tests passes with the chance `FALSE_ALARM`. */
const thresholdFor = (tests: number) => Math.sqrt(2 * Math.log(tests / FALSE_ALARM)) - 0.35;

/** The G-test of their quartiles, as a normal deviate (Wilson & Hilferty). */
function association(a: Variable, b: Variable): number {
  const rows = a.quartiles.length;
  const counts = new Int32Array(QUANTILES ** 2);
  for (let row = 0; row < rows; row++) counts[a.quartiles[row] * QUANTILES + b.quartiles[row]]++;
  let deviance = 0;
  for (const [at, count] of counts.entries()) {
    const expected = (a.quartileSizes[Math.floor(at / QUANTILES)] * b.quartileSizes[at % QUANTILES]) / rows;
    if (count > 0) deviance += 2 * count * Math.log(count / expected);
  }
  const freedom = (a.quartileSizes.filter(Boolean).length - 1) * (b.quartileSizes.filter(Boolean).length - 1);
  const variance = 2 / (9 * freedom);
  return freedom > 0 ? (Math.cbrt(deviance / freedom) - 1 + variance) / Math.sqrt(variance) : 0;
}

/** Pearson's correlation, in standard errors. It sees a small, far group, which quartiles do not. */
function correlation({ scores: a }: Variable, { scores: b }: Variable): number {
  let sum = 0;
  for (let row = 0; row < a.length; row++) sum += a[row] * b[row];
  return sum / Math.sqrt(a.length);
}

/** Indicators of one category exclude each other, so two flags are related only if they tend to agree. */
function areRelated(a: Variable, b: Variable, threshold: number): boolean {
  if (isFlag(a) && isFlag(b)) return correlation(a, b) > 0 && association(a, b) > threshold;
  return (
    association(a, b) > threshold || (!isFlag(a) && !isFlag(b) && Math.abs(correlation(a, b)) > threshold)
  );
}

/** The places of the variables that have a valley, or are related to another. */
export function informativeColumns(variables: readonly Variable[]): Int32Array {
  const threshold = thresholdFor(variables.length ** 2);
  const isInformative = variables.map((variable) => variable.levels.length > 2 && hasValley(variable));
  for (const [i, a] of variables.entries()) {
    for (let j = 0; j < i; j++) {
      if (!(isInformative[i] && isInformative[j]) && areRelated(a, variables[j], threshold))
        isInformative[i] = isInformative[j] = true;
    }
  }
  return indicesBelow(variables.length).filter((j) => isInformative[j]);
}
