import type { Points, Random } from '@clusterlens/core';
import { type Assignment, withAssignment } from '@clusterlens/core-linalg';
import { hartiganPass } from './hartigan';
import { type Limits, lloyd, type Run } from './lloyd';
import { plusPlusStart, randomStart } from './starts';
import { type Snapshot, snapshot, swappedStart } from './swap';

/** How hard to look for a good partition. */
export interface SearchOptions {
  readonly init: 'kmeans++' | 'random';
  readonly nStart: number;
  readonly refine: boolean;
  readonly maxIterations: number;
  readonly tolerance: number;
}

/** Starts are compared at this tolerance, as in scikit-learn. Only the winner runs on to the one asked for. */
const RANKING_TOLERANCE = 1e-4;
/** A start must win by more than rounding, so that units and shifts cannot change the winner. */
const TIE = 1e-9;
/** Hartigan's rule gains about 1/size of a row's square, so it matters only where clusters are small. */
const SMALL_CLUSTER = 200;
const HARTIGAN_PASSES = 10;
/** The starts of many wide rows are compared on a sample. */
const LEAST_SAMPLE = 10_000;
const SAMPLE_PER_CLUSTER = 100;
const SAMPLE_ITERATIONS = 50;

/** The limits that a tolerance stands for: a share of the columns' mean variance. The rows must be assigned. */
export function limitsFor(assignment: Assignment, maxIterations: number, tolerance: number): Limits {
  const variance = assignment.totalSquares() / assignment.totals.reduce((a, b) => a + b) / assignment.columns;
  return { maxIterations, stillness: tolerance * variance };
}

/** Swaps that may fail in a row. Small data has the most local optima, and tries are cheap there; many starts stand in for them. */
function patienceFor({ rows, k }: Assignment, nStart: number): number {
  const tries = k * Math.min(16, 1500 / rows);
  return Math.ceil(Math.max(tries - nStart, tries / 4));
}

/** A swap costs about as much as a start, so large problems get no more swaps than the default has starts. */
const mostSwapsFor = ({ rows, columns, k }: Assignment): number =>
  Math.min(300, Math.max(10, 2e7 / (rows * k * (columns + 4))));

function polish(assignment: Assignment, limits: Limits): void {
  // Moving one row at a time needs the bounds that only dense rows keep.
  if (!('margin' in assignment)) return;
  if (assignment.isSpherical || assignment.rows > SMALL_CLUSTER * assignment.k) return;
  for (let pass = 0; pass < HARTIGAN_PASSES && hartiganPass(assignment) > 0; pass++) {
    assignment.reassign();
    lloyd(assignment, limits);
  }
}

/** The centres that a search finds for `size` of the rows. */
export function searchSample(
  assignment: Assignment,
  size: number,
  options: SearchOptions,
  random: Random,
): Points {
  const { weights, k, columns } = assignment;
  const rows = random.sample(assignment.rows, size);
  const sampled = { k, weights: weights && Float64Array.from(rows, (row) => weights[row]) };
  return withAssignment(assignment.take(rows), sampled, (sample) => {
    search(sample, options, random);
    return { data: sample.centers.map((value, at) => value + sample.origin[at % columns]), rows: k, columns };
  });
}

/** Leaves `assignment` at the best partition of several starts, refined by swapping centres and by Hartigan's rule. */
export function search(assignment: Assignment, options: SearchOptions, random: Random): Run {
  const { init, maxIterations, tolerance, refine } = options;
  const { k } = assignment;
  const centers = new Float64Array(assignment.centers.length);
  let ranking: Limits | undefined;
  let best: (Snapshot & Run) | undefined;

  const attempt = (isPolished: boolean): boolean => {
    assignment.start(centers);
    ranking ??= limitsFor(assignment, maxIterations, Math.max(tolerance, RANKING_TOLERANCE));
    const run = lloyd(assignment, ranking);
    if (isPolished) polish(assignment, ranking);
    const wcss = assignment.measure();
    const isBetter = !best || wcss < best.wcss * (1 - TIE);
    if (isBetter) best = { ...snapshot(assignment, wcss), ...run };
    return isBetter;
  };

  // One start still sees every row, since a sample can miss a small cluster that lies far out.
  const size = Math.max(LEAST_SAMPLE, SAMPLE_PER_CLUSTER * k);
  const isSampled = k > 1 && options.nStart > 2 && assignment.isWide && assignment.rows >= 3 * size;
  if (isSampled) {
    const found = searchSample(assignment, size, { ...options, maxIterations: SAMPLE_ITERATIONS }, random);
    centers.set(found.data);
    attempt(false);
  }
  for (let start = 0; start < (k > 1 && !isSampled ? options.nStart : 1); start++) {
    (init === 'random' ? randomStart : plusPlusStart)(assignment, random, centers);
    attempt(false);
  }
  const patience = refine && k > 1 ? patienceFor(assignment, options.nStart) : 0;
  for (
    let swaps = 0, failures = 0;
    best && failures < patience && swaps < mostSwapsFor(assignment);
    swaps++
  ) {
    swappedStart(assignment, best, failures, random, centers);
    failures = attempt(true) ? 0 : failures + 1;
  }

  const winner = best as Snapshot & Run;
  assignment.start(winner.centers);
  if (!winner.converged) return { iterations: maxIterations, converged: false };
  // Its first iteration may only confirm the winner's last, so the two count as one.
  const limits = limitsFor(assignment, maxIterations - winner.iterations + 1, tolerance);
  const { iterations, converged } = lloyd(assignment, limits);
  if (refine && converged) polish(assignment, { ...limits, maxIterations });
  return { iterations: winner.iterations + iterations - 1, converged };
}
