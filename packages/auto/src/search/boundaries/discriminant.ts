import type { Points } from '@clusterlens/core';
import { centered } from '@clusterlens/core-linalg';
import { CholeskyDecomposition } from 'ml-matrix';

/** The scatter matrix of centred rows, with their total variance added to its diagonal. */
function ridgedScatter({ data, rows, columns }: Points): number[][] {
  const scatter = Array.from({ length: columns }, () => Array<number>(columns).fill(0));
  let ridge = 0;
  for (let a = 0; a < columns; a++) {
    for (let b = 0; b <= a; b++) {
      let sum = 0;
      for (let at = 0; at < data.length; at += columns) sum += data[at + a] * data[at + b];
      scatter[a][b] = scatter[b][a] = sum;
    }
    ridge += scatter[a][a] / (rows - 1);
  }
  for (let a = 0; a < columns; a++) scatter[a][a] += ridge || 1;
  return scatter;
}

/**
 * Each row's place along the direction that best tells the first `firstCount` rows from the rest: a ridge regression
 * of the side on the coordinates. Every row is placed by a fit that leaves it out, because in many dimensions
 * some direction separates any two sets of rows.
 */
export function discriminantScores(points: Points, firstCount: number): Float64Array {
  const own = centered(points).points;
  const { data, rows, columns } = own;
  const factor = new CholeskyDecomposition(ridgedScatter(own)).lowerTriangularMatrix.to2DArray();
  const sideOf = (row: number) => (row < firstCount ? firstCount - rows : firstCount) / rows;
  // Solved against the factor, the rows have unit scatter, and the regression is a sum.
  const slopes = Array<number>(columns).fill(0);
  for (let i = 0, first = 0; i < rows; i++, first += columns) {
    for (let j = 0; j < columns; j++) {
      const weights = factor[j];
      let rest = data[first + j];
      for (let before = 0; before < j; before++) rest -= weights[before] * data[first + before];
      data[first + j] = rest / weights[j];
      slopes[j] += data[first + j] * sideOf(i);
    }
  }
  const scores = new Float64Array(rows);
  for (let i = 0; i < rows; i++) {
    let [fitted, leverage] = [0, 0];
    for (let j = 0; j < columns; j++) {
      fitted += data[i * columns + j] * slopes[j];
      leverage += data[i * columns + j] ** 2;
    }
    scores[i] = (fitted - leverage * sideOf(i)) / (1 - leverage);
  }
  return scores;
}
