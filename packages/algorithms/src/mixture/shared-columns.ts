// A column that nearly always holds one value, such as a rare flag, has no spread in most clusters, so every start
// collapses. Such a column can still be given one Gaussian that all the components share.
import type { Points } from '@clusterlens/core';
import type { GroupMoments } from '@clusterlens/core-linalg';
import type { WeightedRows } from '../weighted-rows';
import { overallMoments } from './frame';
import type { Shape } from './shapes';

/** A column is nearly constant if this share of the rows have one value. */
const NEARLY_ALL = 0.9;

/** The columns in which nearly all rows have one value. */
export function nearlyConstantColumns({ points: { data, rows, columns }, weights }: WeightedRows): number[] {
  return [...Array(columns).keys()].filter((j) => {
    const totals = new Map<number, number>();
    let [total, most] = [0, 0];
    for (let row = 0; row < rows; row++) {
      const weight = weights?.[row] ?? 1;
      const sum = (totals.get(data[row * columns + j]) ?? 0) + weight;
      totals.set(data[row * columns + j], sum);
      most = Math.max(most, sum);
      total += weight;
    }
    return most >= NEARLY_ALL * total;
  });
}

/** The points with these columns set to 0, so that k-means passes them over. */
export function blanked(points: Points, columns: readonly number[]): Points {
  const data = points.data.slice();
  for (const j of columns) for (let at = j; at < data.length; at += points.columns) data[at] = 0;
  return { ...points, data };
}

/** `shape`, except that the `shared` columns are alike in all components and independent of every other column. */
export function sharing(shape: Shape, shared: readonly number[], rows: WeightedRows): Shape {
  const overall = overallMoments(rows, true);
  const d = rows.points.columns;
  const share = ({ means, covariances }: GroupMoments, c: number, j: number) => {
    means[c * d + j] = overall.means[j];
    for (let other = 0; other < d && !shape.isDiagonal; other++) {
      covariances[(c * d + j) * d + other] = covariances[(c * d + other) * d + j] = 0;
    }
    covariances[shape.isDiagonal ? c * d + j : (c * d + j) * d + j] = overall.covariances[j];
  };
  return {
    ...shape,
    // Each has a mean and a variance, in place of k means.
    parameters: (k) => shape.parameters(k, d - shared.length) + (2 - k) * shared.length,
    rowsEach: () => shape.rowsEach(d - shared.length),
    restrict(moments) {
      shape.restrict(moments);
      for (const c of moments.sizes.keys()) for (const j of shared) share(moments, c, j);
    },
  };
}
