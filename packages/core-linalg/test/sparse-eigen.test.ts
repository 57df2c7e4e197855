import { createRandom, toRows, toSparse } from '@clusterlens/core';
import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import { describe, expect, it } from 'vitest';
import { expectClose } from '#fixtures';
import { connectedComponents, truncatedSvd } from '../src';
import { graphSpectrum } from '../src/internal';

/** Separate rings of these sizes. A walk on a ring of n has the eigenvalues cos(2πj / n), most of them twice. */
function rings(...sizes) {
  const indices = sizes.flatMap((size, ring) => {
    const first = sizes.slice(0, ring).reduce((a, b) => a + b, 0);
    return Array.from({ length: size }, (_, i) => [
      first + ((i + 1) % size),
      first + ((i + size - 1) % size),
    ]).flat();
  });
  const size = indices.length / 2;
  const starts = new Int32Array(size + 1).map((_, i) => 2 * i);
  const graph = {
    size,
    starts,
    indices: Int32Array.from(indices),
    weights: new Float32Array(2 * size).fill(1),
  };
  const values = sizes.flatMap((n) => Array.from({ length: n }, (_, j) => Math.cos((2 * Math.PI * j) / n)));
  return { graph, values: values.sort((a, b) => b - a) };
}

function sparseMatrix(rows, columns, seed) {
  const random = createRandom(seed);
  return Array.from({ length: rows }, () =>
    Array.from({ length: columns }, (_, j) => (random.next() < 0.05 + 1 / (j + 1) ? random.next() : 0)),
  );
}

describe('graphSpectrum', () => {
  it.for([[5], [33], [501], [60, 60, 60], [200, 7, 90]])('finds every copy of an eigenvalue: %j', (sizes) => {
    const { graph, values: expected } = rings(...sizes);
    const count = Math.min(11, graph.size);
    const request = { count, tolerance: 1e-6, components: connectedComponents(graph) };
    const { values, vectors } = graphSpectrum(graph, request, createRandom());
    expect(request.components.k).toBe(sizes.length);
    expectClose(values, expected.slice(0, count));
    const columns = new Matrix(toRows(vectors));
    expectClose(columns.transpose().mmul(columns).mul(2).to1DArray(), Matrix.eye(count).to1DArray());
    for (const [node, row] of toRows(vectors).entries()) {
      const [left, right] = [0, 1].map((side) => columns.getRow(graph.indices[2 * node + side]));
      for (let j = 0; j < count; j++) expect((left[j] + right[j]) / 2).toBeCloseTo(values[j] * row[j], 6);
    }
  });
});

describe('truncatedSvd', () => {
  it.for([
    [150, 70, 10],
    [70, 150, 10],
    [9, 5, 5],
    [90, 61, 45],
  ])('agrees with the dense decomposition of %i x %i', ([rows, columns, count]) => {
    const dense = sparseMatrix(rows, columns, rows);
    const exact = new SingularValueDecomposition(dense, { autoTranspose: true });
    const { singularValues, axes } = truncatedSvd(toSparse(dense), count, createRandom());
    expectClose(singularValues, exact.diagonal.slice(0, Math.min(count, exact.rank)), 1e-3);
    const found = new Matrix(toRows(axes));
    const overlap = found.transpose().mmul(exact.rightSingularVectors);
    for (let j = 0; j < 3; j++) expect(Math.abs(overlap.get(j, j))).toBeCloseTo(1, 4);
  });

  it('stops at the rank', () => {
    const distinct = sparseMatrix(3, 80, 1);
    const dense = Array.from({ length: 120 }, (_, row) => distinct[row % 3]);
    const { diagonal } = new SingularValueDecomposition(dense);
    expectClose(truncatedSvd(toSparse(dense), 10, createRandom()).singularValues, diagonal.slice(0, 3), 1e-6);
  });

  it.for([1e-100, 1e100])('finds small singular values beside a huge one, in units of %d', (unit) => {
    const diagonal = Array.from({ length: 200 }, (_, i) => (i ? 0.9 ** i : 1e4));
    const { singularValues } = truncatedSvd(toSparse(Matrix.diag(diagonal).mul(unit)), 8, createRandom());
    expectClose(
      singularValues.map((value) => value / unit),
      diagonal.slice(0, 8),
      1e-3,
    );
  });
});
