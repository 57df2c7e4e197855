import { adjustedRand } from '@clusterlens/extrinsic-metrics';
import type { Analysis } from '../result';
import type { Proposal, SamplePartition, SearchResult } from '../search-result';

/** Below this many rows "no clusters" says little, and below twice as many not much. Topics need more, as texts share few words. */
export const enoughRows = (kind: Analysis['kind']): number => (kind === 'topics' ? 500 : 50);
/** The most probability of groups with which "no clusters" has each level of confidence. */
const MOST_GROUPED = { high: 0.2, moderate: 0.45 };
/** The least expected match for each level. */
const LEAST_MATCH = { high: 0.88, moderate: 0.7 };
/** The least mean Jaccard similarity of any cluster for each level. */
const LEAST_STEADY = { high: 0.85, moderate: 0.6 };
/** A partition with this adjusted Rand index is a proposal in all but its edges. */
const ALIKE = 0.8;

/** What the verdict on a partition is drawn from. */
interface Grounds extends Pick<Analysis, 'k' | 'kind'> {
  /** The partition of the sample, or the offered split. */
  readonly partition: SamplePartition;
  readonly search?: SearchResult;
  /** Left out for a level that was not resampled. */
  readonly stability?: Analysis['stability'];
}

type Verdict = Pick<Analysis, 'basis' | 'confidence'>;

const firstLevel = (isMet: (level: 'high' | 'moderate') => boolean) =>
  (['high', 'moderate'] as const).find(isMet) ?? 'low';

function confidenceInOneGroup(
  { grouped }: SearchResult,
  rows: number,
  enough: number,
): Analysis['confidence'] {
  const fewestRows = { high: 2 * enough, moderate: enough };
  return firstLevel((level) => rows >= fewestRows[level] && grouped <= MOST_GROUPED[level]);
}

/** That of the least steady cluster, but for one in twenty: among many, the smallest have few rows in a resample. */
const steadinessOf = (jaccards: readonly number[]) =>
  jaccards.toSorted((a, b) => a - b)[Math.floor(jaccards.length / 20)];

/** What the clusters rest on, and how far to trust them. Only the best supported partition can have high confidence. */
export function verdictOn({ k, kind, partition, search, stability }: Grounds): Verdict {
  const best = search?.best;
  if (k < 2 && search && !best)
    return {
      basis: 'none',
      confidence: confidenceInOneGroup(search, partition.labels.length, enoughRows(kind)),
    };
  if (k < 2 || !best) return { basis: 'none', confidence: 'low' };
  const isLike = (proposal: Proposal) =>
    k <= proposal.k && adjustedRand(proposal.labels, partition.labels) >= ALIKE;
  const isBest = isLike(best);
  const { hasGaps, score } = search.assess(partition);
  const isSupported = isBest || search.levels.some(isLike) || score >= LEAST_MATCH.moderate;
  const { match } = search.assess(isBest ? best : partition);
  const steadiness =
    stability === undefined ? LEAST_STEADY.moderate : steadinessOf(stability?.meanJaccard ?? [0]);
  const isMet = (level: 'high' | 'moderate') =>
    (level === 'high' ? isBest : isSupported) &&
    (match >= LEAST_MATCH[level] || (level === 'moderate' && hasGaps)) &&
    steadiness >= LEAST_STEADY[level];
  return { basis: hasGaps ? 'gaps' : isSupported ? 'mixture' : 'none', confidence: firstLevel(isMet) };
}
