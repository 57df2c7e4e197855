import {
  checkOptions,
  createRandom,
  type Data,
  type Points,
  sumOf,
  toCoordinates,
  toRows,
  toWeights,
} from '@clusterlens/core';
import { Matrix, QrDecomposition } from 'ml-matrix';
import { centered } from './centered';
import { crossProduct, multiplyTransposed, transposed } from './products';
import { type Eigen, symmetricEigen } from './symmetric-eigen';

/** Principal components, the largest first. */
export interface PcaResult {
  center: number[];
  /** One unit vector per component. Its largest entry is positive. */
  axes: number[][];
  variances: number[];
  /** Each component's share of the total variance. */
  explained: number[];
  /** The rows on the axes. */
  scores: Points;
}

/** Subspace iteration follows this many vectors more than were asked for, which speeds it up. */
const SPARE = 10;
const ITERATIONS = 60;

const toMatrix = (points: Points) => new Matrix(toRows(points));

function fromRows(rows: number[][]): Points {
  const columns = rows[0].length;
  const data = new Float64Array(rows.length * columns);
  for (const [at, row] of rows.entries()) data.set(row, at * columns);
  return { data, rows: rows.length, columns };
}

const orthonormal = (vectors: Points): Points =>
  fromRows(new QrDecomposition(toMatrix(transposed(vectors))).orthogonalMatrix.transpose().to2DArray());

/** A full decomposition of 1,536 columns takes a minute, so a few leading vectors come from subspace iteration. */
function leadingEigen(symmetric: Points, count: number): Eigen {
  const { columns } = symmetric;
  const rows = count + SPARE;
  if (columns <= Math.max(128, 8 * rows)) return symmetricEigen(symmetric, count);
  const random = createRandom();
  let basis: Points = { data: new Float64Array(rows * columns).map(() => random.normal()), rows, columns };
  for (let i = 0; i < ITERATIONS; i++) basis = orthonormal(transposed(multiplyTransposed(symmetric, basis)));
  const { values, vectors } = symmetricEigen(
    multiplyTransposed(multiplyTransposed(basis, symmetric), basis),
    count,
  );
  return { values, vectors: multiplyTransposed(vectors, transposed(basis)) };
}

function principalAxes(points: Points, count: number): Eigen {
  if (points.rows >= points.columns) return leadingEigen(crossProduct(points), count);
  // With more columns than rows, the small matrix is that of the rows' dot products.
  const { values, vectors } = leadingEigen(multiplyTransposed(points, points), count);
  return { values, vectors: orthonormal(multiplyTransposed(vectors, transposed(points))) };
}

function withPositivePeak(axis: number[]): number[] {
  const peak = axis.reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a));
  return peak < 0 ? axis.map((value) => -value) : axis;
}

/** Principal component analysis of the centred, unscaled data. By default, all min(rows, columns) components. */
export function pca(data: Data, options?: { components?: number; weights?: ArrayLike<number> }): PcaResult {
  const spec = { type: 'integer', min: 1, description: 'How many components to keep' } as const;
  const { components = Infinity } = checkOptions('pca', { components: spec }, options, ['weights']);
  const input = toCoordinates(data, 'pca');
  const { rows, columns } = input;
  const weights = toWeights(options?.weights, rows, 'pca');
  const { points, center } = centered(input, weights);
  const weighted = weights
    ? points.data.map((x, at) => x * Math.sqrt(weights[Math.floor(at / columns)]))
    : points.data;
  const { values, vectors } = principalAxes(
    { data: weighted, rows, columns },
    Math.min(components, rows, columns),
  );
  const axes = toRows(vectors).map(withPositivePeak);
  const count = weights ? sumOf(weights) : rows;
  let total = 0;
  for (let at = 0; at < weighted.length; at++) total += weighted[at] * weighted[at];
  return {
    center,
    axes,
    variances: values.map((value) => Math.max(0, value) / (count > 1 ? count - 1 : count)),
    explained: values.map((value) => (total > 0 ? Math.max(0, value) / total : 0)),
    scores: multiplyTransposed(points, fromRows(axes)),
  };
}
