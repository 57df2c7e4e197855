import {
  encodeLabels,
  ImpossibleKError,
  isDissimilarity,
  NOISE,
  type Runner,
  takeRows,
} from '@clusterlens/core';
import type { Answer } from './answer';
import { type AnalysisContext, inBlocks, sampleOfRows } from './context';
import { fitAll, isFit } from './fit';
import { assignerFor, fitModel, nearestModel } from './fitted-model';
import type { ClusterModel } from './result';

/** The most rows that a named algorithm whose time grows as their square is given. */
const QUADRATIC_ROWS = 20_000;
/** The values that are assigned between two pauses. */
const BLOCK = 100_000;

/** A cluster for every row used. */
export interface Labelling {
  readonly labels: Int32Array;
  readonly k: number;
  readonly model: ClusterModel;
  /** The rows that the algorithm was fitted to. */
  readonly fitted: number;
}

/** Assigns every row used by a model. */
export async function assignAll(
  { points, distance }: AnalysisContext,
  model: ClusterModel,
  runner: Runner,
  answer?: Answer,
) {
  const assign = assignerFor(model, points, answer?.algorithm, distance);
  const labels = new Int32Array(points.rows);
  await inBlocks(points, BLOCK, runner, (block, first) => labels.set(assign(block), first));
  return labels;
}

/** An algorithm that the caller named sees as many of the rows as it can. */
async function refitted(context: AnalysisContext, answer: Answer, runner: Runner) {
  const { algorithm, points, sample, sampleRows, random } = context;
  if (!algorithm || points.rows === sample.rows) return { ...answer, points: sample, rows: sampleRows };
  const rows = sampleOfRows(
    points.rows,
    algorithm.cost === 'quadratic' ? QUADRATIC_ROWS : Infinity,
    random.stream('refit'),
  );
  const fitted = rows.length < points.rows ? takeRows(points, rows) : points;
  const [[fit]] = await fitAll(runner, fitted, [{ algorithm, ks: [answer.parts] }]);
  if (!isFit(fit)) throw new ImpossibleKError(fit);
  return { ...answer, fit, labels: fit.labels, points: fitted, rows };
}

/** Carries an answer from the sample to all the rows, and keeps what later rows need to be treated alike. */
export async function labelRows(
  context: AnalysisContext,
  answer: Answer,
  runner: Runner,
): Promise<Labelling> {
  const { distance, seed, random } = context;
  const {
    algorithm,
    fit,
    labels: own,
    points,
    rows,
  } = await refitted(context, answer, runner.stage('Clustering all rows', 0.5));
  const isNamed = context.algorithm !== undefined;
  const canSave = algorithm.predicts && !isDissimilarity(points) && typeof distance === 'string';
  const model =
    fit && canSave && (!algorithm.keepsRows || algorithm.findsK)
      ? fitModel(algorithm, fit, points, seed)
      : nearestModel(points, own, distance, random.stream('model'));
  const isComplete = isNamed && points.rows === context.points.rows;
  const assigned = isComplete
    ? own
    : await assignAll(context, model, runner.stage('Labelling rows', 0.5), answer);
  if (isNamed) for (const [at, row] of rows.entries()) assigned[row] = own[at];

  const { labels, k, names } = encodeLabels(assigned);
  const renumbered = new Map(names.map((name, label) => [name, label]));
  const clusters = model.clusters.map((name) => renumbered.get(name) ?? NOISE);
  return { labels, k, model: { ...model, clusters }, fitted: points.rows };
}
