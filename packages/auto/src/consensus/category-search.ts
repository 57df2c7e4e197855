// Tables of categories. Every combination of values is an island there, so a model must say which groups are real.
import { type LatentClassModel, latentClass } from '@clusterlens/algorithms';
import {
  type ClusterAlgorithm,
  cellsOf,
  type Input,
  type PlainClustering,
  type Points,
  type Runner,
  takeRows,
  toPoints,
} from '@clusterlens/core';
import { columnOf, transposed } from '@clusterlens/core-linalg';
import { likelyKs } from '../challengers';
import type { AnalysisContext } from '../context';
import { fitAll, isFit, range } from '../fit';
import { logistic } from '../search/summaries';
import type { SearchResult } from '../search-result';
import { challengerRungs } from './challenger-rungs';
import { climbLadders, ksUpTo, type Rung } from './ladders';
import { broadCommunities, leading, plainKmeans, smoothedWard } from './methods';
import { neighbourhoodsOf } from './neighbourhoods';
import { holdVote, levelsBeside } from './vote';

const COMPONENTS = 30;
const MOST_K = 32;
/** The categories of a column that get an indicator. */
const MOST_LEVELS = 20;
const PRIOR = { together: 0.15, apart: 0.5, sharpness: 6 };
/** A difference of BIC that is one unit of log odds. Fewer would trust the model's independence too far. */
const BIC_PER_ODDS = 6;

type Fit = PlainClustering & Pick<LatentClassModel, 'bic'>;

/** One column of 0 and 1 per common category. A missing cell has each category's share. */
function indicatorsOf(sample: Input): Points {
  const cells = cellsOf(sample);
  const columns = range(0, cells.columns - 1).flatMap((j) => {
    const values = columnOf(cells, j);
    const present = values.filter((value) => !Number.isNaN(value));
    const counts = new Map<number, number>();
    for (const value of present) counts.set(value, (counts.get(value) ?? 0) + 1);
    const common = [...counts].sort((a, b) => b[1] - a[1]).slice(0, MOST_LEVELS);
    // The two indicators of a flag say the same.
    const weight = common.length === 2 ? Math.SQRT2 : 1;
    return (common.length === 2 ? common.slice(1) : common).map(([level, count]) =>
      values.map(
        (value) => weight * (Number.isNaN(value) ? count / present.length : Number(value === level)),
      ),
    );
  });
  return transposed(toPoints(columns));
}

/** Searches a table of categories: latent classes, as many as their BIC allows and other methods agree on. */
export async function searchCategories(context: AnalysisContext, runner: Runner): Promise<SearchResult> {
  const { sample, kMax, seed } = context;
  const algorithm = latentClass as ClusterAlgorithm;
  const classesAt = async (ks: number[], own: Runner) =>
    (
      await fitAll<Fit>(
        own,
        sample,
        ks.map((k) => ({ algorithm, ks: [k] })),
      )
    )
      .flat()
      .filter(isFit);
  const rungOf = (fit: Fit): Rung => ({
    ...{ algorithm, title: algorithm.title, labels: fit.labels, k: fit.k, parts: fit.k, fit },
    refit: (some, own) => algorithm(takeRows(sample, some), { k: fit.k, seed: own }).labels,
  });

  const reach = { ...context, kMax: Math.min(kMax, MOST_K) };
  const fitting = runner.stage('Fitting latent classes', 0.5);
  const [one, ...fits] = await classesAt([1], fitting);
  let leanest = one;
  for (const k of ksUpTo(reach.kMax, sample.rows)) {
    if (k > 1.5 * leanest.k + 2) break;
    fits.push(...(await classesAt([k], fitting)));
    leanest = fits.reduce((a, b) => (b.bic < a.bic ? b : a), one);
  }
  const grouped = logistic((one.bic - Math.min(...fits.map(({ bic }) => bic))) / BIC_PER_ODDS);
  const classes = fits.filter(({ k }) => k > 1).map(rungOf);

  const rows = neighbourhoodsOf(
    { points: leading(indicatorsOf(sample), COMPONENTS), isAngular: false },
    seed,
  );
  const methods = [broadCommunities(), plainKmeans(3), smoothedWard()];
  const ladders = await climbLadders(rows, methods, reach, runner.stage('Comparing methods', 0.4));
  const vote = holdVote(context, rows, [...classes, ...ladders.flatMap(({ rungs }) => rungs)], PRIOR);
  const allowed = classes.filter(({ k }) => k <= Math.max(2, leanest.k));
  const panel = {
    algorithms: [algorithm, ...methods.map((method) => method.algorithm)],
    points: rows.points,
  };
  const rankedKs = vote.rank(allowed).map(({ k }) => k);
  const ksFor = (other: ClusterAlgorithm) => likelyKs(other, rankedKs, kMax);
  const others = await challengerRungs(context, panel, ksFor, runner.stage('Trying algorithms', 0.1));
  const proposals = vote.rank([...allowed, ...others.filter(({ k }) => k <= Math.max(2, leanest.k))]);
  const best = grouped > 0.5 ? proposals[0] : undefined;
  return {
    ...{ evidence: 'agreement', proposals, best, grouped, assess: vote.assess },
    levels: best ? levelsBeside(best, proposals) : [],
    bestAt: async (k, own) =>
      vote.mostAgreed((await classesAt([k], own)).filter((fit) => fit.k === k).map(rungOf)),
  };
}
