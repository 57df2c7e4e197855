import { defineAlgorithm, kindOf, takeRows, toDense, toInput, toRows, toSparse } from '@clusterlens/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';

const sparse = { rows: 3, columns: 3, starts: [0, 2, 2, 3], indices: [2, 0, 1], values: [5, 4, 6] };

it('reads CSR from plain lists, in any column order', () => {
  expect([...toInput(sparse).indices]).toEqual([0, 2, 1]);
  expect(toRows(toDense(sparse))).toEqual([
    [4, 0, 5],
    [0, 0, 0],
    [0, 6, 0],
  ]);
});

it.each([
  [{ starts: [0, 2, 3] }, 'misshapen'],
  [{ starts: [0, 2, 1, 3] }, 'starts[2] is 1'],
  [{ starts: [1, 2, 2, 3] }, 'starts[0] is 1'],
  [{ indices: [2, 0, 3] }, 'at index 3'],
  [{ indices: [2, 2, 1] }, 'the index 2 twice'],
  [{ values: [5, NaN, 6] }, 'has NaN'],
])('refuses %j', (change, message) => {
  expect(() => toInput({ ...sparse, ...change })).toThrow(message);
});

it('takes the same rows as from their dense form', () => {
  const rows = fc.array(fc.array(fc.nat(2), { minLength: 3, maxLength: 3 }), { minLength: 5 });
  fc.assert(
    fc.property(rows, fc.array(fc.nat(4), { minLength: 1 }), (data, taken) => {
      expect(toRows(toDense(takeRows(toSparse(data), taken)))).toEqual(taken.map((row) => data[row]));
    }),
    { seed: 1 },
  );
});

it('gives sparse and float32 rows only to algorithms that declare them', () => {
  const fit = (points) => ({
    labels: new Int32Array(points.rows),
    got: points.data?.constructor.name ?? kindOf(points),
  });
  const plain = { id: 'lump', title: 'Lump', findsK: true, fit };
  const single = { data: Float32Array.of(1, 2), rows: 2, columns: 1 };
  expect(() => defineAlgorithm(plain)(sparse)).toThrow('lump: takes no sparse rows');
  expect(defineAlgorithm({ ...plain, sparse: true })(sparse).got).toBe('sparse');
  expect(defineAlgorithm(plain)(single).got).toBe('Float64Array');
  expect(defineAlgorithm({ ...plain, float32: true })(single).got).toBe('Float32Array');
  expect(() =>
    defineAlgorithm({ ...plain, float32: true })({ ...single, data: Float32Array.of(1, Infinity) }),
  ).toThrow('is Infinity');
});
