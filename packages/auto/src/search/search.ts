import { encodeLabels, type Runner } from '@clusterlens/core';
import { connectivityGraph } from './boundaries/connectivity';
import { type Candidate, candidatesAt, candidatesOf, mergedFurther } from './candidate';
import { withoutNoise } from './panel/overclustering';
import { fitReferencePanel, type SearchInput } from './panel/reference-panel';
import {
  type BoundaryScorer,
  createBoundaryScorer,
  isSame,
  type MeasuredPartition,
  measurePartition,
  SURE_ODDS,
  separationScore,
} from './partition';
import { candidateFeatures } from './scorer/candidate-features';
import { partitionFeatures } from './scorer/partition-features';
import { beatsOneGroup, type CandidateScore, scoreCandidate, UNDIVIDED } from './scorer/scorer';

const FEWEST_ROWS = 6;
/** Matches within this share of the best are too close to call. */
const NEARLY = 0.95;
/** In standard errors. */
const DEEP = 5;

/** A candidate, and what to expect of it. */
type ScoredCandidate = Candidate & CandidateScore;

/** What the search found. */
export interface SearchResult {
  readonly boundaryScorer: BoundaryScorer;
  /** The best first. */
  readonly candidates: readonly ScoredCandidate[];
  /** The first of them, unless the data is more likely one group. */
  readonly best?: ScoredCandidate;
  /** Scores any partition of the sample beside the candidates. */
  scoreOf(labels: Int32Array): CandidateScore;
  /** The best partition into exactly `k` clusters, if any algorithm made so many. */
  bestAt(k: number, runner: Runner): Promise<Candidate | undefined>;
}

/** Whether each cluster's weakest boundary has sure odds, or fair ones and a deep valley. */
const isSure = ({ weakest }: MeasuredPartition) =>
  weakest.every((evidence) => evidence && evidence.odds >= (evidence.separation >= DEEP ? 0 : SURE_ODDS));

/** A small cluster hardly changes a match, so in a near tie the most clusters with sure boundaries go first. */
function withSmallClustersFirst(ranked: ScoredCandidate[]): ScoredCandidate[] {
  const [top] = ranked;
  const [finest] = ranked
    .filter((scored) => scored.k > top.k && scored.match >= NEARLY * top.match && isSure(scored))
    .sort((a, b) => b.k - a.k);
  return finest ? [finest, ...ranked.filter((scored) => scored !== finest)] : ranked;
}

/** Searches the sample for at most `kMax` clusters of any shape. In too few rows there is nothing to find. */
export async function searchSample(input: SearchInput, runner: Runner): Promise<SearchResult | undefined> {
  if (input.sample.rows < FEWEST_ROWS) return undefined;
  const panel = await fitReferencePanel(input, runner);
  const boundaryScorer = createBoundaryScorer(connectivityGraph(panel.points));
  const proposed = await candidatesOf(
    boundaryScorer,
    panel,
    input.kMax,
    runner.stage('Looking for gaps', 0.45),
  );
  await runner.stage('Comparing partitions', 0.05).pause(0);
  const { distinct, featuresOf } = candidateFeatures(boundaryScorer.graph, panel, proposed);
  const scoreAnew = (partition: MeasuredPartition) => scoreCandidate(partition, featuresOf(partition));
  const scores = distinct.map(scoreAnew);
  const scoreOf = (partition: MeasuredPartition) =>
    partition.k < 2
      ? UNDIVIDED
      : (scores[distinct.findIndex((entry) => isSame(entry, partition))] ?? scoreAnew(partition));
  const ranked = (some: readonly Candidate[]) =>
    some
      .map((candidate) => ({ ...candidate, ...scoreOf(candidate) }))
      .sort((a, b) => b.match - a.match || a.parts - b.parts);
  const candidates = withSmallClustersFirst(ranked(proposed));
  const best = candidates.slice(0, 1).find(beatsOneGroup);

  async function bestAt(k: number, own: Runner) {
    // Where every boundary is sure, the closest clusters are joined.
    if (best && best.k > k && isSure(best)) return mergedFurther(boundaryScorer, best, k);
    // By its match alone, the winner would be the best partition with slivers cut off.
    const merit = (scored: ScoredCandidate) =>
      scored.match * separationScore(scored) * partitionFeatures(scored).balance;
    const exact = [
      ...distinct.filter((entry) => entry.k === k),
      ...(await candidatesAt(boundaryScorer, panel, k, own)),
    ];
    return ranked(exact).sort((a, b) => merit(b) - merit(a))[0];
  }
  return {
    ...{ boundaryScorer, candidates, best, bestAt },
    scoreOf: (labels) =>
      scoreOf(measurePartition(boundaryScorer, encodeLabels(withoutNoise(panel.points, labels)))),
  };
}
