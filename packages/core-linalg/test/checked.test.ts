import { InputError, TooLargeError, takeRows, toPoints, toRows } from '@clusterlens/core';
import * as linalg from '@clusterlens/core-linalg';
import { expect, it } from 'vitest';

const rows = Array.from({ length: 12 }, (_, i) => [(i % 3) * 5 + i / 4, 1 + ((i * 7) % 5)]);
const labels = rows.map((_, i) => i % 3);

const callsOn = (data) => ({
  allPointsCoreDistances: [data],
  centered: [data],
  centroids: [data, labels],
  columnOf: [data, 1],
  coreDistances: [data, 2],
  crossProduct: [data],
  euclideanForm: [data, 'cosine'],
  multiplyTransposed: [data, data],
  nearestNeighbours: [data, 2],
  nearestRows: [data, data],
  sampleMedians: [data],
  spanningTree: [data],
  transposed: [data],
});

it.each(Object.keys(callsOn(rows)))(
  '%s takes plain rows and float32 as it takes points, and checks them',
  (name) => {
    const call = (data) => Reflect.get(linalg, name)(...callsOn(data)[name]);
    const points = toPoints(rows);
    expect(call(rows)).toEqual(call(points));
    expect(call({ ...points, data: Float32Array.from(points.data) })).toEqual(call(points));
    expect(() => call(rows.with(1, [1, Number.NaN]))).toThrow(`${name}: row 2, column 2 is NaN`);
  },
);

it('leaves noise and unassigned rows out of the centroids', () => {
  expect(toRows(linalg.centroids([[1], [3], [50], [60], [7]], [0, 0, -1, -2, 1]))).toEqual([[2], [7]]);
});

it.each([
  ['rows of unequal width', () => linalg.multiplyTransposed(rows, [[1, 2, 3]])],
  ['too few labels', () => linalg.centroids(rows, [0, 1], 2)],
  ['a label above k', () => linalg.centroids(rows, labels, 2)],
  ['a column that is not there', () => linalg.columnOf(rows, 2)],
  ['plain rows in a step of an algorithm', () => linalg.withDistances(rows, 'euclidean', () => 0)],
  ['plain rows in place of a graph', () => linalg.connectedComponents(rows)],
  ['plain rows in place of checked ones', () => takeRows(rows, [0])],
])('refuses %s', (_, call) => {
  expect(call).toThrow(InputError);
});

it('refuses to write out a table with 100,000 labels a side', () => {
  const distinct = Int32Array.from({ length: 100_000 }, (_, i) => i);
  expect(() => linalg.denseCounts(linalg.contingencyTable(distinct, distinct))).toThrow(TooLargeError);
});
