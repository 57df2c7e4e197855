import type { Points, Random, SparseRows } from '@clusterlens/core';
import { checkResult } from '@clusterlens/core/internal';
import { requireMemory } from '../wasm/workspace';
import { squaredLength } from './euclidean-form';
import { multiplySparse, sparseTransposed } from './products';
import { sparseEigen } from './sparse-eigen';

/** The leading part of a singular value decomposition. */
export interface TruncatedSvd {
  /** The largest first. */
  readonly singularValues: number[];
  /** The right singular vectors, as columns. The largest entry of each is positive. */
  readonly axes: Points;
}

/** A singular value's relative error is about the square of this. */
const TOLERANCE = 0.02;
/** Squares of singular values are computed, so one whose square is below this share of the total is rounding. */
const NEGLIGIBLE = 1e-12;

/** The first `count` columns, at unit length and with their largest entry positive. */
function unitColumns({ data: source, rows, columns }: Points, count: number): Points {
  const [squares, peaks] = [new Float64Array(count), new Float64Array(count)];
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < count; j++) {
      const value = source[i * columns + j];
      squares[j] += value * value;
      if (Math.abs(value) > Math.abs(peaks[j])) peaks[j] = value;
    }
  }
  const scales = squares.map((sum, j) => Math.sign(peaks[j]) / Math.sqrt(sum));
  const data = new Float64Array(rows * count);
  for (let i = 0; i < rows; i++)
    for (let j = 0; j < count; j++) data[i * count + j] = source[i * columns + j] * scales[j];
  return { data, rows, columns: count };
}

/** The `count` largest singular values of sparse rows, which are not centred, or all above 0 if there are fewer. */
export function truncatedSvd(sparse: SparseRows, count: number, random: Random): TruncatedSvd {
  checkResult('truncatedSvd', sparse, ['starts'], 'sparse rows, as toSparse gives them');
  const kept = Math.min(count, sparse.rows, sparse.columns);
  requireMemory(
    'truncatedSvd',
    16 * sparse.columns * kept,
    'Drop the rarest columns, or keep fewer dimensions.',
  );
  const norm = Math.sqrt(squaredLength(sparse.values)) || 1;
  const scaled = { ...sparse, values: sparse.values.map((value) => value / norm) };
  const flipped = sparseTransposed(scaled);
  // The eigenvectors of XᵀX and of XXᵀ give each other, so the smaller matrix is decomposed.
  const isWide = sparse.columns > sparse.rows;
  const [matrix, inner] = isWide ? [scaled, flipped] : [flipped, scaled];
  const { values, vectors } = sparseEigen(
    { matrix, inner, least: 0, count: kept, tolerance: TOLERANCE },
    random,
  );
  const singularValues = values.filter((value) => value > NEGLIGIBLE).map((value) => norm * Math.sqrt(value));
  const axes = isWide ? multiplySparse(flipped, vectors.data, vectors.columns) : vectors;
  return { singularValues, axes: unitColumns(axes, singularValues.length) };
}
