import { type Random, sumOf } from '@clusterlens/core';
import { type LogLinearPasses, withLogLinearPasses } from '@clusterlens/core-linalg/internal';
import { beginClimb, type Climb, climb, type Limits, roughly } from '../mixture/em';
import { takeWeightedRows, type WeightedRows } from '../weighted-rows';
import { coefficientsOf } from './classes';
import { columnStart } from './column-start';
import type { ClassProblem } from './problem';
import { startingSums } from './starts';
import { swapper } from './swap';
import { featuresOf } from './variables';

/** A fit: each class's sums of features, and the coefficients that follow from them. */
export type ClassClimb = Climb<{ sums: Float64Array }, Float64Array>;

interface Effort extends Limits {
  readonly nStart: number;
}

/** Starts are tried on a sample of this many rows, or of so many for each class if that is more. */
const SAMPLE_ROWS = 1500;
const SAMPLE_ROWS_EACH = 100;
/** For each start, a swap is tried per this many classes, up to a limit. */
const CLASSES_PER_SWAP = 4;
const MOST_SWAPS = 2;
/** Starts and swaps are judged after this many passes. The best few starts go on, and any swap that leads. */
const FINALISTS = 3;
const TRIAL_PASSES = 7;

const totalOf = ({ points, weights }: WeightedRows) => (weights ? sumOf(weights) : points.rows);

const heightOf = ({ estimate }: ClassClimb) => estimate.logLikelihood;
const highestFirst = (a: ClassClimb, b: ClassClimb) => heightOf(b) - heightOf(a);

/** Adds an average row to each class. A category that a class has never shown could otherwise never enter it. */
const widened = (sums: Float64Array, overall: Float64Array) =>
  sums.map((sum, at) => sum + overall[at % overall.length]);

/** No class can collapse, so every climb has an end. */
function climber({ k, variables }: ClassProblem, passes: LogLinearPasses) {
  const step = (moments: { sums: Float64Array }) => {
    const mixture = coefficientsOf(moments.sums, k, variables);
    const { sums, logLikelihood } = passes.sums(mixture);
    return { moments, mixture, logLikelihood, next: { sums } };
  };
  return (from: ClassClimb | Float64Array, limits: Limits) => {
    const begun = 'estimate' in from ? from : beginClimb({ sums: from }, step);
    return climb(begun as ClassClimb, step, limits) as ClassClimb;
  };
}

/** The best of `nStart` rough climbs, improved by swaps. `overall` is the average row. */
function explore(
  problem: ClassProblem,
  overall: Float64Array,
  { nStart, ...limits }: Effort,
  random: Random,
) {
  const rough = roughly(limits, totalOf(problem));
  const trial = { ...rough, maxIterations: Math.min(TRIAL_PASSES, rough.maxIterations) };
  return withLogLinearPasses(problem.features, problem, (passes) => {
    const climbFrom = climber(problem, passes);
    const starts = Array.from({ length: nStart }, () => startingSums(problem, overall, random));
    const sliced = columnStart(problem);
    let [best] = [...starts, ...(sliced ? [widened(sliced, overall)] : [])]
      .map((start) => climbFrom(start, trial))
      .sort(highestFirst)
      .slice(0, FINALISTS)
      .map((start) => climbFrom(start, rough))
      .sort(highestFirst);
    let swap = swapper(problem, best.estimate.next.sums, random);
    for (let tried = 0; tried < nStart * Math.min(problem.k / CLASSES_PER_SWAP, MOST_SWAPS); tried++) {
      const swapped = climbFrom(widened(swap(), overall), trial);
      if (heightOf(swapped) <= heightOf(best) + rough.leastGain) continue;
      best = climbFrom(swapped, rough);
      swap = swapper(problem, best.estimate.next.sums, random);
    }
    return best;
  });
}

/** The likeliest fit that the starts lead to. */
export function search(problem: ClassProblem, effort: Effort, random: Random): ClassClimb {
  const { points, features, variables, weights, k } = problem;
  const overall = withLogLinearPasses(features, { k: 1, weights }, (passes) =>
    passes.sums(new Float64Array(features.columns)).sums.map((sum, _, [total]) => sum / total),
  );
  const finish = (from: ClassClimb | Float64Array) =>
    withLogLinearPasses(features, problem, (passes) => climber(problem, passes)(from, effort));
  if (k === 1) return finish(overall);
  const size = Math.max(SAMPLE_ROWS, SAMPLE_ROWS_EACH * k);
  if (points.rows <= 1.5 * size) return finish(explore(problem, overall, effort, random));
  const drawn = takeWeightedRows(problem, random.sample(points.rows, size));
  const sample = { ...problem, ...drawn, features: featuresOf(drawn.points, variables) };
  return finish(widened(explore(sample, overall, effort, random).estimate.next.sums, overall));
}
