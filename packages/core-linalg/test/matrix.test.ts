import { toPoints, toRows } from '@clusterlens/core';
import {
  applyScaling,
  columnOf,
  crossProduct,
  fitScaling,
  multiplyTransposed,
  pca,
  standardize,
} from '@clusterlens/core-linalg';
import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import { describe, expect, it } from 'vitest';
import { blobs, expectClose, pitfall, reference, rowsOf } from '#fixtures';

const fromR = reference('linalg');

describe('scaling', () => {
  const arrests = rowsOf({ data: 'USArrests.csv' });

  it("standardises as R's scale", () => {
    expectClose(toRows(standardize(arrests)), rowsOf({ data: 'USArrests.csv', scale: true }));
  });

  it('makes a constant column 0 and keeps a tiny one', () => {
    const { input, expected } = pitfall('constant-column');
    expect([...columnOf(standardize(input.X), 0)]).toEqual(expected.column0);
    expectClose(columnOf(standardize(input.X), 1), expected.column1SampleSd);
  });

  it('gives the same bits far from the origin', () => {
    const near = [[0], [1], [10], [12], [13], [17]];
    expect(standardize(near.map(([x]) => [x + 1.7e12]))).toEqual(standardize(near));
  });

  it("takes R's median and interquartile range when robust", () => {
    const { center, spread } = fitScaling(arrests, 'robust');
    expectClose([center, spread], [fromR.robust.center, fromR.robust.spread]);
  });

  it('maps the range to 0..1, for later rows too', () => {
    expect(toRows(applyScaling([[2], [7], [12]], fitScaling([[2], [4], [6]], 'range')))).toEqual([
      [0],
      [1.25],
      [2.5],
    ]);
  });
});

describe('products', () => {
  it.each([
    [1, 1, 1],
    [7, 9, 3],
    [301, 5, 11],
    [4100, 3, 70],
  ])('multiply %i and %i rows of %i as ml-matrix does', (m, n, columns) => {
    const [a, b] = [m, n].map((rows) => blobs({ rows, columns, seed: rows }).data);
    const left = new Matrix(a);
    expectClose(
      toRows(multiplyTransposed(toPoints(a), toPoints(b))),
      left.mmul(new Matrix(b).transpose()).to2DArray(),
    );
    expectClose(toRows(crossProduct(toPoints(a))), left.transpose().mmul(left).to2DArray());
  });
});

describe('pca', () => {
  const magnitudes = (values) => Array.from(values, Math.abs);

  it("matches R's prcomp on iris, up to signs", () => {
    const { variances, axes, scores } = pca(rowsOf({ data: 'iris.csv' }));
    expectClose(variances, fromR.pca.variances);
    expectClose(axes.map(magnitudes), fromR.pca.axes.map(magnitudes));
    expectClose(magnitudes(toRows(scores)[0]), magnitudes(fromR.pca.firstScores));
  });

  it.each([
    [40, 5],
    [6, 15],
  ])('multiplies back to the data at %i x %i', (rows, columns) => {
    const { data } = blobs({ rows, columns });
    const { center, axes, scores } = pca(data);
    expectClose(new Matrix(toRows(scores)).mmul(new Matrix(axes)).addRowVector(center).to2DArray(), data);
  });

  it('finds the leading components of wide data as a singular value decomposition does', () => {
    const { data } = blobs({ rows: 160, columns: 140, k: 4 });
    const options = { computeLeftSingularVectors: false, computeRightSingularVectors: false };
    const { diagonal } = new SingularValueDecomposition(new Matrix(data).center('column'), options);
    expectClose(
      pca(data, { components: 3 }).variances,
      diagonal.slice(0, 3).map((value) => value ** 2 / 159),
    );
  });

  it.each([3, 9])('counts a weight as repeated rows, in %i columns', (columns) => {
    const { data } = blobs({ rows: 8, columns });
    const weights = data.map((_, i) => i % 3);
    expectClose(
      pca(data, { weights, components: 3 }).variances,
      pca(
        data.flatMap((row, i) => Array(weights[i]).fill(row)),
        { components: 3 },
      ).variances,
    );
  });

  it('gives orthonormal axes for wide rows that repeat', () => {
    const { data } = blobs({ rows: 4, columns: 31 });
    const axes = new Matrix(pca([...data, ...data, ...data]).axes);
    expectClose(axes.mmul(axes.transpose()).to2DArray(), Matrix.eye(12).to2DArray());
  });

  // Sines of whole frequencies are orthogonal, so the data is built from its own decomposition.
  it.each([
    ['of similar size', [5, 4, 3], 1],
    ['of very different size', [1e3, 1, 0.5], 1],
    ['beyond the range of float32', [5, 4, 3], 1e30],
  ])('finds the axes of a large matrix, with spreads %s', (_, spreads, unit) => {
    const [rows, columns] = [14_000, 384];
    const wave = (frequency, length) =>
      new Float64Array(length).map(
        (_, at) => Math.sin((2 * Math.PI * frequency * at) / length) / Math.sqrt(length / 2),
      );
    const data = new Float64Array(rows * columns).fill(7 * unit);
    for (const [a, spread] of spreads.entries()) {
      const [down, across] = [wave(a + 1, rows), wave(a + 1, columns)];
      for (let i = 0; i < rows; i++)
        for (let j = 0; j < columns; j++) data[i * columns + j] += unit * spread * down[i] * across[j];
    }
    const { variances, axes } = pca({ data, rows, columns }, { components: 3 });
    for (const [a, spread] of spreads.entries()) {
      expect((variances[a] * (rows - 1)) / (unit * spread) ** 2).toBeCloseTo(1, 8);
      const cosine = wave(a + 1, columns).reduce((sum, value, j) => sum + value * axes[a][j], 0);
      expect(Math.abs(cosine)).toBeCloseTo(1, 11);
    }
  });

  it.each([
    ['blobs', blobs({ rows: 520, columns: 510, k: 4, separation: 0.3 }).data],
    [
      'two rows, repeated',
      Array(260)
        .fill(blobs({ rows: 2, columns: 510 }).data)
        .flat(),
    ],
    ['equal variances', Matrix.eye(510).to2DArray()],
  ])('finds a few components of many by iteration as it finds them all: %s', (_, data) => {
    const few = pca(data, { components: 4 });
    const all = pca(data).variances;
    expectClose(
      few.variances.map((variance) => variance / all[0]),
      all.slice(0, 4).map((variance) => variance / all[0]),
    );
    const axes = new Matrix(few.axes);
    expectClose(axes.mmul(axes.transpose()).to2DArray(), Matrix.eye(4).to2DArray());
  });

  it('gives finite axes for equal rows', () => {
    const { axes, explained } = pca([
      [1, 2, 3],
      [1, 2, 3],
    ]);
    expect(axes.flat().every(Number.isFinite)).toBe(true);
    expect(explained).toEqual([0, 0]);
  });
});
