import { type Input, isDense, isSparse, type Partition, type SparseRows } from '@clusterlens/core';
import { isAngular } from '@clusterlens/core-linalg';
import { type OwnAndNearest, offsetSquares } from './centroid-distances';
import { requireClusters } from './counts';
import { sumsOfSquares } from './moments';
import { pairSumsOf } from './pairs';
import { sparseCosineSums } from './sparse-cosines';

/** Unit rows that point the same way still differ by rounding, but by less than this when squared. */
const SAME_DIRECTION = 1e-29;

/** Whether the distance is a multiple of the squared Euclidean distance in the coordinates of the centroids. */
export const isSquared = (partition: Partition<Input>): partition is Partition =>
  isDense(partition.points) && (isAngular(partition.distance) || partition.distance === 'squaredEuclidean');

/** Needs no pairs: the mean squared distance to a cluster is that to its centroid, plus its variance. */
function squaredSums(partition: Partition): OwnAndNearest {
  const { labels, sizes } = partition;
  const variances = Float64Array.from(
    partition.use(sumsOfSquares).withinByCluster,
    (sum, c) => sum / sizes[c],
  );
  const sums = offsetSquares(partition, variances);
  for (let row = 0; row < labels.length; row++) sums.own[row] *= sizes[labels[row]];
  return sums;
}

function sumsFor(partition: Partition<Input>): OwnAndNearest {
  if (isSparse(partition.points) && partition.distance === 'cosine')
    return sparseCosineSums(partition as Partition<SparseRows>);
  return isSquared(partition) ? squaredSums(partition) : pairSumsOf(partition);
}

/** (b − a) / max(a, b) for each row, and 0 for a row that is alone in its cluster. */
export function widthsFrom(
  partition: Partition<Input>,
  a: (row: number, others: number) => number,
  b: Float64Array,
): Float64Array {
  const { labels, sizes, weights } = partition;
  const zero = isAngular(partition.distance) ? SAME_DIRECTION : 0;
  return b.map((nearest, row) => {
    // A row leaves out one copy of itself, or all of itself if it weighs less than one.
    const others = sizes[labels[row]] - (weights ? Math.min(weights[row], 1) : 1);
    const own = others > 0 ? a(row, others) : nearest;
    const larger = Math.max(own, nearest);
    return larger > zero ? (nearest - own) / larger : 0;
  });
}

/** Each row's silhouette width. */
export function widths(partition: Partition<Input>): Float64Array {
  requireClusters(partition);
  const { own, nearest } = sumsFor(partition);
  return widthsFrom(partition, (row, others) => own[row] / others, nearest);
}
