import { createRandom, InputError, toDense, toRows } from '@clusterlens/core';
import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import { describe, expect, it } from 'vitest';
import { expectClose } from '#fixtures';
import { latentSemantic, tfIdf } from '../src';

const random = createRandom(3);
const texts = Array.from({ length: 90 }, (_, row) =>
  Array.from({ length: 6 }, () => `w${20 * (row % 3) + random.integer(24)}`).join(' '),
);
const weights = tfIdf(texts).points;
const gram = (rows) => new Matrix(rows).mmul(new Matrix(rows).transpose()).to1DArray();

describe('latentSemantic', () => {
  it('projects the rows on their leading singular vectors', () => {
    const dense = new Matrix(toRows(toDense(weights)));
    const exact = new SingularValueDecomposition(dense);
    const expected = dense.mmul(exact.rightSingularVectors.subMatrix(0, dense.columns - 1, 0, 2));
    const { points, state } = latentSemantic(weights, { dimensions: 3, unitLength: false });
    expectClose(state.singularValues, exact.diagonal.slice(0, 3), 1e-3);
    const products = gram(expected.to2DArray());
    expect(Math.max(...gram(toRows(points)).map((value, at) => Math.abs(value - products[at])))).toBeLessThan(
      0.01,
    );
  });

  it('gives unit rows, and the same to a fitted row that comes again', () => {
    const { points, apply } = latentSemantic(weights, { dimensions: 10 });
    for (const row of toRows(points)) expect(Math.hypot(...row)).toBeCloseTo(1, 12);
    expect(apply(toDense(weights))).toEqual(points);
  });

  it('gives zeros to a row with nothing along its dimensions', () => {
    const { points } = latentSemantic(tfIdf(['x y', 'x y', 'x', 'apart', 'apart', '']).points, {
      dimensions: 1,
    });
    expectClose(points.data, [1, 1, 1, 0, 0, 0]);
  });

  it('keeps no more dimensions than there are, and refuses none at all', () => {
    expect(latentSemantic(tfIdf(['x y', 'x y', 'z', 'z']).points).points.columns).toBe(2);
    expect(() => latentSemantic([[0, 0]])).toThrow(InputError);
  });
});
