import { defineAlgorithm, fitGower, kindOf, takeRows } from '@clusterlens/core';
import { gower, precomputed } from '@clusterlens/core-linalg';
import { expect, it } from 'vitest';

const people = [
  { age: 20, city: 'Oslo' },
  { age: null, city: 'Lima' },
  { age: 60, city: 'Oslo' },
];
const lastCodes = ({ codes, rows, columns }) =>
  Int32Array.from({ length: rows }, (_, i) => codes?.[(i + 1) * columns - 1] ?? 0);
const byCity = defineAlgorithm({
  id: 'byCity',
  title: 'By the last column',
  findsK: true,
  tables: true,
  fit: (points) => ({ labels: lastCodes(points), kind: kindOf(points) }),
  predict: (_, points) => lastCodes(points),
});

it('keeps codes apart from coordinates, with their coding', () => {
  expect(takeRows(gower(people), [2, 1])).toEqual({
    rows: 2,
    columns: 2,
    codes: Float64Array.of(1, 0, NaN, 1),
    dissimilarity: { type: 'gower', coding: fitGower(people) },
  });
});

it('codes a table for an algorithm that takes one, and new rows like the fitted ones', () => {
  const fit = byCity(people);
  expect([...fit.labels]).toEqual([0, 1, 0]);
  expect([
    ...fit.predict([
      { city: 'Lima', age: 1 },
      { city: 'Oslo', age: 1 },
    ]),
  ]).toEqual([1, 0]);
  expect([
    byCity([[1], [2]]).kind,
    byCity([
      [1, 0],
      [null, 1],
    ]).kind,
  ]).toEqual(['dense', 'dissimilarity']);
  expect(() => byCity(precomputed([1]))).toThrow('needs the cells of each row');
});
