// Tables of categories. Every combination of values is an island there, so a model must say which groups are real.
import { type LatentClassModel, latentClass } from '@clusterlens/algorithms';
import type { ClusterAlgorithm, Input, PlainClustering, Points, Runner } from '@clusterlens/core';
import { likelyKs } from '../challengers';
import type { AnalysisContext } from '../context';
import { fitAll, isFit, range } from '../fit';
import { logistic, momentsOf } from '../search/summaries';
import type { SearchResult } from '../search-result';
import { indicatorsOf, withColumnsShuffled } from './category-views';
import { challengerRungs } from './challenger-rungs';
import { climbLadders, ksUpTo, rungOfFit } from './ladders';
import { broadCommunities, leading, plainKmeans, smoothedWard } from './methods';
import { neighbourhoodsOf } from './neighbourhoods';
import { PRIORS } from './prior';
import { holdVote, levelsBeside } from './vote';

const COMPONENTS = 30;
const MOST_K = 32;
const SHUFFLES = 12;
/** Groups are as likely as not where two classes gain this many standard deviations more than on shuffled columns. */
const BORDER = { deviations: 3.5, width: 0.6 };

type Fit = PlainClustering & Pick<LatentClassModel, 'bic'>;

/** BIC asks too much of few rows in many columns, so there the gain of a second class is set against chance. */
function probabilityBeyondChance({ sample, random, seed }: AnalysisContext): number {
  const gainOf = (table: Input) => {
    const [one, two] = [1, 2].map((k) => latentClass(table as Points, { k, seed }).logLikelihood);
    return two - one;
  };
  const shuffling = random.stream('shuffles');
  const chance = momentsOf(
    range(1, SHUFFLES).map(() => gainOf(withColumnsShuffled(sample, shuffling))),
    1,
  );
  return logistic(((gainOf(sample) - chance.mean) / chance.spread - BORDER.deviations) / BORDER.width);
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
  const rungOf = (fit: Fit) => rungOfFit(algorithm, sample, fit);

  const reach = { ...context, kMax: Math.min(kMax, MOST_K) };
  const fitting = runner.stage('Fitting latent classes', 0.5);
  const [one, ...fits] = await classesAt([1], fitting);
  let leanest = one;
  for (const k of ksUpTo(reach.kMax, sample.rows)) {
    if (k > 1.5 * leanest.k + 2) break;
    fits.push(...(await classesAt([k], fitting)));
    leanest = fits.reduce((a, b) => (b.bic < a.bic ? b : a), one);
  }
  const grouped = leanest.k > 1 ? 1 : fits.length > 0 ? probabilityBeyondChance(context) : 0;
  const classes = fits.filter(({ k }) => k > 1).map(rungOf);

  const rows = neighbourhoodsOf(
    { points: leading(indicatorsOf(sample), COMPONENTS), isAngular: false },
    seed,
  );
  const methods = [broadCommunities(), plainKmeans(3), smoothedWard()];
  const ladders = await climbLadders(rows, methods, reach, runner.stage('Comparing methods', 0.4));
  const vote = holdVote(context, rows, [...classes, ...ladders.flatMap(({ rungs }) => rungs)], PRIORS.table);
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
