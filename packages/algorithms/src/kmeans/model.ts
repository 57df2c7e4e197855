import {
  type Distance,
  encodeLabels,
  type FloatRows,
  ImpossibleKError,
  indicesBelow,
  isSparse,
  type SparseRows,
  toPoints,
} from '@clusterlens/core';
import {
  type Assignment,
  countDistinctRows,
  euclideanForm,
  isAngular,
  withAssignment,
} from '@clusterlens/core-linalg';
import { multiplySparse, sparseDirections } from '@clusterlens/core-linalg/internal';
import { requireDistinctRows } from '../distinct-rows';
import { rowsWithWeight } from '../weighted-rows';
import { fillEmptyClusters, type Run } from './lloyd';

/** A k-means fit. Under cosine and correlation, centres have unit length and squares are those of the unit rows. */
export interface KmeansModel extends Run {
  labels: Int32Array;
  centers: number[][];
  /** The rows of each cluster, or their total weight. */
  sizes: number[];
  /** Each cluster's sum of squared distances to its centre. */
  withinSS: number[];
  wcss: number;
  totalSS: number;
  betweenSS: number;
}

interface Problem {
  readonly k: number;
  readonly distance: Distance;
  readonly weights: Float64Array | undefined;
}

/** The nearest centre of each row. */
export function nearestCenters(
  { centers }: Pick<KmeansModel, 'centers'>,
  points: FloatRows | SparseRows,
  distance: Distance,
): Int32Array {
  // A centre of sparse rows falls short of length 1 by its share of empty rows, and must stay so.
  const fixed = isSparse(points) ? toPoints(centers) : euclideanForm(toPoints(centers), distance);
  const angular = isAngular(distance) ? distance : undefined;
  return withAssignment(points, { k: fixed.rows, angular, fixed }, (assignment) => {
    assignment.start(assignment.relative(fixed));
    return assignment.labels.slice();
  });
}

/** Takes the rounding of the running sums out of the centres, unless that would move a row. */
function sharpen(assignment: Assignment): void {
  const before = assignment.centers.slice();
  assignment.recount();
  assignment.recenter();
  if (assignment.reassign() > 0) assignment.start(before);
}

function summarize(who: string, assignment: Assignment, run: Run): KmeansModel {
  const { k, origin, weights, squaredDistances, columns } = assignment;
  if (assignment.counts.includes(0)) {
    if (run.converged)
      throw new ImpossibleKError(
        `${who}: k is ${k}, but too few rows differ by more than rounding. Choose a smaller k.`,
      );
    fillEmptyClusters(assignment);
    assignment.recenter();
  }
  if (run.converged) sharpen(assignment);
  const wcss = assignment.measure();
  const totalSS = k === 1 ? wcss : assignment.totalSquares();
  const { labels, names } = encodeLabels(assignment.labels);
  const withinSS = new Float64Array(k);
  for (let i = 0; i < labels.length; i++)
    withinSS[labels[i]] += squaredDistances[i] * (weights ? weights[i] : 1);
  return {
    labels,
    centers: names.map((c) => Array.from(origin, (value, j) => value + assignment.centers[c * columns + j])),
    sizes: names.map((c) => assignment.totals[c]),
    withinSS: Array.from(withinSS),
    wcss,
    totalSS,
    betweenSS: totalSS - wcss,
    ...run,
  };
}

/** Rows of weight 0 take no part in the fit, and then join their nearest centre. */
function withWeightlessRows(
  model: KmeansModel,
  points: FloatRows | SparseRows,
  distance: Distance,
  fitted: Int32Array,
): KmeansModel {
  const all = nearestCenters(model, points, distance);
  for (const [i, row] of fitted.entries()) all[row] = model.labels[i];
  const { labels, names } = encodeLabels(all);
  const inOrder = <Value>(values: Value[]) => names.map((c) => values[c]);
  return {
    ...model,
    labels,
    centers: inOrder(model.centers),
    sizes: inOrder(model.sizes),
    withinSS: inOrder(model.withinSS),
  };
}

/** Refuses a k above the number of distinct rows, without writing out all the rows if that can be helped. */
function requireRowsFor(who: string, assignment: Assignment, points: FloatRows | SparseRows): void {
  const { k, rows, columns, isSpherical } = assignment;
  if (isSparse(points)) {
    const fingerprints = new Float64Array(columns + 1).map((_, j) => Math.sqrt(j + Math.PI));
    requireDistinctRows(
      who,
      multiplySparse(isSpherical ? sparseDirections(points) : points, fingerprints, 1),
      k,
    );
  } else if (countDistinctRows(assignment.take(indicesBelow(Math.min(2 * k + 64, rows))), k) < k) {
    requireDistinctRows(who, assignment.take(indicesBelow(rows)), k);
  }
}

/** Sets up the rows, lets `optimize` move the centres, and reports where it left them. */
export function fitCenters(
  who: string,
  points: FloatRows | SparseRows,
  problem: Problem,
  optimize: (assignment: Assignment) => Run,
): KmeansModel {
  const { k, distance } = problem;
  const { points: fitted, weights, inputRows } = rowsWithWeight(points, problem.weights);
  const model = withAssignment(
    fitted,
    { k, weights, angular: isAngular(distance) ? distance : undefined },
    (assignment) => {
      requireRowsFor(who, assignment, fitted);
      return summarize(who, assignment, optimize(assignment));
    },
  );
  return inputRows ? withWeightlessRows(model, points, distance, inputRows) : model;
}
