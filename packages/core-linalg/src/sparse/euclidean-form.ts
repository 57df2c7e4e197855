import type { SparseRows } from '@clusterlens/core';
import { checkResult } from '@clusterlens/core/internal';

/** The sum of the squares of `values` from `from` up to `to`. */
export function squaredLength(values: Float64Array, from = 0, to = values.length): number {
  let squares = 0;
  for (let at = from; at < to; at++) squares += values[at] * values[at];
  return squares;
}

/** The squared length of each row. */
export function squaredLengths({ rows, starts, values }: SparseRows): Float64Array {
  return new Float64Array(rows).map((_, row) => squaredLength(values, starts[row], starts[row + 1]));
}

/** The rows at unit length. A row of zeros stays as it is. */
export function sparseUnitRows(matrix: SparseRows): SparseRows {
  checkResult('sparseUnitRows', matrix, ['starts'], 'sparse rows, as toSparse gives them');
  const { rows, starts } = matrix;
  const values = matrix.values.slice();
  const lengths = squaredLengths(matrix).map(Math.sqrt);
  for (let row = 0; row < rows; row++)
    for (let at = starts[row]; at < starts[row + 1]; at++) values[at] /= lengths[row] || 1;
  return { ...matrix, values };
}

/**
 * Unit rows whose squared Euclidean distance is twice the cosine distance. Empty rows are common here, as texts without
 * a known word are, so they get a last column of their own: they are at 0 from each other and at 1 from the rest.
 */
export function sparseDirections(matrix: SparseRows): SparseRows {
  checkResult('sparseDirections', matrix, ['starts'], 'sparse rows, as toSparse gives them');
  const { rows, columns } = matrix;
  const lengths = squaredLengths(matrix).map(Math.sqrt);
  const starts = new Int32Array(rows + 1);
  const [indices, values] = [
    new Int32Array(matrix.values.length + rows),
    new Float64Array(matrix.values.length + rows),
  ];
  let end = 0;
  for (let row = 0; row < rows; row++) {
    for (let at = matrix.starts[row]; lengths[row] > 0 && at < matrix.starts[row + 1]; at++) {
      indices[end] = matrix.indices[at];
      values[end++] = matrix.values[at] / lengths[row];
    }
    if (lengths[row] === 0) [indices[end], values[end++]] = [columns, 1];
    starts[row + 1] = end;
  }
  return {
    rows,
    columns: columns + 1,
    starts,
    indices: indices.subarray(0, end),
    values: values.subarray(0, end),
  };
}
