import { clusterMembers, type Partition, type SparseRows } from '@clusterlens/core';
import { multiplySparse, sparseDirections } from '@clusterlens/core-linalg/internal';
import type { OwnAndNearest } from './centroid-distances';

/** A cosine that is this close to 1 differs from it by rounding. */
const ROUNDING = 1e-13;

/**
 * Each row's sum of cosine distances to its own cluster, and its least mean distance to another. It needs no pairs:
 * the mean cosine with a cluster's rows is the dot product with the mean of their directions.
 */
export function sparseCosineSums({
  points,
  labels,
  k,
  sizes,
  weights,
}: Partition<SparseRows>): OwnAndNearest {
  const directions = sparseDirections(points);
  const { starts, indices, values } = directions;
  const own = new Float64Array(points.rows);
  const nearest = new Float64Array(points.rows).fill(Infinity);
  const mean = new Float64Array(directions.columns);
  for (const [cluster, members] of clusterMembers(labels, k).entries()) {
    mean.fill(0);
    for (const row of members) {
      const share = (weights ? weights[row] : 1) / sizes[cluster];
      for (let at = starts[row]; at < starts[row + 1]; at++) mean[indices[at]] += share * values[at];
    }
    const cosines = multiplySparse(directions, mean, 1).data;
    for (let row = 0; row < points.rows; row++) {
      const distance = cosines[row] > 1 - ROUNDING ? 0 : 1 - cosines[row];
      if (labels[row] === cluster) own[row] = distance * sizes[cluster];
      else nearest[row] = Math.min(nearest[row], distance);
    }
  }
  return { own, nearest };
}
