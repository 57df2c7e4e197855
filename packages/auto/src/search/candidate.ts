import { encodeLabels, type Runner, takeRows } from '@clusterlens/core';
import { type ConnectivityGraph, connectivityGraph } from './boundaries/connectivity';
import type { KmeansFit } from './panel/kmeans-sweep';
import { type BaseClustering, overcluster, withoutNoise } from './panel/overclustering';
import type { ReferencePanel } from './panel/reference-panel';
import {
  type BoundaryScorer,
  createBoundaryScorer,
  type MeasuredPartition,
  measurePartition,
  mergeClusters,
} from './partition';

/** Parts are merged until their boundaries have each of these log odds in turn, and each stage is a candidate. */
const STAGES = [-1.5, 0, 2, 4.5];
/** Only a part too small to be a cluster has lower odds than these. */
const OUTLIERS_ONLY = -Number.MAX_VALUE;
/** Mixtures with this few Gaussians are offered even if more fit better, since a group is seldom quite Gaussian. */
const FEW_GAUSSIANS = [2, 3, 4];
const PEAKS_PER_INDEX = 2;

/** A partition on offer: an algorithm's parts, some of which may have been joined. */
export interface Candidate extends MeasuredPartition, Omit<BaseClustering, 'labels' | 'k'> {
  readonly parts: number;
}

function candidateOf(boundaryScorer: BoundaryScorer, parts: BaseClustering, labels: Int32Array): Candidate {
  const { algorithm, title, points, k } = parts;
  const partition = measurePartition(boundaryScorer, encodeLabels(labels));
  return { algorithm, title, points, parts: k, fit: partition.k === k ? parts.fit : undefined, ...partition };
}

/** The parts at each stage of joining, in at most `most` clusters. */
function mergedCandidates(
  boundaryScorer: BoundaryScorer,
  parts: BaseClustering,
  most: number,
  stages = STAGES,
): Candidate[] {
  let { labels } = parts;
  return stages.map((leastOdds) => {
    ({ labels } = mergeClusters(boundaryScorer, labels, { leastOdds, most }));
    return candidateOf(boundaryScorer, parts, labels);
  });
}

/** Groups that touch leave no valley, so the fits that their own criteria favour are offered unjoined too. */
function favouriteFits({ kmeansFits, mixtures }: ReferencePanel, most: number): BaseClustering[] {
  const peaks = (['contrast', 'silhouette'] as const).flatMap((index) => {
    const isPeak = (kmeansFit: KmeansFit, at: number) =>
      [at - 1, at + 1].every((beside) => kmeansFit[index] >= (kmeansFits[beside]?.[index] ?? -Infinity));
    return kmeansFits
      .filter(isPeak)
      .sort((a, b) => b[index] - a[index])
      .slice(0, PEAKS_PER_INDEX);
  });
  const allowed = mixtures.filter(({ k }) => k > 1 && k <= most);
  const bestOfKind = allowed.filter(
    ({ covariance }, at) => allowed.findIndex((other) => other.covariance === covariance) === at,
  );
  const few = FEW_GAUSSIANS.flatMap((count) => allowed.find(({ k }) => k === count) ?? []);
  return [...new Set([...peaks, ...bestOfKind, ...few])];
}

/** Every partition that the panel offers, in at most `most` clusters. */
export async function candidatesOf(
  boundaryScorer: BoundaryScorer,
  panel: ReferencePanel,
  most: number,
  runner: Runner,
): Promise<Candidate[]> {
  const tasks = [
    ...favouriteFits(panel, most).map(
      (parts) => () => mergedCandidates(boundaryScorer, parts, most, [OUTLIERS_ONLY]),
    ),
    ...[...panel.overclusterings, ...panel.mixtures.slice(0, 1)].map(
      (parts) => () => mergedCandidates(boundaryScorer, parts, most),
    ),
  ];
  const candidates: Candidate[] = [];
  for (const [at, task] of tasks.entries()) {
    await runner.pause(at / tasks.length);
    candidates.push(...task());
  }
  return candidates;
}

/** A challenger's own partition and, if it chose the number of parts itself, those parts merged. */
export const challengerCandidates = (boundaryScorer: BoundaryScorer, parts: BaseClustering, most: number) =>
  mergedCandidates(boundaryScorer, parts, most, [OUTLIERS_ONLY, ...(parts.algorithm.findsK ? STAGES : [])]);

const mergedTo = (boundaryScorer: BoundaryScorer, labels: Int32Array, k: number) =>
  mergeClusters(boundaryScorer, labels, { leastOdds: 0, fewest: k, most: k }).labels;

/** The candidate, with its clusters joined into `k`. */
export const mergedFurther = (boundaryScorer: BoundaryScorer, candidate: Candidate, k: number): Candidate =>
  candidateOf(
    boundaryScorer,
    { ...candidate, k: candidate.parts },
    mergedTo(boundaryScorer, candidate.labels, k),
  );

/** What each fit gives when it is held to exactly `k` clusters. */
export async function candidatesAt(
  boundaryScorer: BoundaryScorer,
  { points, overclusterings, kmeansFits, mixtures }: ReferencePanel,
  challengers: readonly BaseClustering[],
  k: number,
  runner: Runner,
) {
  const exact = [...kmeansFits, ...mixtures].filter((parts) => parts.k === k);
  const fineEnough = overclusterings.some((cut) => cut.k >= k)
    ? overclusterings
    : await overcluster(points, k, runner);
  const candidates: Candidate[] = [];
  for (const parts of [...exact, ...[...fineEnough, ...challengers].filter((cut) => cut.k >= k)]) {
    candidates.push(candidateOf(boundaryScorer, parts, mergedTo(boundaryScorer, parts.labels, k)));
    await runner.pause();
  }
  return candidates.filter((candidate) => candidate.k === k);
}

/** Repeats a candidate's steps on some of the graph's rows, to the same number of clusters. */
export function refitCandidate(
  { algorithm, points, parts, k }: Candidate,
  graph: ConnectivityGraph,
  rows: Int32Array,
  seed: number,
): Int32Array {
  const fit = algorithm(takeRows(points, rows), { seed, ...(!algorithm.findsK && { k: parts }) });
  const coordinates = takeRows(graph.points, rows);
  const labels = withoutNoise(coordinates, fit.labels);
  return fit.k <= k ? labels : mergedTo(createBoundaryScorer(connectivityGraph(coordinates)), labels, k);
}
