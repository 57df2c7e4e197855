import { isDissimilarity } from '../input/input';
import { type Points, rowOf } from '../input/points';
import { defineAlgorithm } from '../plugins/define-algorithm';
import type { Metric, VotingMetric } from '../plugins/metric';
import { runFitJob } from '../sweep/fit-job';
import { withRows } from '../sweep/resample';
import type { Runner } from '../sweep/runner';
import { type Curve, scorePartitions } from '../sweep/score';
import { ensure } from './check';
import { isClose } from './inspect';
import { asDissimilarity, type Scene, straightLine } from './samples';

/** The k that a check scores. */
export const SCORED = [2, 3, 4];

/** Runs a refitting metric's jobs one after another. */
const plainRunner = (): Runner => ({
  seed: 1,
  threadsUsed: 1,
  stage: plainRunner,
  async fitEach(count, job, receive) {
    for (let index = 0; index < count; index++) receive(runFitJob(withRows(job(index))), index);
  },
  score: async (job) => scorePartitions(job),
  pause: async () => {},
});

/** Nested clusters for any k: each new centre is the row farthest from the centres so far. */
function farthestFirst(rows: Float64Array[], k: number): Int32Array {
  const labels = new Int32Array(rows.length);
  const gaps = rows.map((row) => straightLine(row, rows[0]));
  for (let label = 1; label < k; label++) {
    const farthest = gaps.indexOf(Math.max(...gaps));
    const parent = labels[farthest];
    for (const [i, row] of rows.entries()) {
      const gap = straightLine(row, rows[farthest]);
      if (labels[i] === parent && gap < gaps[i]) [labels[i], gaps[i]] = [label, gap];
    }
  }
  return labels;
}

/** An algorithm for metrics to refit with. Given a dissimilarity, it looks the rows up in `original`. */
const standIn = (original: Points) =>
  defineAlgorithm({
    id: 'farthestFirst',
    title: 'Farthest first',
    distances: 'any',
    weights: true,
    fit(points, { k }) {
      const rowAt = (i: number) =>
        isDissimilarity(points) ? rowOf(original, points.codes[i]) : rowOf(points, i);
      return {
        labels: farthestFirst(
          Array.from({ length: points.rows }, (_, i) => rowAt(i)),
          k,
        ),
      };
    },
  });

/** Fails unless `value` is a number within the metric's declared range. */
export function ensureInRange({ range }: Metric, value: number): void {
  const [low, high] = range;
  ensure(
    (value >= low || isClose(value, low)) && (value <= high || isClose(value, high)),
    `It gave ${value}, outside its range [${low}, ${high}]. Mend the formula or the range.`,
  );
}

/** The metric over a sweep of the scene, as `chooseK` would score it. `fitted` are the k that the sweep holds. */
export async function soundCurve(
  metric: VotingMetric,
  { points: original, weights }: Omit<Scene, 'labels'>,
  { dissimilar = false, fitted = [1, 2, 3, 4, 5, 6, 7] } = {},
): Promise<Pick<Curve, 'values'> & Partial<Curve>> {
  const algorithm = standIn(original);
  const points = dissimilar ? asDissimilarity(original) : original;
  const figureNames = (metric.kind === 'sweep' && metric.figures) || [];
  const figuresAt = (k: number) => Object.fromEntries(figureNames.map((name) => [name, 1 / k]));
  const labellings = fitted
    .filter((k) => k <= points.rows)
    .map((k) => ({ k, labels: algorithm(points, { k }).labels, figures: figuresAt(k) }));
  const ks = SCORED.filter((k) => k <= points.rows);
  const measured = { points, weights, distance: 'euclidean', ks } as const;
  const labelsAt = (k: number) => labellings.find((labelling) => labelling.k === k)?.labels;
  const curve =
    metric.kind === 'sweep' && metric.refit
      ? await metric.refit({ ...measured, algorithm, labelsAt, runner: plainRunner() }, metric.resolve())
      : scorePartitions({ ...measured, labellings, metrics: [metric], seed: 1 })[0];
  ensure(
    curve?.values?.length === ks.length,
    'refit must return { values }, with a number or null for each of ks.',
  );
  for (const value of curve.values) if (value !== null) ensureInRange(metric, value);
  ensure(Number.isInteger(curve.pick ?? 0), `Its rule picked ${curve.pick}. Pick a k, or null.`);
  return curve;
}
