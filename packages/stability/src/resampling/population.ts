import { type Input, type Measured, sumOf } from '@clusterlens/core';
import { requireMemory } from '@clusterlens/core-linalg';

/**
 * The observations that resampling draws from. When all weights are whole, a row stands for that many
 * observations. Otherwise each row of positive weight is one observation, and carries its weight along.
 */
export interface Population {
  readonly rows: number;
  /** The number of observations. */
  readonly size: number;
  /** The observations in each row, if the weights are whole. */
  readonly copies?: Float64Array;
  /** The weight that each row carries, if they are not. */
  readonly carried?: Float64Array;
}

/** Rows drawn from a population, with the weight of each if it has weights. */
export interface Sample {
  readonly rows: Int32Array;
  readonly weights?: Float64Array;
}

/** The population behind weighted or plain rows. */
export function populationOf({
  points: { rows },
  weights,
}: Pick<Measured<Input>, 'points' | 'weights'>): Population {
  if (!weights) return { rows, size: rows };
  return weights.every(Number.isSafeInteger)
    ? { rows, size: sumOf(weights), copies: weights }
    : { rows, size: weights.filter((weight) => weight > 0).length, carried: weights };
}

/** The row of each observation. The caller will hold `columns` numbers for each. */
export function listObservations(who: string, population: Population, columns = 1): Int32Array {
  const { rows, size, copies, carried } = population;
  requireMemory(who, 8 * size * columns, 'Use the bootstrap or subsample scheme, or smaller weights.');
  const observations = new Int32Array(size);
  for (let row = 0, at = 0; row < rows; row++) {
    for (let left = copies?.[row] ?? (carried?.[row] === 0 ? 0 : 1); left > 0; left--)
      observations[at++] = row;
  }
  return observations;
}

/** One sample row per drawn observation. */
export const separately = ({ carried }: Population, drawn: Int32Array): Sample => ({
  rows: drawn,
  weights: carried && Float64Array.from(drawn, (row) => carried[row]),
});

/** Like {@link separately}, but a weighted row that was drawn several times comes once, with the sum of its weights. */
export function merged({ rows, copies, carried }: Population, drawn: Int32Array): Sample {
  if (!copies && !carried) return { rows: drawn };
  const totals = new Float64Array(rows);
  const distinct = new Int32Array(rows);
  let count = 0;
  for (let i = 0; i < drawn.length; i++) {
    const row = drawn[i];
    if (totals[row] === 0) distinct[count++] = row;
    totals[row] += carried ? carried[row] : 1;
  }
  const weights = new Float64Array(count);
  for (let i = 0; i < count; i++) weights[i] = totals[distinct[i]];
  return { rows: distinct.subarray(0, count), weights };
}
