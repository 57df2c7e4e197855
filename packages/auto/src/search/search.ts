import { encodeLabels, type Runner } from '@clusterlens/core';
import { neighbourGraph } from './boundaries/graph';
import { type Candidate, candidatesAt, candidatesOf, joinedFurther } from './candidate';
import { fieldOf } from './choice/field';
import { divisionSigns } from './choice/partition-signs';
import { beatsOneGroup, type Rating, ratingOf, UNDIVIDED } from './choice/rating';
import {
  type Division,
  isSame,
  type Judge,
  judgeOf,
  measureDivision,
  SURE_ODDS,
  scoreDivision,
} from './division';
import { withoutNoise } from './families';
import { fitsOf, type Question } from './fits';

const FEWEST_ROWS = 6;
/** Matches within this share of the best are too close to call. */
const NEARLY = 0.95;
/** In standard errors. */
const DEEP = 5;

/** A candidate, and what to expect of it. */
type Rated = Candidate & Rating;

/** What the search found. */
export interface Findings {
  readonly judge: Judge;
  /** The best first. */
  readonly candidates: readonly Rated[];
  /** The first of them, unless the data is more likely one group. */
  readonly best?: Rated;
  /** Rates any partition of the sample beside the candidates. */
  rate(labels: Int32Array): Rating;
  /** The best partition into exactly `k` clusters, if any algorithm made so many. */
  bestAt(k: number, runner: Runner): Promise<Candidate | undefined>;
}

/** Whether each cluster's weakest boundary has sure odds, or fair ones and a deep valley. */
const isSure = ({ weakest }: Division) =>
  weakest.every((evidence) => evidence && evidence.odds >= (evidence.separation >= DEEP ? 0 : SURE_ODDS));

/** A small cluster hardly changes a match, so in a near tie the most clusters with sure boundaries go first. */
function withSmallClustersFirst(ranked: Rated[]): Rated[] {
  const [top] = ranked;
  const [finest] = ranked
    .filter((rated) => rated.k > top.k && rated.match >= NEARLY * top.match && isSure(rated))
    .sort((a, b) => b.k - a.k);
  return finest ? [finest, ...ranked.filter((rated) => rated !== finest)] : ranked;
}

/** Searches the sample for at most `kMax` clusters of any shape. In too few rows there is nothing to find. */
export async function searchSample(question: Question, runner: Runner): Promise<Findings | undefined> {
  if (question.sample.rows < FEWEST_ROWS) return undefined;
  const fits = await fitsOf(question, runner);
  const judge = judgeOf(neighbourGraph(fits.points));
  const offers = await candidatesOf(judge, fits, question.kMax, runner.stage('Looking for gaps', 0.45));
  await runner.stage('Comparing partitions', 0.05).pause(0);
  const { entries, signsOf } = fieldOf(judge.graph, fits, offers);
  const rateAnew = (division: Division) => ratingOf(division, signsOf(division));
  const ratings = entries.map(rateAnew);
  const rate = (division: Division) =>
    division.k < 2
      ? UNDIVIDED
      : (ratings[entries.findIndex((entry) => isSame(entry, division))] ?? rateAnew(division));
  const ranked = (some: readonly Candidate[]) =>
    some
      .map((candidate) => ({ ...candidate, ...rate(candidate) }))
      .sort((a, b) => b.match - a.match || a.parts - b.parts);
  const candidates = withSmallClustersFirst(ranked(offers));
  const best = candidates.slice(0, 1).find(beatsOneGroup);

  async function bestAt(k: number, own: Runner) {
    // Where every boundary is sure, the closest clusters are joined.
    if (best && best.k > k && isSure(best)) return joinedFurther(judge, best, k);
    // By its match alone, the winner would be the best partition with slivers cut off.
    const merit = (rated: Rated) => rated.match * scoreDivision(rated) * divisionSigns(rated).balance;
    const exact = [...entries.filter((entry) => entry.k === k), ...(await candidatesAt(judge, fits, k, own))];
    return ranked(exact).sort((a, b) => merit(b) - merit(a))[0];
  }
  return {
    ...{ judge, candidates, best, bestAt },
    rate: (labels) => rate(measureDivision(judge, encodeLabels(withoutNoise(fits.points, labels)))),
  };
}
