// How far independent methods agree on a partition.
import type { WeightedGraph } from '@clusterlens/core-linalg';
import { adjustedRand } from '@clusterlens/extrinsic-metrics';
import { meanOf } from '../search/summaries';
import type { SamplePartition } from '../search-result';
import { type Prior, plausibilityOf } from './prior';

/** A partition, and the title of the method that made it. */
export interface Ballot extends SamplePartition {
  readonly title: string;
}

/** What the ballots say of a partition. */
export interface Support {
  /** The mean, over the other methods, of the adjusted Rand index with their closest partition. */
  readonly agreement: number;
  /** Its mean adjusted Rand index with the ballots, each weighted by its own agreement and the prior. */
  readonly score: number;
}

/** Counts the ballots, and returns the support for any partition of the same rows. */
export function countBallots(ballots: readonly Ballot[], graph: WeightedGraph, prior: Prior) {
  const methods = [...new Set(ballots.map(({ title }) => title))];
  const matches = ballots.map(() => ballots.map(() => 1));
  for (const [i, { labels }] of ballots.entries()) {
    for (let j = 0; j < i; j++) matches[i][j] = matches[j][i] = adjustedRand(labels, ballots[j].labels);
  }
  const agreementOf = (match: number[], own?: string) =>
    meanOf(
      methods
        .filter((method) => method !== own)
        .map((method) => Math.max(0, ...match.filter((_, at) => ballots[at].title === method))),
    );
  const weights = ballots.map(
    (ballot, at) =>
      agreementOf(matches[at], ballot.title) ** prior.agreement * plausibilityOf(ballot, graph, prior),
  );
  return (labels: Int32Array): Support => {
    const own = ballots.findIndex((ballot) => ballot.labels === labels);
    const match = matches[own] ?? ballots.map((ballot) => adjustedRand(labels, ballot.labels));
    // Whatever made a partition, the method that comes closest to it is no independent witness.
    const closest = ballots[own] ?? ballots[match.indexOf(Math.max(...match))];
    return {
      agreement: agreementOf(match, closest?.title),
      score: Math.max(0, meanOf(weights, (weight, at) => weight * match[at]) / meanOf(weights) || 0),
    };
  };
}
