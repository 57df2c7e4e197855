import type { Points, SparseRows } from '@clusterlens/core';
import { checkResult } from '@clusterlens/core/internal';

/** Rows become columns. Read the other way, it is an inverted index: for each column, the rows that have it. */
export function sparseTransposed(matrix: SparseRows): SparseRows {
  const { rows, columns } = matrix;
  const starts = new Int32Array(columns + 1);
  for (let at = 0; at < matrix.indices.length; at++) starts[matrix.indices[at]]++;
  for (let column = 1; column <= columns; column++) starts[column] += starts[column - 1];
  const indices = new Int32Array(matrix.indices.length);
  const values = new Float64Array(indices.length);
  for (let row = rows - 1; row >= 0; row--) {
    for (let at = matrix.starts[row]; at < matrix.starts[row + 1]; at++) {
      const slot = --starts[matrix.indices[at]];
      indices[slot] = row;
      values[slot] = matrix.values[at];
    }
  }
  return { rows: columns, columns: rows, starts, indices, values };
}

/** The product of sparse rows with a dense matrix of `columns` columns, which is row-major. */
export function multiplySparse(sparse: SparseRows, dense: ArrayLike<number>, columns: number): Points {
  checkResult('multiplySparse', sparse, ['starts'], 'sparse rows, as toSparse gives them');
  const { rows, starts, indices, values } = sparse;
  const data = new Float64Array(rows * columns);
  for (let row = 0, to = 0; row < rows; row++, to += columns) {
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      const value = values[at];
      for (let j = 0, from = indices[at] * columns; j < columns; j++) data[to + j] += value * dense[from + j];
    }
  }
  return { data, rows, columns };
}
