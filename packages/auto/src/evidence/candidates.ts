import { adjustedRand } from '@clusterlens/extrinsic-metrics';
import type { Decision } from '../decide';
import type { CandidateEvidence } from '../result';
import type { Assessment, SamplePartition, SearchResult } from '../search-result';

/** The depth of the shallowest valley, if any was measured. */
export const weakestSeparation = ({ separations }: Assessment): number | null => {
  const depths = separations.filter((depth) => depth !== null);
  return depths.length > 0 ? Math.min(...depths) : null;
};

/** The answer, then the best partition of each other method that was tried. `partition` is the answer's. */
export function summarizeCandidates(
  { proposals, assess }: SearchResult,
  decision: Decision,
  partition: SamplePartition,
): CandidateEvidence[] {
  // A plain fit that stands for a proposal has the proposal's score.
  const answer =
    decision.isOffer || partition.k < 2
      ? undefined
      : { ...decision, ...partition, score: decision.proposal?.score ?? assess(partition).score };
  const entries = answer ? [answer, ...proposals] : [...proposals];
  return entries
    .filter(({ title }, at) => entries.findIndex((other) => other.title === title) === at)
    .map((entry) => ({
      algorithm: entry.algorithm.id,
      title: entry.title,
      parts: entry.parts,
      k: entry.k,
      separation: weakestSeparation(assess(entry)),
      score: entry.score,
      agreement: adjustedRand(entry.labels, partition.labels),
      chosen: entry === answer,
    }))
    .sort((a, b) => Number(b.chosen) - Number(a.chosen) || b.score - a.score);
}
