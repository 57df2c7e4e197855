import { adjustedRand } from '@clusterlens/extrinsic-metrics';
import type { Decision } from '../decide';
import type { CandidateEvidence } from '../result';
import type { Candidate } from '../search/candidate';
import { type MeasuredPartition, weakestOf } from '../search/partition';
import { type CandidateScore, expectedMatch } from '../search/scorer/scorer';
import type { SearchResult } from '../search/search';

type Entry = MeasuredPartition & CandidateScore & Pick<Candidate, 'algorithm' | 'title' | 'parts'>;

/** The answer, then the best partition of each other method that was tried. `partition` measures the decision. */
export function summarizeCandidates(
  { candidates, scoreOf }: SearchResult,
  decision: Decision,
  partition: MeasuredPartition,
): CandidateEvidence[] {
  const answer =
    decision.isOffer || partition.k < 2
      ? undefined
      : { ...decision, ...partition, ...scoreOf(partition.labels) };
  const entries: Entry[] = answer ? [answer, ...candidates] : [...candidates];
  const labels = answer?.labels ?? new Int32Array(partition.labels.length);
  return entries
    .filter(({ title }, at) => entries.findIndex((other) => other.title === title) === at)
    .map((entry) => ({
      algorithm: entry.algorithm.id,
      title: entry.title,
      parts: entry.parts,
      k: entry.k,
      separation: weakestOf(entry)?.separation ?? null,
      score: expectedMatch(entry),
      agreement: adjustedRand(entry.labels, labels),
      chosen: entry === answer,
    }))
    .sort((a, b) => Number(b.chosen) - Number(a.chosen) || b.score - a.score);
}
