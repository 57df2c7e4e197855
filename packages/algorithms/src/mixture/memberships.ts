import { encodeLabels, sumOf } from '@clusterlens/core';

/** What every fitted mixture has. Components are in label order; any that is the likeliest for no row comes last. */
export interface MixtureFit {
  labels: Int32Array;
  /** The number of components that are the likeliest for some row. */
  k: number;
  /** `probabilities[row][cluster]`; each row sums to 1. */
  probabilities: number[][];
  /** Each component's share of the rows. */
  weights: number[];
  /** The total over all rows. */
  logLikelihood: number;
  /** The number of free parameters. */
  parameters: number;
  /** parameters · ln n − 2 · logLikelihood. Lower is better. */
  bic: number;
  /** BIC − 2 · Σ ln (each row's largest probability), which also punishes overlap. Lower is better. */
  icl: number;
  /** Passes over the rows by the best start. */
  iterations: number;
  converged: boolean;
}

/** Numbers the components by first appearance. `shares` is rows × components; `order` has the component of each label. */
export function memberships(likeliest: Int32Array, shares: Float64Array) {
  const count = shares.length / likeliest.length;
  const { labels, k, names } = encodeLabels(likeliest);
  const order = [...new Set([...names, ...Array(count).keys()])];
  const probabilities = new Array<number[]>(labels.length);
  // Copying a row of doubles is much quicker than growing one.
  const blank = order.map(() => Number.NaN);
  for (let i = 0; i < labels.length; i++) {
    const row = blank.slice();
    for (let c = 0; c < count; c++) row[c] = shares[i * count + order[c]];
    probabilities[i] = row;
  }
  return { labels, k, probabilities, order };
}

/** Weights that average below 1 are shares. As counts, a total of 1 would make parameters free in the BIC. */
export function asCounts(weights: Float64Array): Float64Array {
  const mean = sumOf(weights) / weights.filter(Boolean).length;
  return mean < 1 ? weights.map((weight) => weight / mean) : weights;
}

/** The likelihood, with the criteria that charge it for its parameters. */
export function informationCriteria(
  { labels, probabilities }: Pick<MixtureFit, 'labels' | 'probabilities'>,
  { logLikelihood, parameters }: Pick<MixtureFit, 'logLikelihood' | 'parameters'>,
  counts?: Float64Array,
) {
  const bic = parameters * Math.log(counts ? sumOf(counts) : labels.length) - 2 * logLikelihood;
  let doubt = 0;
  for (let i = 0; i < labels.length; i++)
    doubt -= (counts ? counts[i] : 1) * Math.log(probabilities[i][labels[i]]);
  return { logLikelihood, parameters, bic, icl: bic + 2 * doubt };
}
