import { runInNewContext } from 'node:vm';
import { cellsOf, InputError, takeRows, toCoordinates, toPoints, toRows, toWeights } from '@clusterlens/core';
import { Matrix } from 'ml-matrix';
import { expect, it } from 'vitest';
import { pitfall } from '#fixtures';

const rows = [
  [1, 2],
  [3, 4],
  [5, 6],
];
const flat = { rows: 3, columns: 2 };

it.each([
  ['nested arrays', rows],
  ['typed rows', rows.map((row) => Int16Array.from(row))],
  ['a Matrix', new Matrix(rows)],
  ['a flat Float32Array', { ...flat, data: Float32Array.from(rows.flat()) }],
])('reads %s', (_, data) => {
  expect(toPoints(data)).toEqual({ ...flat, data: Float64Array.from(rows.flat()) });
});

it('does not copy a Float64Array', () => {
  const data = new Float64Array(6);
  expect(toPoints({ ...flat, data }).data).toBe(data);
});

it.each([
  [pitfall('nan-input').input.X.map((row) => row.map(Number)), 'fit: row 2, column 2 is NaN'],
  [[[1, null]], 'row 1, column 2 is null'],
  [[[1], ['2']], 'row 2, column 1 is "2"'],
  [[[-Infinity]], 'is -Infinity'],
  [[[1e200]], 'Rescale the data to below'],
  [[[1e-200]], 'Rescale the data to above'],
  [[[1, 2], [3]], 'row 2 has 1 values, but row 1 has 2'],
  [[1, 2], 'row 1 is 1'],
  [[[1], null], 'row 2 is null'],
  [[], 'no rows'],
  [[[]], 'no columns'],
  [undefined, 'the data is undefined'],
  [{ ...flat, data: new Float64Array(5) }, 'need 6 values, not 5'],
  [{ rows: 1, columns: 1, get: () => null }, 'row 1, column 1 is null'],
])('refuses the data %j', (data, message) => {
  expect(() => toPoints(data, 'fit')).toThrow(InputError);
  expect(() => toPoints(data, 'fit')).toThrow(message);
});

it('takes rows with repeats, and a dissimilarity stays one', () => {
  const taken = takeRows(
    { codes: toPoints(rows).data, rows: 3, columns: 2, dissimilarity: { type: 'gower' } },
    [2, 0, 2],
  );
  expect(toRows(cellsOf(taken))).toEqual([rows[2], rows[0], rows[2]]);
  expect(() => toCoordinates(taken, 'pca')).toThrow('pca: needs coordinates, but got a gower dissimilarity');
});

it.each([
  [[1], 'got 1 weights for 2 rows'],
  [[1, -1], 'weight 2 is -1'],
  [[Number.NaN, 1], 'weight 1 is NaN'],
  [[0, 0], 'every weight is 0'],
])('refuses the weights %j', (weights, message) => {
  expect(() => toWeights(weights, 2, 'fit')).toThrow(message);
});

it('takes an array from another realm', () => {
  const data = runInNewContext('Float64Array.of(1, 2)');
  expect(toPoints({ data, rows: 2, columns: 1 }).data).toEqual(Float64Array.of(1, 2));
});
