import { type Points, sumOf } from '@clusterlens/core';
import { pca } from '@clusterlens/core-linalg';

/**
 * Each row's place along the direction that best tells the first `firstCount` rows from the rest: a ridge regression
 * of the side on the coordinates. Every row is placed by a fit that leaves it out, because in many dimensions
 * some direction separates any two sets of rows.
 */
export function discriminantScores(points: Points, firstCount: number): Float64Array {
  // Principal components are uncorrelated, so each has a regression of its own.
  const { scores: components, variances } = pca(points);
  const { data, rows, columns } = components;
  const ridge = sumOf(variances) || 1;
  const shrinkages = new Float64Array(variances.map((variance) => 1 / ((rows - 1) * variance + ridge)));
  // The components sum to 0, so the first side's sums stand for both sides'.
  const covariances = new Float64Array(columns);
  for (let i = 0; i < firstCount; i++) {
    for (let j = 0; j < columns; j++) covariances[j] -= data[i * columns + j];
  }
  const scores = new Float64Array(rows);
  for (let i = 0; i < rows; i++) {
    let fitted = 0;
    let leverage = 0;
    for (let j = 0; j < columns; j++) {
      const shrunk = data[i * columns + j] * shrinkages[j];
      fitted += shrunk * covariances[j];
      leverage += shrunk * data[i * columns + j];
    }
    const side = (i < firstCount ? firstCount - rows : firstCount) / rows;
    scores[i] = (fitted - leverage * side) / (1 - leverage);
  }
  return scores;
}
