import type { FloatRows, Points } from '@clusterlens/core';
import { leadingEigen, traceOf } from './leading-eigen';
import { orthonormalize } from './orthonormalize';
import { crossProduct, multiplyTransposed, transposed } from './products';
import type { Centering } from './strips';
import type { Eigen } from './symmetric-eigen';

/** The leading eigenvectors of the scatter matrix, with the sum of squares along each and in all. */
export interface PrincipalAxes extends Eigen {
  total: number;
  /** The sums of squares have only about 7 digits. Measured along the axes, they have them all. */
  isRough?: boolean;
}

/** From this many multiplications, a few leading axes come from float32 products. */
const LARGE = 2e9;
/** An axis with less than this share of the first one's variance would lose digits to that one's rounding. */
const FAINT = 1e-3;

const decomposed = (products: Points, count: number): PrincipalAxes => ({
  ...leadingEigen(products, count),
  total: traceOf(products),
});

/** The axes from float32 products, unless the values leave that range or an axis is too faint. */
function roughAxes(points: FloatRows, centering: Centering, count: number): PrincipalAxes | undefined {
  const scatter = crossProduct(points, centering, true);
  const meanSquare = traceOf(scatter) / points.data.length;
  if (!(meanSquare > 1e-24 && meanSquare < 1e24)) return undefined;
  const axes = decomposed(scatter, count);
  return axes.values[count - 1] > FAINT * axes.values[0] ? { ...axes, isRough: true } : undefined;
}

/** With more columns than rows, the small matrix is that of the rows' dot products, and an axis is a sum of rows. */
function wideAxes(points: FloatRows, { offsets, weights }: Centering, count: number): PrincipalAxes {
  const { rows, columns } = points;
  const byColumn = transposed(points);
  const { data } = byColumn;
  const roots = weights?.map(Math.sqrt);
  for (let j = 0, at = 0; j < columns; j++) {
    const [first, offset] = offsets ? [data[at], offsets[j]] : [0, 0];
    for (let i = 0; i < rows; i++, at++) data[at] = (data[at] - first - offset) * (roots ? roots[i] : 1);
  }
  const { values, vectors, total } = decomposed(crossProduct(byColumn), count);
  const clear = values.filter((value) => value > FAINT * values[0]).length;
  return { values, total, vectors: orthonormalize(transposed(multiplyTransposed(byColumn, vectors)), clear) };
}

/** The first `count` principal axes, found in the smaller of the two dimensions. */
export function principalAxes(points: FloatRows, centering: Centering, count: number): PrincipalAxes {
  const { rows, columns } = points;
  if (rows < columns) return wideAxes(points, centering, count);
  const mayBeRough = rows * columns * columns >= LARGE && count <= columns / 4;
  const rough = mayBeRough ? roughAxes(points, centering, count) : undefined;
  return rough ?? decomposed(crossProduct(points, centering), count);
}
