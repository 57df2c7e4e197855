import { createRandom, toRows } from '@clusterlens/core';
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { describe, it } from 'vitest';
import { expectClose } from '#fixtures';
import { symmetricEigen } from '../src/matrix/symmetric-eigen';

const random = createRandom(3);
const entries = {
  random: () => random.normal(),
  zero: () => 0,
  diagonal: (i, j) => (i === j ? i % 3 : 0),
  'rank one': () => 1,
  'repeated eigenvalues': (i, j) => Number(i % 4 === j % 4),
  'nearly equal pairs': (i, j, size) => (i === j ? Math.abs(i - size / 2) : Number(i === j + 1)),
  'zero diagonal': (i, j) => Number(i === j + 1),
  falling: (i, j) => random.normal() * 0.1 ** (i + j),
  rising: (i, j, size) => random.normal() * 0.1 ** (2 * size - 2 - i - j),
};

describe.each(Object.entries(entries))('symmetricEigen: %s', (_, entry) => {
  it.each([1, 2, 3, 8, 21, 70])("has ml-matrix's values, and multiplies back, at size %i", (size) => {
    const matrix = Matrix.zeros(size, size);
    for (let i = 0; i < size; i++) {
      for (let j = 0; j <= i; j++) matrix.set(i, j, entry(i, j, size)).set(j, i, matrix.get(i, j));
    }
    const data = Float64Array.from(matrix.to1DArray());
    const { values, vectors } = symmetricEigen({ data, rows: size, columns: size }, size);
    const basis = new Matrix(toRows(vectors));
    const { realEigenvalues } = new EigenvalueDecomposition(matrix, { assumeSymmetric: true });
    expectClose(
      values,
      realEigenvalues.toSorted((a, b) => b - a),
    );
    expectClose(basis.mmul(basis.transpose()).to2DArray(), Matrix.eye(size).to2DArray());
    expectClose(basis.transpose().mulRowVector(values).mmul(basis).to2DArray(), matrix.to2DArray());
  });
});
