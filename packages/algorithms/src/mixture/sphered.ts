// k-means cuts long, parallel clusters across. Measured against the spread within clusters they are round, and the gaps
// between neighbouring rows show that spread before any cluster is known (Art, Gnanadesikan & Kettenring 1982).
import type { Points } from '@clusterlens/core';
import { centered, crossProduct, multiplyTransposed, nearestNeighbours } from '@clusterlens/core-linalg';
import { CholeskyDecomposition, inverse, Matrix } from 'ml-matrix';

/** Each row's gaps to this many others are taken. */
export const NEIGHBOURS = 5;
const ROUNDS = 6;
/** Keeps a column in which all neighbours tie from being stretched without bound, as a share of the mean variance. */
const RIDGE = 1e-4;

/** The linear map after which `gaps` spread equally in every direction. */
function sphering(gaps: Points): Matrix {
  const d = gaps.columns;
  const scatter = Matrix.from1DArray(d, d, crossProduct(gaps).data).div(gaps.rows);
  const ridge = Matrix.eye(d, d, (RIDGE * scatter.trace()) / d || 1);
  return inverse(new CholeskyDecomposition(scatter.add(ridge)).lowerTriangularMatrix);
}

function neighbourGaps(points: Points): Points {
  const { data: source, columns } = points;
  const { rows: others } = nearestNeighbours(points, NEIGHBOURS, 'euclidean');
  const data = new Float64Array(others.length * columns);
  for (let pair = 0, at = 0; pair < others.length; pair++) {
    const own = Math.floor(pair / NEIGHBOURS) * columns;
    for (let j = 0; j < columns; j++) data[at++] = source[own + j] - source[others[pair] * columns + j];
  }
  return { data, rows: others.length, columns };
}

/** Learns from a sample the change of coordinates that makes its clusters round, if they are of one shape. */
export function spheringWithinClusters(sample: Points): (points: Points) => Points {
  const { columns } = sample;
  let map = sphering(centered(sample).points);
  const apply = (points: Points) =>
    multiplyTransposed(points, { data: Float64Array.from(map.to1DArray()), rows: columns, columns });
  for (let round = 0; round < ROUNDS; round++) map = sphering(neighbourGaps(apply(sample))).mmul(map);
  return apply;
}
