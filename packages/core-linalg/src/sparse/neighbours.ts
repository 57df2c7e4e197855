import { type Distance, type Input, indicesBelow } from '@clusterlens/core';
import { sparseNeighboursKernels } from '../generated/sparse-neighbours';
import type { Neighbours } from '../neighbours/neighbour-lists';
import { inParallel } from '../threads/in-parallel';
import { threadCount } from '../threads/settings';
import { withWorkspace } from '../wasm/workspace';
import { squaredLengths } from './euclidean-form';
import { sparseDistance } from './measure';
import { sparseTransposed } from './products';
import { SparseMatrix } from './sparse-operator';

/**
 * The `count` nearest other rows of each row, or the nearest rows of each of `queries`.
 * It is exact, and its time grows with the pairs of rows that share a column.
 */
export function sparseNeighbours(
  input: Input,
  count: number,
  distance: Distance,
  queries?: Input,
): Neighbours {
  const { formOf, fromSquared } = sparseDistance(distance);
  const points = formOf(input);
  const asking = queries ? formOf(queries) : points;
  const index = sparseTransposed(points);
  const norms = squaredLengths(points);
  const byLength = indicesBelow(points.rows).sort((a, b) => norms[a] - norms[b]);
  const meetings = asking.indices.reduce(
    (sum, column) => sum + index.starts[column + 1] - index.starts[column],
    0,
  );
  return withWorkspace('nearestNeighbours', (space) => {
    const rows = space.reserve(Int32Array, asking.rows * count);
    const squares = space.reserve(Float64Array, rows.length).fill(Infinity);
    inParallel(
      sparseNeighboursKernels().findNearest,
      { count: asking.rows, grain: 64, work: 20 * meetings },
      new SparseMatrix(space, asking).address,
      space.copy(Float64Array, squaredLengths(asking)).byteOffset,
      new SparseMatrix(space, index).address,
      space.copy(Float64Array, norms).byteOffset,
      space.copy(Int32Array, byLength).byteOffset,
      points.rows,
      count,
      Number(!queries),
      rows.byteOffset,
      squares.byteOffset,
      space.f64(threadCount() * (2 * points.rows + 8)).byteOffset,
    );
    return { rows: rows.slice(), distances: squares.map(fromSquared) };
  });
}
