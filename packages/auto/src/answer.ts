// From the proposals and what the caller fixed to one partition of the sample.
import {
  type ClusterAlgorithm,
  cellsOf,
  ImpossibleKError,
  type Input,
  NOISE,
  type PlainClustering,
  type Runner,
  rowOf,
} from '@clusterlens/core';
import { adjustedRand, matchClusters } from '@clusterlens/extrinsic-metrics';
import { suits } from './competition';
import type { AnalysisContext } from './context';
import { fitAll, isFit, range } from './fit';
import type { Proposal, SearchResult } from './search-result';

/** A plain fit stands for a proposal if it has this share of the rows of each cluster, and of all rows. */
const EACH_MATCH = 0.85;
const WHOLE_MATCH = 0.97;
/** Nor may it cut many more edges, as it would by taking a few rows across a gap. */
const LOOSER = 1.3;
/** Beyond this, a plain fit takes longer than the search and seldom finds every cluster. */
const MOST_PLAIN_K = 60;

/** A partition of the sample, and where it came from. */
export interface Answer {
  readonly algorithm: ClusterAlgorithm;
  readonly title: string;
  readonly labels: Int32Array;
  readonly k: number;
  /** The clusters that the algorithm was asked for. */
  readonly parts: number;
  /** The algorithm's fit to the sample, if the labels are its own. */
  readonly fit?: PlainClustering;
  /** The search's partition, which the labels are or stand for. */
  readonly proposal?: Proposal;
}

const answerOf = (algorithm: ClusterAlgorithm, fit: PlainClustering, title = algorithm.title): Answer => ({
  ...{ algorithm, title, fit },
  ...{ labels: fit.labels, k: fit.k, parts: fit.k },
});

/** One fit of the sample. */
export async function fitAnswer(
  { sample }: AnalysisContext,
  algorithm: ClusterAlgorithm,
  k: number,
  runner: Runner,
): Promise<Answer> {
  const [[fit]] = await fitAll(runner, sample, [{ algorithm, ks: [k] }]);
  if (!isFit(fit)) throw new ImpossibleKError(fit);
  return answerOf(algorithm, fit);
}

/** Whether two partitions differ only at their edges. */
function isSamePartition(a: Pick<Answer, 'labels' | 'k'>, b: Pick<Answer, 'labels' | 'k'>): boolean {
  if (a.k !== b.k) return false;
  const matches = matchClusters(a.labels, b.labels);
  const sizeOf = (labels: Int32Array, name: unknown) => labels.filter((label) => label === name).length;
  const isClose = matches.every(
    ({ truth, predicted, count }) =>
      count >= EACH_MATCH * Math.max(sizeOf(a.labels, truth), sizeOf(b.labels, predicted)),
  );
  return isClose && matches.reduce((sum, { count }) => sum + count, 0) >= WHOLE_MATCH * a.labels.length;
}

/** Whether each cluster has a row with no copy in another. Copies get one label in the end, which would empty the rest. */
export function hasOwnRows(sample: Input, { labels, k }: Proposal): boolean {
  const owners = new Map<string, number>();
  for (const [row, label] of labels.entries()) {
    const cells = rowOf(cellsOf(sample), row).join();
    owners.set(cells, (owners.get(cells) ?? label) === label ? label : NOISE);
  }
  return new Set([...owners.values()].filter((label) => label !== NOISE)).size === k;
}

/** The proposal, as one call of an algorithm if that finds the same clusters: it is easier to repeat and to apply. */
export async function simplest(
  { sample, kind, competition }: AnalysisContext,
  { assess, evidence }: SearchResult,
  proposal: Proposal,
  runner: Runner,
): Promise<Answer> {
  const { algorithm, title, labels, k, parts, fit: ownFit } = proposal;
  const { plain, runnable } = competition;
  const isOwn = ({ definition }: ClusterAlgorithm) => definition === algorithm.definition;
  async function callOf(called: ClusterAlgorithm | undefined, name?: string) {
    if (!called || called.findsK) return undefined;
    const fit = await competition.attempt(called, runner, async () => {
      const [[first]] = await fitAll(runner, sample, [{ algorithm: called, ks: [k] }]);
      return isFit(first) ? first : undefined;
    });
    const isAsGood =
      fit &&
      !fit.labels.includes(NOISE) &&
      isSamePartition(proposal, fit) &&
      assess(fit).cut <= LOOSER * assess(proposal).cut;
    return isAsGood ? answerOf(called, fit, name) : undefined;
  }
  const canRepeat =
    evidence === 'boundaries' && !(plain && isOwn(plain)) && runnable.some(isOwn) && suits(algorithm, sample);
  const direct =
    (k <= MOST_PLAIN_K && kind !== 'categories' ? await callOf(plain) : undefined) ??
    (ownFit && answerOf(algorithm, ownFit)) ??
    (await callOf(canRepeat ? algorithm.with({ distance: competition.distance }) : undefined, title));
  return { algorithm, title, labels, k, parts, ...direct, proposal };
}

/** The named algorithm's partition, with at least two clusters, that is most like the proposal. */
export async function closestFit(
  context: AnalysisContext,
  algorithm: ClusterAlgorithm,
  proposal: Proposal,
  runner: Runner,
): Promise<Answer> {
  const { sample, kMin, kMax } = context;
  const ks = range(Math.max(2, kMin, proposal.k - 3), Math.min(kMax, Math.max(kMin, proposal.k + 3)));
  const [fits] = await fitAll(runner, sample, [{ algorithm, ks }]);
  const likeness = (fit: PlainClustering) => adjustedRand(proposal.labels, fit.labels);
  const [closest] = fits.filter(isFit).sort((a, b) => likeness(b) - likeness(a));
  if (!closest) throw new ImpossibleKError(String(fits[0]));
  return answerOf(algorithm, closest);
}
