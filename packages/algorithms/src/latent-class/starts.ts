import { type Random, sumOf } from '@clusterlens/core';
import type { FeatureRows } from '@clusterlens/core-linalg/internal';
import { classesOf, gaussianIn } from './classes';
import type { ClassProblem } from './problem';

/** The most of a starting class that is its seed row. The rest is the average row, so that nothing is impossible. */
const MOST_SEED_SHARE = 0.5;

/** What a gap in each feature adds to a squared distance. Two rows differ by 2 in a number, on average. */
function featureWeights({ features, variables }: ClassProblem, overall: Float64Array): Float64Array {
  const weights = new Float64Array(features.columns);
  for (const variable of variables) {
    const { first } = variable;
    if ('codes' in variable) weights.fill(2, first + 1, first + variable.codes.length);
    else weights[first + 1] = 1 / gaussianIn(overall, variable).variance;
  }
  return weights;
}

/** One row's features, with their zeros. */
export function rowFeatures({ columns, starts, indices, values }: FeatureRows, row: number): Float64Array {
  const features = new Float64Array(columns);
  for (let at = starts[row]; at < starts[row + 1]; at++) features[indices[at]] = values[at];
  return features;
}

/** A row, drawn in proportion to its chance. */
export function draw(chances: Float64Array, random: Random): number {
  let left = random.next() * sumOf(chances);
  let row = 0;
  for (; row < chances.length - 1 && left >= chances[row]; row++) left -= chances[row];
  return row;
}

/** The sums of k classes around rows that are drawn far apart, as in k-means++. `overall` is the average row. */
export function startingSums(problem: ClassProblem, overall: Float64Array, random: Random): Float64Array {
  const { rows, columns, starts, indices, values } = problem.features;
  const scales = featureWeights(problem, overall);
  const chances = problem.weights?.slice() ?? new Float64Array(rows).fill(1);
  // Classes that start close together divide along the largest contrasts; those far apart find small groups.
  const share = MOST_SEED_SHARE * (0.1 + 0.9 * random.next());
  const sums = new Float64Array(problem.k * columns);
  for (const [c, seed] of classesOf(sums, problem.k).entries()) {
    seed.set(rowFeatures(problem.features, draw(chances, random)));
    const length = seed.reduce((sum, value, j) => sum + scales[j] * value ** 2, 0);
    for (let row = 0; row < rows; row++) {
      let squared = length;
      for (let at = starts[row]; at < starts[row + 1]; at++) {
        squared += scales[indices[at]] * values[at] * (values[at] - 2 * seed[indices[at]]);
      }
      const chance = (problem.weights?.[row] ?? 1) * Math.max(squared, 0);
      if (c === 0 || chance < chances[row]) chances[row] = chance;
    }
    for (let j = 0; j < columns; j++) seed[j] = share * seed[j] + (1 - share) * overall[j];
  }
  return sums;
}
