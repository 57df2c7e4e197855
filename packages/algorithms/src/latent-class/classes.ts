// The M-step: from one class's sums of features to its distribution in each column, and on to its log-density.
import type { Categorical, Gaussian, Variable } from './variables';

/** Keeps a logarithm finite, and lets a row join a class that has never shown one of its categories. */
const LEAST_PROBABILITY = 1e-12;
/** A log-density in z and z² cancels to rounding error where the variance is below this share of the mean². */
const LEAST_SHARE = 1e-9;

/** A leap of EM can overshoot to a count below 0. Cut off at 0 the count could never grow again, so it is mirrored. */
const countOf = Math.abs;

/** The class's probability of each category. */
export function probabilitiesIn(sums: Float64Array, { first, codes }: Categorical): Float64Array {
  const counts = new Float64Array(codes.length);
  let usual = sums[0] - sums[first];
  let total = 0;
  for (let level = 1; level < counts.length; level++) {
    usual -= sums[first + level];
    counts[level] = countOf(sums[first + level]);
    total += counts[level];
  }
  counts[0] = countOf(usual);
  total += counts[0];
  for (let level = 0; level < counts.length; level++) {
    counts[level] = total > 0 ? counts[level] / total : 1 / counts.length;
  }
  return counts;
}

/** The class's mean and variance of z. With no cell to go by, they are 0 and 1. */
export function gaussianIn(sums: Float64Array, { first, leastVariance }: Gaussian) {
  const present = sums[0] - sums[first];
  if (!(present > LEAST_SHARE * sums[0])) return { mean: 0, variance: Math.max(1, leastVariance) };
  const mean = sums[first + 1] / present;
  const variance = sums[first + 2] / present - mean ** 2;
  return { mean, variance: Math.max(variance, leastVariance, LEAST_SHARE * mean ** 2) };
}

/** Writes a variable's coefficients, and returns its log-density in the usual case. */
function writeCoefficients(sums: Float64Array, variable: Variable, out: Float64Array): number {
  const { first } = variable;
  if ('codes' in variable) {
    const probabilities = probabilitiesIn(sums, variable);
    const usual = Math.log(Math.max(probabilities[0], LEAST_PROBABILITY));
    for (let level = 1; level < probabilities.length; level++) {
      out[first + level] = Math.log(Math.max(probabilities[level], LEAST_PROBABILITY)) - usual;
    }
    return usual;
  }
  const { mean, variance } = gaussianIn(sums, variable);
  out[first + 1] = mean / variance;
  out[first + 2] = -0.5 / variance;
  return -0.5 * (mean ** 2 / variance + Math.log(2 * Math.PI * variance));
}

/** The k rows of a flat matrix, as views. */
export const classesOf = (flat: Float64Array, k: number): Float64Array[] =>
  Array.from({ length: k }, (_, c) => flat.subarray((c * flat.length) / k, ((c + 1) * flat.length) / k));

/** Each class's share of the rows. */
export function sharesOf(classes: readonly Float64Array[]): number[] {
  const total = classes.reduce((sum, sums) => sum + countOf(sums[0]), 0);
  return classes.map((sums) => countOf(sums[0]) / total);
}

/** The coefficients of ln (share × density) for the k classes that have these sums. */
export function coefficientsOf(sums: Float64Array, k: number, variables: readonly Variable[]): Float64Array {
  const coefficients = new Float64Array(sums.length);
  const classes = classesOf(sums, k);
  const shares = sharesOf(classes);
  for (const [c, out] of classesOf(coefficients, k).entries()) {
    out[0] = Math.log(Math.max(shares[c], LEAST_PROBABILITY));
    for (const variable of variables) {
      const usual = writeCoefficients(classes[c], variable, out);
      out[0] += usual;
      out[variable.first] = -usual;
    }
  }
  return coefficients;
}
