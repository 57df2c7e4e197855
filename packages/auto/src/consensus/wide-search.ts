// Images, genes, embeddings and texts. No boundary shows in so many dimensions, so agreement alone decides.
import { type ClusterAlgorithm, type Points, type Runner, takeRows } from '@clusterlens/core';
import { centered, findNeighbourGraph } from '@clusterlens/core-linalg';
import { pcaTransform } from '@clusterlens/transforms';
import { likelyKs } from '../challengers';
import type { AnalysisContext } from '../context';
import { COMPONENTS } from '../preparation/data-kind';
import type { SearchResult } from '../search-result';
import { challengerRungs } from './challenger-rungs';
import { probabilityOfGroups } from './graph-gap';
import { dividedBy, islandsOf } from './islands';
import { climbLadders, type Rung } from './ladders';
import {
  broadCommunities,
  leading,
  localCommunities,
  plainKmeans,
  smoothedKmeans,
  smoothedWard,
} from './methods';
import { directionsOf, neighbourhoodsOf } from './neighbourhoods';
import { chanceTogether, PRIORS } from './prior';
import { holdVote, levelsBeside, type Voted } from './vote';

const ISLAND_NEIGHBOURS = 15;
/** Islands are the answer if the vote's effective number of clusters is at most this many times theirs. */
const NO_FINER = 1.25;
const MANY_ISLANDS = 20;
const MATCH_OF_ISLANDS = 0.95;

/** The sample in few enough dimensions, around its mean. */
function spaceOf({ sample, kind }: AnalysisContext): Points {
  const points = sample as Points;
  if (kind === 'topics') return centered(leading(directionsOf(points), COMPONENTS.topics)).points;
  // The automatic transforms have done this already.
  if (points.columns <= COMPONENTS.wide) return centered(points).points;
  return pcaTransform(points, { components: COMPONENTS.wide, halfWhiten: true }).points;
}

/** Searches wide rows. */
export async function searchWideRows(context: AnalysisContext, runner: Runner): Promise<SearchResult> {
  const { kind, kMax, random, seed } = context;
  const isTopics = kind === 'topics';
  await runner.stage('Finding neighbours', 0.1).pause(0);
  const space = spaceOf(context);
  const rows = neighbourhoodsOf({ points: directionsOf(space), isAngular: true }, seed);
  // Rows around the mean point in all directions, so gaps between measurements are sought before that is taken.
  const islandsIn = (points: Points) =>
    islandsOf(findNeighbourGraph(points, { neighbours: ISLAND_NEIGHBOURS, distance: 'euclidean', seed }));
  const islands = isTopics ? islandsOf(rows.nearest) : islandsIn(space);
  const hasIslands = islands.k > 1 && islands.k <= kMax;
  const methods = [broadCommunities(), localCommunities(), smoothedWard()];
  // k-means is slow with so many clusters, and has nothing to add where gaps already divide them.
  if (!hasIslands || chanceTogether(islands) > 1 / MANY_ISLANDS)
    methods.push(plainKmeans(1), ...(isTopics ? [smoothedKmeans()] : []));
  const ladders = await climbLadders(rows, methods, context, runner.stage('Trying algorithms', 0.7));
  const ballots = ladders.flatMap(({ rungs }) => rungs);
  const vote = holdVote(context, rows, ballots, PRIORS[isTopics ? 'topics' : 'wide']);
  const panel = {
    algorithms: [...methods, plainKmeans(1)].map(({ algorithm }) => algorithm),
    points: rows.points,
  };
  const rankedKs = vote.rank(ballots).map(({ k }) => k);
  const ksFor = (algorithm: ClusterAlgorithm) => likelyKs(algorithm, rankedKs, kMax);
  const others = await challengerRungs(context, panel, ksFor, runner.stage('Trying algorithms', 0.1));
  const ranked = vote.rank([...ballots, ...others]);

  await runner.stage('Looking for gaps', 0.1).pause(0);
  const withinIslands = probabilityOfGroups(space, random.stream('reference'), seed);

  function withIslands(top: Voted): Voted {
    const isFiner = withinIslands > 0.5 && NO_FINER * chanceTogether(top) < chanceTogether(islands);
    const { labels, k } = isFiner ? dividedBy(islands, top.labels) : islands;
    if (k > kMax || (k === top.k && isFiner)) return top;
    const refit: Rung['refit'] = (some, own) => {
      const parted = islandsIn(takeRows(isTopics ? rows.points : space, some));
      return (isFiner ? dividedBy(parted, top.refit(some, own)) : parted).labels;
    };
    const isSame = labels.every((label, row) => label === top.labels[row]);
    return { ...top, labels, k, refit, fit: isSame ? top.fit : undefined };
  }

  const proposals = ranked.length > 0 && hasIslands ? [withIslands(ranked[0]), ...ranked] : ranked;
  const grouped = hasIslands ? 1 : withinIslands;
  const best = grouped > 0.5 ? proposals[0] : undefined;
  return {
    ...{ evidence: 'agreement', proposals, best, grouped },
    levels: best && withinIslands > 0.5 ? levelsBeside(best, ranked) : [],
    assess(partition) {
      const assessment = vote.assess(partition);
      const hasGaps =
        hasIslands && partition.k === islands.k && dividedBy(islands, partition.labels).k === islands.k;
      return { ...assessment, hasGaps, match: hasGaps ? MATCH_OF_ISLANDS : assessment.match * grouped };
    },
    async bestAt(k, own) {
      const asked = await challengerRungs(context, panel, () => [k], own.stage('Choosing', 0));
      return vote.mostAgreed([
        ...ladders.flatMap(({ at }) => at(k)),
        ...asked.filter((rung) => rung.k === k),
      ]);
    },
  };
}
