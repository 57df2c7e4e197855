import { adjustedRand } from '@clusterlens/extrinsic-metrics';
import type { Analysis } from '../result';
import { type MeasuredPartition, SURE_ODDS, weakestOf } from '../search/partition';
import { expectedMatch } from '../search/scorer/scorer';
import type { SearchResult } from '../search/search';

/** Below this many rows "no clusters" says little, and below twice as many not much. */
export const FEW_ROWS = 50;
/** The most probability of groups with which "no clusters" has each level of confidence. */
const MOST_GROUPED = { high: 0.2, moderate: 0.45 };
/** The least expected match for each level. */
const LEAST_MATCH = { high: 0.88, moderate: 0.7 };
/** The least mean Jaccard similarity of any cluster for each level. */
const LEAST_STEADY = { high: 0.85, moderate: 0.6 };
/** An answer with this adjusted Rand index is the best supported partition in all but its edges. */
const ALIKE = 0.8;
/** A valley this many standard errors deep is a gap. Clusters with fewer rows than this give none much depth. */
const GAP = { depth: 2, rows: 10 };

/** What the verdict on an answer is drawn from. */
interface Grounds extends Pick<Analysis, 'k' | 'stability'> {
  /** The answer's partition of the sample, or the offered split. */
  readonly partition?: MeasuredPartition;
  readonly search?: SearchResult;
}

type Verdict = Pick<Analysis, 'basis' | 'confidence'>;

const firstLevel = (isMet: (level: 'high' | 'moderate') => boolean) =>
  (['high', 'moderate'] as const).find(isMet) ?? 'low';

function confidenceInOneGroup({ boundaryScorer, candidates }: SearchResult): Analysis['confidence'] {
  const fewestRows = { high: 2 * FEW_ROWS, moderate: FEW_ROWS };
  const grouped = candidates[0]?.grouped ?? 0;
  return firstLevel(
    (level) => boundaryScorer.graph.points.rows >= fewestRows[level] && grouped <= MOST_GROUPED[level],
  );
}

/** What the clusters rest on, and how far to trust the answer. */
export function verdictOn({ k, partition, search, stability }: Grounds): Verdict {
  const best = search?.best;
  if (k < 2 && search && !best) return { basis: 'none', confidence: confidenceInOneGroup(search) };
  if (k < 2 || !partition || !best) return { basis: 'none', confidence: 'low' };
  const { odds, separation } = weakestOf(partition) ?? { odds: -Infinity, separation: 0 };
  const isSparse = partition.labels.length < GAP.rows * partition.k;
  const hasGaps = odds >= SURE_ODDS || (odds >= 0 && (isSparse || separation >= GAP.depth));
  const isBest = k <= best.k && adjustedRand(best.labels, partition.labels) >= ALIKE;
  const steadiness = Math.min(...(stability?.meanJaccard ?? [0]));
  return {
    basis: hasGaps ? 'gaps' : isBest ? 'mixture' : 'none',
    confidence: firstLevel(
      (level) => isBest && expectedMatch(best) >= LEAST_MATCH[level] && steadiness >= LEAST_STEADY[level],
    ),
  };
}
