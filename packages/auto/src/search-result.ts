// What a search of the sample gives, whichever evidence it goes by.
import type { ClusterAlgorithm, EncodedLabels, PlainClustering, Runner } from '@clusterlens/core';
import { adjustedRand } from '@clusterlens/extrinsic-metrics';

const MOST_OTHER_LEVELS = 3;
/** Of two levels, one has at least this many times the clusters of the other. */
const LEVEL_STEP = 1.3;

/** Labels from 0 to k − 1 for the rows of the sample. */
export type SamplePartition = Pick<EncodedLabels, 'labels' | 'k'>;

/** A partition that a search offers, and where it came from. */
export interface Proposal extends SamplePartition {
  readonly algorithm: ClusterAlgorithm;
  readonly title: string;
  /** The clusters that the algorithm made, before any were joined or divided. */
  readonly parts: number;
  /** The algorithm's fit to the sample, if the labels are its own. */
  readonly fit?: PlainClustering;
  /** What ranks it, from 0 to 1. */
  readonly score: number;
  /** Repeats its steps on some rows of the sample. */
  refit(rows: Int32Array, seed: number): Int32Array;
}

/** The evidence for any partition of the sample. */
export interface Assessment {
  /** On the scale of a proposal's score. */
  readonly score: number;
  /** How well it is expected to match the true groups, from 0 to 1. */
  readonly match: number;
  /** Whether a gap divides each cluster from the others. */
  readonly hasGaps: boolean;
  /** For each cluster, the depth of the valley at its weakest boundary, where valleys were measured. */
  readonly separations: (number | null)[];
  /** How much of the neighbour graph it cuts. */
  readonly cut: number;
}

/** What a search found. */
export interface SearchResult {
  /** Whether the boundaries of a partition rank it, or the agreement of several methods. */
  readonly evidence: 'boundaries' | 'agreement';
  /** The best first. */
  readonly proposals: readonly Proposal[];
  /** The first of them, unless the data is more likely one group. */
  readonly best?: Proposal;
  /** Coarser and finer partitions that have support of their own, the best supported first. */
  readonly levels: readonly Proposal[];
  /** The probability that the data has groups at all. */
  readonly grouped: number;
  assess(partition: SamplePartition): Assessment;
  /** The best partition into exactly `k` clusters, if any algorithm made so many. */
  bestAt(k: number, runner: Runner): Promise<Proposal | undefined>;
}

/** The first few of `supported` that differ in k, and have an adjusted Rand index below `alike` with each other. */
export function otherLevels(best: Proposal, supported: readonly Proposal[], alike: number): Proposal[] {
  const levels = [best];
  for (const next of supported) {
    const isNew = levels.every(
      ({ k, labels }) =>
        Math.max(k / next.k, next.k / k) >= LEVEL_STEP && adjustedRand(labels, next.labels) < alike,
    );
    if (isNew && next.k > 1 && levels.push(next) > MOST_OTHER_LEVELS) break;
  }
  return levels.slice(1);
}
