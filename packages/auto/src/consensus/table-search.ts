// Measurements of real things seldom leave clean gaps. Where the boundaries are in doubt, agreement has a say.
import { type Points, type Runner, sumOf } from '@clusterlens/core';
import { contingencyTable, standardize } from '@clusterlens/core-linalg';
import { adjustedRand } from '@clusterlens/extrinsic-metrics';
import { pcaTransform, yeoJohnson } from '@clusterlens/transforms';
import type { AnalysisContext } from '../context';
import { DEEP } from '../search/partition';
import { type BoundarySearch, searchByBoundaries } from '../search/search';
import { otherLevels, type SamplePartition, type SearchResult } from '../search-result';
import { clearMixture } from './clear-mixture';
import { climbLadders } from './ladders';
import { broadCommunities, localCommunities, plainKmeans, smoothedWard, tiedMixture } from './methods';
import { neighbourhoodsOf } from './neighbourhoods';
import { PRIORS } from './prior';
import { holdVote, levelsBeside } from './vote';

/** With fewer rows the methods agree on anything. */
const FEWEST_ROWS = 50;
const COMPONENTS = 20;
const MOST_K = 32;
/** The share of the score that a clear mixture decides, or else the boundaries where they expect a perfect match. */
const SHARES = { mixture: 0.8, boundaries: 0.4 };
/** From this score, the best partition by boundaries is not in doubt. */
const CONVINCING = 0.9;
const PROPOSALS_BY_BOUNDARIES = 12;
const SAME_BUT_EDGES = 0.9;
const NESTED = 0.95;
const SAME_LEVEL = 0.8;

/** A clear mixture, if the boundaries are in doubt. Otherwise it needs deep valleys, and no fewer clusters than they show. */
async function mixtureBeside({ best, isSure, assess }: BoundarySearch, sample: Points, runner: Runner) {
  const mixture = await clearMixture(sample, runner);
  if (!mixture || (best && !isSure && best.score < CONVINCING)) return mixture;
  const isDeep = assess(mixture).separations.every((depth) => (depth ?? 0) >= DEEP);
  return isDeep && mixture.k >= (best?.k ?? 1) ? mixture : undefined;
}

/** Whether a partition has more clusters than another, and joins next to no rows that the other divides. */
function refines(finer: SamplePartition, coarser: SamplePartition): boolean {
  const { cells } = contingencyTable(finer.labels, coarser.labels);
  const largest = new Float64Array(finer.k);
  for (const [at, row] of cells.rows.entries()) largest[row] = Math.max(largest[row], cells.counts[at]);
  return finer.k > coarser.k && sumOf(largest) >= NESTED * finer.labels.length;
}

/** Searches a table of several measurements. Its boundaries say whether there are groups at all. */
export async function searchTable(context: AnalysisContext, runner: Runner): Promise<SearchResult> {
  const { sample, kMax, seed } = context;
  const shapes = await searchByBoundaries(context, runner.stage('Trying algorithms', 0.75));
  const { best: first } = shapes;
  if (sample.rows < FEWEST_ROWS || (first && first.k > MOST_K)) return shapes;
  const mixture = await mixtureBeside(shapes, sample as Points, runner.stage('Fitting mixtures', 0));
  const anchor = mixture
    ? { labels: mixture.labels, share: SHARES.mixture }
    : first && { labels: first.labels, share: SHARES.boundaries * first.score };
  if (!anchor) return shapes;

  const straight = yeoJohnson(standardize(shapes.coordinates)).points;
  const { points } = pcaTransform(straight, { components: COMPONENTS, halfWhiten: true });
  const rows = neighbourhoodsOf({ points, isAngular: false }, seed);
  const methods = [broadCommunities(), localCommunities(), plainKmeans(2), smoothedWard(), tiedMixture()];
  const reach = { ...context, kMax: Math.min(kMax, MOST_K) };
  const ladders = await climbLadders(rows, methods, reach, runner.stage('Comparing methods', 0.25));
  const ballots = ladders.flatMap(({ rungs }) => rungs);
  const vote = holdVote(context, rows, ballots, PRIORS.table, anchor);
  const others = [...(mixture ? [mixture] : []), ...shapes.proposals.slice(0, PROPOSALS_BY_BOUNDARIES)];
  const ranked = vote.rank([...others, ...ballots]);
  const [best] = ranked;
  if (!best) return shapes;
  // No vote undoes a sure boundary, and a partition that differs only at its edges is best as its boundaries drew it.
  const stands =
    first &&
    ((shapes.isSure && !refines(best, first)) ||
      (best.k === first.k && adjustedRand(best.labels, first.labels) >= SAME_BUT_EDGES));
  const levels = first ? [...shapes.levels, first, best, ...levelsBeside(best, ranked)] : [];
  // Unless its gaps are sure, a partition is trusted no further than the methods agree on it.
  const assess: SearchResult['assess'] = (partition) => {
    const [boundaries, { score, match }] = [shapes.assess(partition), vote.assess(partition)];
    const trusted = stands && shapes.isSure ? boundaries.match : Math.min(boundaries.match, Math.sqrt(match));
    return { ...boundaries, match: trusted, ...(!stands && { score }) };
  };
  if (stands) return { ...shapes, assess, levels: otherLevels(first, levels, SAME_LEVEL) };
  return {
    ...{ evidence: 'agreement', proposals: ranked, best, grouped: first ? shapes.grouped : 1 },
    levels: otherLevels(best, levels, SAME_LEVEL),
    assess,
    bestAt: async (k, own) =>
      vote.mostAgreed([
        ...ladders.flatMap(({ at }) => at(k)),
        ...[(await shapes.bestAt(k, own)) ?? []].flat(),
      ]),
  };
}
