// How much a partition weighs in the vote. Methods agree all too easily on tiny clumps, and on slices of one group.
import { clusterSizes } from '@clusterlens/core';
import type { WeightedGraph } from '@clusterlens/core-linalg';
import type { SamplePartition } from '../search-result';
import { meanConductance } from './cuts';

/** A weight is agreement ^ `agreement` × p ^ `together` × (1 − p) ^ `apart` ÷ e ^ (`leak` × conductance). */
export interface Prior {
  readonly agreement: number;
  /** With p the chance that two rows share a cluster. Below 0, it favours many clusters. */
  readonly together: number;
  readonly apart: number;
  readonly leak: number;
}

/** Each dimension of an embedding tends to hold a tight clump of its own, so topics lean to few clusters instead. */
export const PRIORS = {
  table: { agreement: 4, together: 0, apart: 0, leak: 12 },
  wide: { agreement: 6, together: -4, apart: 2, leak: 25 },
  topics: { agreement: 6, together: 2.4, apart: 10.5, leak: 0 },
} satisfies Record<string, Prior>;

/** The chance that two rows share a cluster. Its inverse is the effective number of clusters. */
export const chanceTogether = ({ labels, k }: SamplePartition): number =>
  clusterSizes(labels, k).reduce((sum, size) => sum + (size / labels.length) ** 2, 0);

/** What a partition weighs before any method agrees with it. */
export function plausibilityOf(partition: SamplePartition, graph: WeightedGraph, prior: Prior): number {
  const together = chanceTogether(partition);
  const leak = prior.leak && prior.leak * meanConductance(graph, partition);
  return together ** prior.together * (1 - together) ** prior.apart * Math.exp(-leak);
}
