// From the scorer's numbers to an order of the candidates.
import type { Candidate } from './candidate';
import type { ReferencePanel } from './panel/reference-panel';
import {
  type BoundaryScorer,
  hasGaps,
  isSame,
  isSure,
  type MeasuredPartition,
  separationScore,
} from './partition';
import { candidateFeatures } from './scorer/candidate-features';
import { partitionFeatures } from './scorer/partition-features';
import { type CandidateScore, scoreCandidate, UNDIVIDED } from './scorer/scorer';

/** Matches within this share of the best are too close to call. */
const NEARLY = 0.95;
/** A candidate with this share of the best one's match is a rival. */
const RIVAL = 0.85;

/** A candidate, and what to expect of it. */
export type ScoredCandidate = Candidate & CandidateScore;

/** Scores any partition relative to the panel's candidates, so that no other algorithm can change a score. */
export function scorerOf({ graph }: BoundaryScorer, panel: ReferencePanel, references: readonly Candidate[]) {
  const { distinct, featuresOf } = candidateFeatures(graph, panel, references);
  const scoreAnew = (partition: MeasuredPartition) => ({
    partition,
    score: scoreCandidate(partition, featuresOf(partition)),
  });
  const known = distinct.map(scoreAnew);
  return (partition: MeasuredPartition): CandidateScore => {
    if (partition.k < 2) return UNDIVIDED;
    const found = known.find((entry) => isSame(entry.partition, partition));
    return (found ?? known[known.push(scoreAnew(partition)) - 1]).score;
  };
}

/** A small cluster hardly changes a match, so in a near tie the most clusters with sure boundaries take the lead. */
export function withSmallClustersFirst(ranked: ScoredCandidate[]): ScoredCandidate[] {
  const [top] = ranked;
  const [finest] = ranked
    .filter((scored) => scored.k > top.k && scored.match >= NEARLY * top.match && isSure(scored))
    .sort((a, b) => b.k - a.k);
  return finest ? [{ ...finest, match: top.match }, ...ranked.filter((scored) => scored !== finest)] : ranked;
}

/** By its match alone, the best partition at a given k would be the best of all with slivers cut off. */
export const meritAtFixedK = (scored: ScoredCandidate): number =>
  scored.match * separationScore(scored) * partitionFeatures(scored).balance;

/** The candidates with gaps at a k where the silhouette peaks, and then the rivals of the best. */
export function supportedLevels(ranked: readonly ScoredCandidate[], { kmeansFits }: ReferencePanel) {
  const peaks = kmeansFits
    .filter(({ silhouette }, at) =>
      [at - 1, at + 1].every((by) => !(kmeansFits[by]?.silhouette > silhouette)),
    )
    .sort((a, b) => b.silhouette - a.silhouette);
  const atPeaks = peaks.flatMap(({ k }) =>
    ranked
      .filter((scored) => scored.k === k && hasGaps(scored))
      .sort((a, b) => meritAtFixedK(b) - meritAtFixedK(a))
      .slice(0, 1),
  );
  const supported = [...atPeaks, ...ranked.filter(({ match }) => match >= RIVAL * ranked[0].match)];
  return supported.filter(({ k }, at) => k > 1 && supported.findIndex((other) => other.k === k) === at);
}
