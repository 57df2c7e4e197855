import { clusterSizes, type Input, NotDefinedError, type Partition, sumOf } from '@clusterlens/core';
import { type PairSums, pairSums } from '@clusterlens/core-linalg';
import { requireClusters } from './counts';

/** This partition's share of the one pass over all pairs. */
export const pairSumsOf = ({ family, index }: Partition<Input>): PairSums => family.use(pairSums)[index];

/** The pairs of rows, by whether a cluster holds both. */
interface PairMeans {
  readonly withinPairs: number;
  readonly betweenPairs: number;
  readonly pairs: number;
  readonly withinMean: number;
  readonly betweenMean: number;
  readonly mean: number;
}

/** The pairs in each cluster. The copies of a row pair with each other, but no row pairs with itself. */
export function pairsByCluster({ labels, k, sizes, weights }: Partition<Input>): number[] {
  const selfWeights = weights?.map((weight) => weight * Math.min(weight, 1));
  const withSelf = selfWeights ? clusterSizes(labels, k, selfWeights) : sizes;
  return sizes.map((size, cluster) => (size * size - withSelf[cluster]) / 2);
}

/** The number and mean distance of the pairs within and between clusters. */
export function pairMeans(partition: Partition<Input>): PairMeans {
  requireClusters(partition);
  const { withinSum, betweenSum } = pairSumsOf(partition);
  if (withinSum + betweenSum === 0) throw new NotDefinedError('all rows are equal');
  const withinPairs = sumOf(pairsByCluster(partition));
  const betweenPairs = sumOf(partition.sizes.map((size) => size * (partition.total - size))) / 2;
  const pairs = withinPairs + betweenPairs;
  return {
    withinPairs,
    betweenPairs,
    pairs,
    withinMean: withinSum / withinPairs,
    betweenMean: betweenSum / betweenPairs,
    mean: (withinSum + betweenSum) / pairs,
  };
}

/** The standard deviation of the distances, with the number of pairs as denominator. */
export function distanceSpread(partition: Partition<Input>): number {
  const { pairs, mean } = partition.use(pairMeans);
  const variance = pairSumsOf(partition).sumOfSquares / pairs - mean * mean;
  if (variance <= 1e-13 * mean * mean) throw new NotDefinedError('all distances are equal');
  return Math.sqrt(variance);
}
