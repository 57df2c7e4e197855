// How much of a neighbour graph a partition cuts.
import { sumOf } from '@clusterlens/core';
import type { WeightedGraph } from '@clusterlens/core-linalg';
import { meanOf } from '../search/summaries';
import type { SamplePartition } from '../search-result';

/** For each cluster, the weight of its edges, and of those that leave it. */
function edgeWeights({ size, starts, indices, weights }: WeightedGraph, { labels, k }: SamplePartition) {
  const [volumes, leaving] = [new Float64Array(k), new Float64Array(k)];
  for (let row = 0; row < size; row++) {
    const label = labels[row];
    for (let edge = starts[row]; edge < starts[row + 1]; edge++) {
      volumes[label] += weights[edge];
      if (label !== labels[indices[edge]]) leaving[label] += weights[edge];
    }
  }
  return { volumes, leaving };
}

/** The share of the graph's weight that lies between clusters. */
export function cutOf(graph: WeightedGraph, partition: SamplePartition): number {
  const { volumes, leaving } = edgeWeights(graph, partition);
  return sumOf(leaving) / sumOf(volumes);
}

/** The share of a cluster's edges that leave it, beside what random labels would give, on average over the clusters. */
export function meanConductance(graph: WeightedGraph, partition: SamplePartition): number {
  const { volumes, leaving } = edgeWeights(graph, partition);
  const total = sumOf(volumes);
  return meanOf(volumes, (volume, cluster) => leaving[cluster] / (volume * (1 - volume / total)));
}
