import { type ClusterAlgorithm, encodeLabels, type Runner } from '@clusterlens/core';
import type { AnalysisContext } from '../context';
import { connectivityGraph } from './boundaries/connectivity';
import { type Candidate, candidatesAt, candidatesOf, challengerCandidates, mergedFurther } from './candidate';
import { fitChallengers, isInPanel, likelyKs } from './challengers';
import { withoutNoise } from './panel/overclustering';
import { fitReferencePanel, type ReferencePanel } from './panel/reference-panel';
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

/** Scores any partition relative to the panel's candidates, so that no other algorithm can change a score. */
function scorerOf({ graph }: BoundaryScorer, panel: ReferencePanel, references: readonly Candidate[]) {
  const { distinct, featuresOf } = candidateFeatures(graph, panel, references);
  const scoreAnew = (partition: MeasuredPartition) => ({
    partition,
    score: scoreCandidate(partition, featuresOf(partition)),
  });
  const known = distinct.map(scoreAnew);
  return (partition: MeasuredPartition): CandidateScore => {
    if (partition.k < 2) return UNDIVIDED;
    const found = known.find((entry) => isSame(entry.partition, partition));
    return (found ?? known[known.push(scoreAnew(partition)) - 1]).score;
  };
}

/** By its match alone, the best partition at a given k would be the best of all with slivers cut off. */
const meritAtFixedK = (scored: ScoredCandidate) =>
  scored.match * separationScore(scored) * partitionFeatures(scored).balance;

/** Searches the sample for at most `kMax` clusters of any shape. In too few rows there is nothing to find. */
export async function searchSample(
  context: AnalysisContext,
  runner: Runner,
): Promise<SearchResult | undefined> {
  const { sample, kMax, competition } = context;
  if (sample.rows < FEWEST_ROWS) return undefined;
  const panel = await fitReferencePanel(context, runner);
  const boundaryScorer = createBoundaryScorer(connectivityGraph(panel.points));
  const references = await candidatesOf(boundaryScorer, panel, kMax, runner.stage('Looking for gaps', 0.3));
  const scoreOf = scorerOf(boundaryScorer, panel, references);
  // Of equal partitions, the one with the fewest parts wins, and then the algorithm that was registered last.
  const placeOf = ({ algorithm }: Candidate) => competition.placeOf(algorithm);
  const ranked = (some: readonly Candidate[]) =>
    some
      .map((candidate) => ({ ...candidate, ...scoreOf(candidate) }))
      .sort((a, b) => b.match - a.match || a.parts - b.parts || placeOf(b) - placeOf(a));
  const competes = (candidate: Candidate) =>
    placeOf(candidate) >= 0 &&
    (candidate.points === sample || isInPanel(competition.registered[placeOf(candidate)]));

  const rankedKs = ranked(references).map(({ k }) => k);
  const ksFor = (algorithm: ClusterAlgorithm) => likelyKs(algorithm, rankedKs, kMax);
  const challengers = await fitChallengers(context, panel, ksFor, runner.stage('Trying algorithms', 0.1));
  const comparing = runner.stage('Comparing partitions', 0.1);
  const proposed = references.filter(competes);
  for (const [at, parts] of challengers.entries()) {
    await comparing.pause(at / challengers.length);
    proposed.push(...challengerCandidates(boundaryScorer, parts, kMax));
  }
  const candidates = withSmallClustersFirst(ranked(proposed));
  const best = candidates.slice(0, 1).find(beatsOneGroup);

  async function bestAt(k: number, own: Runner) {
    // Where every boundary is sure, the closest clusters are merged.
    if (best && best.k > k && isSure(best)) return mergedFurther(boundaryScorer, best, k);
    const refitted = await fitChallengers(context, panel, () => [k], own.stage('Choosing', 0));
    const exact = [
      ...proposed.filter((candidate) => candidate.k === k),
      ...(await candidatesAt(boundaryScorer, panel, refitted, k, own)).filter(competes),
    ];
    return ranked(exact).sort((a, b) => meritAtFixedK(b) - meritAtFixedK(a))[0];
  }
  return {
    ...{ boundaryScorer, candidates, best, bestAt },
    scoreOf: (labels) =>
      scoreOf(measurePartition(boundaryScorer, encodeLabels(withoutNoise(panel.points, labels)))),
  };
}
