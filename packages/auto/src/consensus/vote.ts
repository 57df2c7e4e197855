// Ranks partitions by the agreement of several methods. What the three searches by agreement share.
import type { ClusterAlgorithm } from '@clusterlens/core';
import { adjustedRand } from '@clusterlens/extrinsic-metrics';
import type { AnalysisContext } from '../context';
import { otherLevels, type Proposal, type SearchResult } from '../search-result';
import { type Ballot, countBallots } from './agreement';
import { cutOf } from './cuts';
import { hasNoSlivers, type Rung } from './ladders';
import { broadGraph, localGraph, type Neighbourhoods } from './neighbourhoods';
import type { Prior } from './prior';

/** Another level needs this much agreement, and this share of the best partition's, and must be this unlike it. */
const LEVEL = { agreement: 0.6, share: 0.8, alike: 0.75 };

/** A proposal, and how far the other methods agree with it. */
export interface Voted extends Proposal {
  readonly agreement: number;
}

/** The count of some ballots. */
export interface Vote extends Pick<SearchResult, 'assess'> {
  /** Those of the rungs that may be the answer, the best first. */
  rank(rungs: readonly Rung[]): Voted[];
  /** The one of them that the methods agree on most. */
  mostAgreed(rungs: readonly Rung[]): Voted | undefined;
}

/** Counts the ballots. Likeness to an `anchor`, which other evidence favours, decides its `share` of a score. */
export function holdVote(
  { competition, kMax }: AnalysisContext,
  rows: Neighbourhoods,
  ballots: readonly Ballot[],
  prior: Prior,
  anchor?: { labels: Int32Array; share: number },
): Vote {
  const counted = countBallots(ballots, broadGraph(rows), prior);
  const graph = localGraph(rows);
  function supportOf(labels: Int32Array) {
    const { agreement, score } = counted(labels);
    const pull = anchor ? anchor.share * (adjustedRand(labels, anchor.labels) - score) : 0;
    return { agreement, score: score + pull };
  }
  const placeOf = ({ algorithm }: { algorithm: ClusterAlgorithm }) => competition.placeOf(algorithm);
  const voted = (rungs: readonly Rung[]) =>
    rungs.filter((rung) => placeOf(rung) >= 0).map((rung) => ({ ...rung, ...supportOf(rung.labels) }));
  return {
    // Of equal partitions, that of the algorithm that was registered last wins.
    rank: (rungs) =>
      voted(rungs.filter((rung) => rung.k > 1 && rung.k <= kMax && hasNoSlivers(rung))).sort(
        (a, b) => b.score - a.score || placeOf(b) - placeOf(a),
      ),
    mostAgreed: (rungs) => voted(rungs).sort((a, b) => b.agreement - a.agreement)[0],
    assess(partition) {
      const { agreement, score } = supportOf(partition.labels);
      const separations = Array<null>(partition.k).fill(null);
      // Methods that agree may still share a mistake.
      return { score, match: agreement ** 2, hasGaps: false, separations, cut: cutOf(graph, partition) };
    },
  };
}

/** The coarser and finer partitions on which the methods agree nearly as well as on the best. */
export const levelsBeside = (best: Voted, ranked: readonly Voted[]): Proposal[] =>
  otherLevels(
    best,
    ranked
      .filter(({ agreement }) => agreement >= Math.max(LEVEL.agreement, LEVEL.share * best.agreement))
      .sort((a, b) => b.agreement - a.agreement),
    LEVEL.alike,
  );
