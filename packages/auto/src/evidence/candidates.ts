import { adjustedRand } from '@clusterlens/extrinsic-metrics';
import type { Decision } from '../decide';
import type { CandidateEvidence } from '../result';
import type { Candidate } from '../search/candidate';
import { expectedMatch, type Rating } from '../search/choice/rating';
import { type Division, weakestOf } from '../search/division';
import type { Findings } from '../search/search';

type Entry = Division & Rating & Pick<Candidate, 'algorithm' | 'title' | 'parts'>;

/** The answer, then the best partition of each other method that was tried. `division` measures the decision. */
export function summarizeCandidates(
  { candidates, rate }: Findings,
  decision: Decision,
  division: Division,
): CandidateEvidence[] {
  const answer =
    decision.isOffer || division.k < 2 ? undefined : { ...decision, ...division, ...rate(division.labels) };
  const entries: Entry[] = answer ? [answer, ...candidates] : [...candidates];
  const labels = answer?.labels ?? new Int32Array(division.labels.length);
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
