import { createRandom, toPoints } from '@clusterlens/core';
import { Matrix, solve } from 'ml-matrix';
import { expect, it } from 'vitest';
import { discriminantScores } from '../src/search/boundaries/discriminant';

it.each([
  [12, 1, 5],
  [20, 3, 4],
  [9, 14, 6],
])('places each of %i rows of %i columns by a ridge regression without it', (rows, columns, firstCount) => {
  const random = createRandom(rows);
  const data = Matrix.rand(rows, columns, { random: () => 100 + random.normal() });
  const x = data.clone().center('column');
  const y = Array.from({ length: rows }, (_, i) => Number(i >= firstCount) - (rows - firstCount) / rows);
  const ridge = Matrix.eye(columns).mul(x.norm() ** 2 / (rows - 1));

  const scores = discriminantScores(toPoints(data.to2DArray()), firstCount);
  for (let i = 0; i < rows; i++) {
    const others = x.clone().removeRow(i);
    const sides = Matrix.columnVector(y.toSpliced(i, 1));
    const slopes = solve(others.transpose().mmul(others).add(ridge), others.transpose().mmul(sides));
    expect(scores[i]).toBeCloseTo(x.getRowVector(i).dot(slopes), 10);
  }
});
