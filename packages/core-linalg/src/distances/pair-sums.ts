import type { Family, Input } from '@clusterlens/core';
import { passOverPairs } from './pair-pass';

/** Above this many clusters, their k × k sums are not kept. */
const MOST_CLUSTERS = 2000;

/** Sums of distances for one partition. A pair counts with the product of its rows' weights. */
export interface PairSums {
  /** For each row, the sum of its distances to its own cluster, each times the other row's weight. */
  own: Float64Array;
  /** For each row, the least mean distance to another cluster; Infinity if there is none. */
  nearest: Float64Array;
  /** That other cluster, or −1. */
  neighbour: Int32Array;
  /** Over the pairs within a cluster, each once. */
  withinSum: number;
  /** Over the pairs between clusters, each once. */
  betweenSum: number;
  /** Of the distances of all pairs, each once. */
  sumOfSquares: number;
  largestWithin: number;
  smallestBetween: number;
  /** k × k, from every row of one cluster to every row of another, so the diagonal counts each pair twice. */
  clusterSums: Float64Array | undefined;
}

/** A family statistic: `partition.family.use(pairSums)[partition.index]`. One pass serves every partition. */
export function pairSums(family: Family<Input>): PairSums[] {
  const { points, weights, partitions } = family;
  const results = partitions.map(({ k }) => ({
    own: new Float64Array(points.rows),
    nearest: new Float64Array(points.rows),
    neighbour: new Int32Array(points.rows),
    withinSum: 0,
    betweenSum: 0,
    clusterSums: k <= MOST_CLUSTERS ? new Float64Array(k * k) : undefined,
  }));

  const { sumOfSquares, extremes } = passOverPairs(family, (row, sums, start, stride) => {
    const weight = weights ? weights[row] : 1;
    for (let p = 0, at = start; p < partitions.length; at += partitions[p++].k * stride) {
      const { labels, k, sizes } = partitions[p];
      const result = results[p];
      const label = labels[row];
      let nearest = Infinity;
      let neighbour = -1;
      let between = 0;
      for (let c = 0; c < k; c++) {
        const sum = sums[at + c * stride];
        if (result.clusterSums) result.clusterSums[label * k + c] += weight * sum;
        if (c === label) continue;
        between += sum;
        if (sum / sizes[c] >= nearest) continue;
        nearest = sum / sizes[c];
        neighbour = c;
      }
      result.own[row] = sums[at + label * stride];
      result.nearest[row] = nearest;
      result.neighbour[row] = neighbour;
      result.withinSum += (weight * sums[at + label * stride]) / 2;
      result.betweenSum += (weight * between) / 2;
    }
  });
  return results.map((result, p) => ({ ...result, sumOfSquares, ...extremes[p] }));
}
