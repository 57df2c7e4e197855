import { encodeLabels, type Runner, takeRows } from '@clusterlens/core';
import { type Graph, neighbourGraph } from './boundaries/graph';
import { type Division, type Judge, joinParts, judgeOf, measureDivision } from './division';
import { type Parts, partsOf, withoutNoise } from './families';
import type { Fits } from './fits';
import type { Round } from './round';

/** Parts are joined until their boundaries have each of these log odds in turn, and each stage is a candidate. */
const STAGES = [-1.5, 0, 2, 4.5];
/** Only a part too small to be a cluster has lower odds than these. */
const OUTLIERS_ONLY = -Number.MAX_VALUE;
/** Mixtures with this few Gaussians are offered even if more fit better, since a group is seldom quite Gaussian. */
const FEW_GAUSSIANS = [2, 3, 4];
const PEAKS_PER_INDEX = 2;

/** A partition on offer: an algorithm's parts, some of which may have been joined. */
export interface Candidate extends Division, Omit<Parts, 'labels' | 'k'> {
  readonly parts: number;
}

function candidateOf(judge: Judge, parts: Parts, labels: Int32Array): Candidate {
  const { algorithm, title, points, k } = parts;
  return { algorithm, title, points, parts: k, ...measureDivision(judge, encodeLabels(labels)) };
}

/** The parts at each stage of joining, in at most `most` clusters. */
function joinedCandidates(judge: Judge, parts: Parts, most: number, stages = STAGES): Candidate[] {
  let { labels } = parts;
  return stages.map((leastOdds) => {
    ({ labels } = joinParts(judge, labels, { leastOdds, most }));
    return candidateOf(judge, parts, labels);
  });
}

/** Groups that touch leave no valley, so the fits that their own criteria favour are offered unjoined too. */
function favouriteFits({ rounds, mixtures }: Fits, most: number): Parts[] {
  const peaks = (['contrast', 'silhouette'] as const).flatMap((index) => {
    const isPeak = (round: Round, at: number) =>
      [at - 1, at + 1].every((beside) => round[index] >= (rounds[beside]?.[index] ?? -Infinity));
    return rounds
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

/** Every partition on offer, in at most `most` clusters. */
export async function candidatesOf(
  judge: Judge,
  fits: Fits,
  most: number,
  runner: Runner,
): Promise<Candidate[]> {
  const tasks = [
    ...favouriteFits(fits, most).map((parts) => () => joinedCandidates(judge, parts, most, [OUTLIERS_ONLY])),
    ...[...fits.cuts, ...fits.mixtures.slice(0, 1)].map(
      (parts) => () => joinedCandidates(judge, parts, most),
    ),
  ];
  const candidates: Candidate[] = [];
  for (const [at, task] of tasks.entries()) {
    await runner.pause(at / tasks.length);
    candidates.push(...task());
  }
  return candidates;
}

const joinedTo = (judge: Judge, labels: Int32Array, k: number) =>
  joinParts(judge, labels, { leastOdds: 0, fewest: k, most: k }).labels;

/** The candidate, with its clusters joined into `k`. */
export const joinedFurther = (judge: Judge, candidate: Candidate, k: number): Candidate =>
  candidateOf(judge, { ...candidate, k: candidate.parts }, joinedTo(judge, candidate.labels, k));

/** What each fit gives when it is held to exactly `k` clusters. */
export async function candidatesAt(
  judge: Judge,
  { points, cuts, rounds, mixtures }: Fits,
  k: number,
  runner: Runner,
) {
  const exact = [...rounds, ...mixtures].filter((parts) => parts.k === k);
  const fineEnough = cuts.some((cut) => cut.k >= k) ? cuts : await partsOf(points, k, runner);
  const candidates: Candidate[] = [];
  for (const parts of [...exact, ...fineEnough.filter((cut) => cut.k >= k)]) {
    candidates.push(candidateOf(judge, parts, joinedTo(judge, parts.labels, k)));
    await runner.pause();
  }
  return candidates.filter((candidate) => candidate.k === k);
}

/** Repeats a candidate's steps on some of the graph's rows, to the same number of clusters. */
export function remake(
  { algorithm, points, parts, k }: Candidate,
  graph: Graph,
  rows: Int32Array,
  seed: number,
): Int32Array {
  const own = takeRows(points, rows);
  const fit = algorithm(own, { seed, ...(!algorithm.findsK && { k: parts }) });
  const labels = withoutNoise(own, fit.labels);
  return fit.k <= k ? labels : joinedTo(judgeOf(neighbourGraph(takeRows(graph.points, rows))), labels, k);
}
