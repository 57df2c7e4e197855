import type { Points, Random } from '@clusterlens/core';
import {
  countDistinctRows,
  type Gaussians,
  type GroupMoments,
  withMomentPasses,
} from '@clusterlens/core-linalg';
import type { WeightedRows } from '../weighted-rows';
import { gaussiansOf, LEAST_VARIANCE, type Rules } from './components';
import { beginClimb, type Climb, climb, type Limits, roughly, type Step } from './em';
import { pooledCovariance, type Shape } from './shapes';
import { blanked, nearlyConstantColumns, sharing } from './shared-columns';
import { spheredStart, startingLabels } from './starts';

/** Rows in a frame, and what to fit to them. */
interface MixtureProblem extends WeightedRows {
  readonly k: number;
  readonly shape: Shape;
  /** The total weight: the n of the formulas. */
  readonly total: number;
  readonly nStart: number;
  /** The same rows in the data's own units, in the frame's columns and any others. */
  readonly given: Points;
  /** Which column of `given` each of the frame's is. */
  readonly columns: readonly number[];
}

type GaussianClimb = Climb<GroupMoments, Gaussians>;

/** What keeps a collapsed component finite, as a share of the variance within clusters. */
const RIDGE = 1e-6;

/** Lends `work` the step of EM, and the first estimate from the labelled groups. */
function fromLabels<Result>(
  { points, weights, k }: MixtureProblem,
  rules: Rules,
  labels: Int32Array,
  work: (step: Step<GroupMoments, Gaussians>, begin: () => GaussianClimb | undefined) => Result,
): Result {
  const { isDiagonal, restrict } = rules.shape;
  return withMomentPasses(points, { labels, k, isDiagonal, weights }, (passes) => {
    const step = (moments: GroupMoments) => {
      const mixture = gaussiansOf(moments, rules);
      if (!mixture) return undefined;
      const { logLikelihood, moments: next } = passes.ofMixture(mixture);
      restrict(next);
      return { moments, mixture, logLikelihood, next };
    };
    return work(step, () => {
      const moments = passes.ofLabels();
      restrict(moments);
      return beginClimb(moments, step);
    });
  });
}

/** The best climb from `starts`. An `outsider` is followed only if it begins higher than all of them. */
function bestClimb(
  problem: MixtureProblem,
  rules: Rules,
  limits: Limits,
  starts: readonly Int32Array[],
  outsider?: Int32Array,
) {
  let highestBeginning = -Infinity;
  const rough = [...starts, ...(outsider ? [outsider] : [])].flatMap((labels) =>
    fromLabels(problem, rules, labels, (step, begin) => {
      const begun = begin();
      if (!begun || (labels === outsider && begun.estimate.logLikelihood <= highestBeginning)) return [];
      highestBeginning = Math.max(highestBeginning, begun.estimate.logLikelihood);
      const climbed = climb(begun, step, roughly(limits, problem.total));
      return climbed ? [{ ...climbed, labels }] : [];
    }),
  );
  for (const start of rough.sort((a, b) => b.estimate.logLikelihood - a.estimate.logLikelihood)) {
    const finished =
      start.gain <= limits.leastGain
        ? start
        : fromLabels(problem, rules, start.labels, (step) => climb(start, step, limits));
    if (finished) return { ...finished, converged: finished.gain <= limits.leastGain, shape: rules.shape };
  }
  return undefined;
}

function ridgeFor({ points, weights, k, shape }: MixtureProblem, labels: Int32Array): Float64Array {
  const moments = withMomentPasses(points, { labels, k, isDiagonal: true, weights }, (passes) =>
    passes.ofLabels(),
  );
  if (shape.isRound) shape.restrict(moments);
  return pooledCovariance(moments).map((variance) => RIDGE * (variance > LEAST_VARIANCE ? variance : 1));
}

/**
 * The best start that ends at a true maximum. If all collapse, nearly constant columns are shared by the components.
 * If that fails too, a ridge is put on the variances; that likelihood depends on the ridge, so its last digits are not sought.
 */
export function search(problem: MixtureProblem, limits: Limits, random: Random) {
  const { points, given, columns, total } = problem;
  const attempt = (shape: Shape, own: Points, framed: Points) => {
    const starts = startingLabels(shape.isRound ? [framed] : [own, framed], problem, random);
    const outsider = shape.isDiagonal ? undefined : spheredStart(framed, starts, problem, random);
    // Just under the rows needed, as other components take a little of every row.
    const leastSize = 0.99 * shape.rowsEach(points.columns);
    return { starts, best: bestClimb(problem, { shape, leastSize }, limits, starts, outsider) };
  };
  const { shape } = problem;
  const { starts, best } = attempt(shape, given, points);
  if (best) return { ...best, degenerate: false, sharedColumns: [] };

  const shared = shape.isRound ? [] : nearlyConstantColumns(problem);
  if (shared.length > 0 && shared.length < points.columns) {
    const sharedColumns = shared.map((j) => columns[j]);
    const [own, framed] = [blanked(given, sharedColumns), blanked(points, shared)];
    const second =
      countDistinctRows(framed, problem.k) >= problem.k &&
      attempt(sharing(shape, shared, problem), own, framed).best;
    if (second) return { ...second, degenerate: false, sharedColumns };
  }
  const rules = { shape, leastSize: 0, ridge: ridgeFor(problem, starts[0]) };
  const last = bestClimb(problem, rules, roughly(limits, total), starts);
  return last && { ...last, degenerate: true, sharedColumns: [] };
}
