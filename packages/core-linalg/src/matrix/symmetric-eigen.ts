import { type Points, toRows } from '@clusterlens/core';
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { scaleFor } from './centered';

/** Eigenvalues, the largest first, with their unit vectors. */
export interface Eigen {
  values: number[];
  /** One per row. */
  vectors: Points;
}

/** The `count` largest eigenvalues of a dense symmetric matrix. */
export function symmetricEigen(symmetric: Points, count: number): Eigen {
  // The decomposition squares its entries, so they are brought near 1 first.
  const matrix = new Matrix(toRows(symmetric));
  const scale = scaleFor(Math.max(matrix.max(), -matrix.min()));
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(matrix.mul(scale), {
    assumeSymmetric: true,
  });
  const order = [...realEigenvalues.keys()]
    .sort((a, b) => realEigenvalues[b] - realEigenvalues[a])
    .slice(0, count);
  const data = Float64Array.from(order.flatMap((i) => eigenvectorMatrix.getColumn(i)));
  return {
    values: order.map((i) => realEigenvalues[i] / scale),
    vectors: { data, rows: order.length, columns: symmetric.columns },
  };
}
