// The search by boundaries: partitions are cut too finely, merged where no gap divides them, and scored by a network.
import { type ClusterAlgorithm, encodeLabels, type Points, type Runner, sumOf } from '@clusterlens/core';
import { fitChallengers, isInPanel, likelyKs } from '../challengers';
import type { AnalysisContext } from '../context';
import { otherLevels, type Proposal, type SearchResult } from '../search-result';
import { connectivityGraph } from './boundaries/connectivity';
import {
  type Candidate,
  candidatesAt,
  candidatesOf,
  challengerCandidates,
  mergedFurther,
  refitCandidate,
} from './candidate';
import { withoutNoise } from './panel/overclustering';
import { fitReferencePanel, panelAlgorithms } from './panel/reference-panel';
import { createBoundaryScorer, hasGaps, isSure, measurePartition } from './partition';
import {
  meritAtFixedK,
  type ScoredCandidate,
  scorerOf,
  supportedLevels,
  withSmallClustersFirst,
} from './ranking';
import { beatsOneGroup } from './scorer/scorer';

/** From this adjusted Rand index with a level, a partition only sets a few rows apart. */
const SAME_LEVEL = 0.9;

/** What the search by boundaries found. */
export interface BoundarySearch extends SearchResult {
  /** The sample as Euclidean coordinates. */
  readonly coordinates: Points;
  /** Whether every boundary of the best partition is beyond doubt. */
  readonly isSure: boolean;
}

/** Searches the sample for clusters of any shape. */
export async function searchByBoundaries(context: AnalysisContext, runner: Runner): Promise<BoundarySearch> {
  const { sample, competition } = context;
  const panel = await fitReferencePanel(context, runner);
  const { reach } = panel;
  const members = { algorithms: panelAlgorithms(), points: panel.points };
  const boundaryScorer = createBoundaryScorer(connectivityGraph(panel.points));
  const references = await candidatesOf(boundaryScorer, panel, reach, runner.stage('Looking for gaps', 0.3));
  const scoreOf = scorerOf(boundaryScorer, panel, references);
  // Of equal partitions, the one with the fewest parts wins, and then the algorithm that was registered last.
  const placeOf = ({ algorithm }: Candidate) => competition.placeOf(algorithm);
  const ranked = (some: readonly Candidate[]) =>
    some
      .map((candidate) => ({ ...candidate, ...scoreOf(candidate) }))
      .sort((a, b) => b.match - a.match || a.parts - b.parts || placeOf(b) - placeOf(a));
  const competes = (candidate: Candidate) =>
    placeOf(candidate) >= 0 &&
    (candidate.points === sample || isInPanel(members, competition.registered[placeOf(candidate)]));

  const rankedKs = ranked(references).map(({ k }) => k);
  const ksFor = (algorithm: ClusterAlgorithm) => likelyKs(algorithm, rankedKs, reach);
  const challengers = await fitChallengers(context, members, ksFor, runner.stage('Trying algorithms', 0.1));
  const comparing = runner.stage('Comparing partitions', 0.1);
  const proposed = references.filter(competes);
  for (const [at, parts] of challengers.entries()) {
    await comparing.pause(at / challengers.length);
    proposed.push(...challengerCandidates(boundaryScorer, parts, reach));
  }
  const candidates = withSmallClustersFirst(ranked(proposed));
  const best = candidates.slice(0, 1).find(beatsOneGroup);
  const grouped = candidates[0]?.grouped ?? 0;

  const proposalOf = (candidate: ScoredCandidate): Proposal => {
    const { algorithm, title, labels, k, parts, fit, match } = candidate;
    const refit = (rows: Int32Array, seed: number) =>
      refitCandidate(candidate, boundaryScorer.graph, rows, seed);
    return { algorithm, title, labels, k, parts, fit, score: match * grouped, refit };
  };

  /** Where every boundary is sure, fewer clusters come from merging the closest. */
  const coarsened = (k: number) =>
    best && best.k > k && isSure(best) ? ranked([mergedFurther(boundaryScorer, best, k)])[0] : undefined;

  async function bestAt(k: number, own: Runner) {
    const merged = coarsened(k);
    if (merged) return [merged];
    const refitted = await fitChallengers(context, members, () => [k], own.stage('Choosing', 0));
    const exact = [
      ...proposed.filter((candidate) => candidate.k === k),
      ...(await candidatesAt(boundaryScorer, panel, refitted, k, own)).filter(competes),
    ];
    return ranked(exact).sort((a, b) => meritAtFixedK(b) - meritAtFixedK(a));
  }

  const proposals = candidates.map(proposalOf);
  const levels = best
    ? supportedLevels(candidates, panel).map((level) => proposalOf(coarsened(level.k) ?? level))
    : [];
  return {
    ...{ evidence: 'boundaries', proposals, grouped, coordinates: panel.coordinates },
    best: best && proposals[0],
    isSure: best !== undefined && isSure(best),
    levels: best ? otherLevels(proposals[0], levels, SAME_LEVEL) : [],
    bestAt: async (k, own) => (await bestAt(k, own)).slice(0, 1).map(proposalOf)[0],
    assess(partition) {
      const measured = measurePartition(boundaryScorer, partition);
      const whole = measurePartition(
        boundaryScorer,
        encodeLabels(withoutNoise(panel.points, partition.labels)),
      );
      const score = scoreOf(whole).match * grouped;
      return {
        ...{ score, match: score, hasGaps: hasGaps(measured), cut: sumOf(measured.leaks) },
        separations: measured.weakest.map((boundary) => boundary?.separation ?? null),
      };
    },
  };
}
