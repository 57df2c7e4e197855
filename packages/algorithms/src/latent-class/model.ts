import type { GowerCoding, Points } from '@clusterlens/core';
import { type FeatureRows, withLogLinearPasses } from '@clusterlens/core-linalg/internal';
import type { MixtureFit } from '../mixture/memberships';
import { gaussianIn, probabilitiesIn } from './classes';
import { featuresOf, type Variable } from './variables';

/** One column in each class: `probabilities[class][level]`, or a Gaussian in the data's own unit. */
export type ClassColumn =
  | { name: string; levels: (string | number)[]; probabilities: number[][] }
  | { name: string; means: number[]; variances: number[] };

/** Fitted latent classes. */
export interface LatentClassModel extends MixtureFit {
  /** The columns that vary. The likelihood is that of their filled cells. */
  columns: ClassColumn[];
  /** The classes in the terms of the fit, for `predict`. */
  density: { variables: Variable[]; coefficients: number[][] };
}

/** Each row's likeliest class, the first on a tie, and all its probabilities. */
export function shareOut(features: FeatureRows, coefficients: Float64Array) {
  const k = coefficients.length / features.columns;
  const shares = withLogLinearPasses(features, { k }, (passes) => passes.probabilities(coefficients));
  const likeliest = new Int32Array(features.rows).map((_, row) => {
    let best = 0;
    for (let c = 1; c < k; c++) if (shares[row * k + c] > shares[row * k + best]) best = c;
    return best;
  });
  return { likeliest, shares };
}

/** The likeliest of the labelled classes for each row. */
export function assignRows({ density, k }: LatentClassModel, points: Points): Int32Array {
  const coefficients = Float64Array.from(density.coefficients.slice(0, k).flat());
  return shareOut(featuresOf(points, density.variables), coefficients).likeliest;
}

/** What the codes of a column stand for. Without a coding they are the numbers themselves. */
export function meaningOf({ column }: Variable, coding?: GowerCoding) {
  return { name: `column ${column + 1}`, min: 0, range: 1, levels: undefined, ...coding?.[column] };
}

/** A variable's distribution in the classes with these sums, in the table's own words and units. */
export function describeColumn(
  variable: Variable,
  classes: Float64Array[],
  coding?: GowerCoding,
): ClassColumn {
  const { name, min, range, levels } = meaningOf(variable, coding);
  if ('codes' in variable) {
    return {
      name,
      levels: variable.codes.map((code) => levels?.[code] ?? Number((min + range * code).toPrecision(15))),
      probabilities: classes.map((sums) => Array.from(probabilitiesIn(sums, variable))),
    };
  }
  const gaussians = classes.map((sums) => gaussianIn(sums, variable));
  return {
    name,
    means: gaussians.map(({ mean }) => min + range * (variable.origin + variable.scale * mean)),
    variances: gaussians.map(({ variance }) => variance * (range * variable.scale) ** 2),
  };
}
