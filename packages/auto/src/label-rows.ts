import {
  encodeLabels,
  ImpossibleKError,
  type Input,
  NOISE,
  type PlainClustering,
  type Runner,
  takeRows,
} from '@clusterlens/core';
import type { Answer } from './answer';
import { type AnalysisContext, inBlocks } from './context';
import { fitAll, isFit } from './fit';
import { assignerFor } from './model/assign';
import { type SavedFit, withClusters } from './model/cluster-model';
import { fitPrototypes } from './model/prototypes';
import { hasEnoughRows, holdsRows, saveAlgorithmFit, savePrototypes } from './model/save-fit';
import { sampleOfRows } from './sampling';

/** The most rows that a named algorithm whose time grows as their square is given. */
const QUADRATIC_ROWS = 20_000;
/** The values that are assigned between two pauses. */
const BLOCK = 1_000_000;
/** An algorithm's `predict` stands for its fit if it gives this share of the fitted rows their labels. */
const FAITHFUL = 0.99;

/** A cluster for every row used. */
export interface Labelling {
  readonly labels: Int32Array;
  readonly k: number;
  readonly fit: SavedFit;
  /** Whether `fit` holds rows of the data, which only that of a named algorithm may. */
  readonly holdsRows: boolean;
  /** Whether the fitted rows have the algorithm's own labels. */
  readonly isDirect: boolean;
  /** The rows that the algorithm was fitted to. */
  readonly fitted: number;
}

/** A saved fit, and the clusters that the rows it was made from get. */
type Modelled = Pick<Labelling, 'fit' | 'labels' | 'holdsRows'>;

/** Assigns every row used by a fit. */
async function assignAll(context: AnalysisContext, fit: SavedFit, runner: Runner, answer?: Answer) {
  const { points } = context;
  const assign = assignerFor(fit, points, { ...context, algorithm: answer?.algorithm });
  const labels = new Int32Array(points.rows);
  await inBlocks(points, BLOCK, runner, (block, first) => labels.set(assign(block), first));
  return labels;
}

function byPrototypes(
  { distance, random }: AnalysisContext,
  points: Input,
  labels: Int32Array,
  mayHoldRows = false,
) {
  const fitted = fitPrototypes(points, labels, { distance, random: random.stream('model'), mayHoldRows });
  return { fit: savePrototypes(fitted), labels: fitted.labels, holdsRows: fitted.holdsRows };
}

/** Carries a partition of some of the rows to all of them, by averages. */
export async function extendLabels(
  context: AnalysisContext,
  points: Input,
  labels: Int32Array,
  runner: Runner,
) {
  if (context.isWhole && points.rows === context.points.rows) return labels;
  return assignAll(context, byPrototypes(context, points, labels).fit, runner);
}

/** The model of an algorithm that the caller named. A tree's is a few rows at most, where its own would be all. */
function namedModel(
  context: AnalysisContext,
  { algorithm, labels }: Answer,
  own: PlainClustering,
  points: Input,
): Modelled {
  if (!algorithm.predicts || (algorithm.keepsRows && !algorithm.findsK))
    return { ...byPrototypes(context, points, labels, true), labels };
  const fit = saveAlgorithmFit(algorithm, own, points, context.seed);
  return { fit, labels, holdsRows: holdsRows(fit, points) };
}

/** The winner's own `predict` if that needs no row of the data, and otherwise averages. */
async function privateModel(context: AnalysisContext, answer: Answer, runner: Runner): Promise<Modelled> {
  const { sample, seed, competition } = context;
  const { algorithm, fit: own } = answer;
  const ownModel = async (clustering: PlainClustering) => {
    const fit = saveAlgorithmFit(algorithm, clustering, sample, seed);
    if (holdsRows(fit, sample)) return undefined;
    const labels = assignerFor(fit, sample, { ...context, algorithm })(sample);
    const right = labels.filter((label, row) => label === clustering.labels[row]).length;
    return right >= FAITHFUL * sample.rows && !labels.includes(NOISE)
      ? { fit, labels, holdsRows: false }
      : undefined;
  };
  const mayServe = own && algorithm.predicts && !algorithm.keepsRows && hasEnoughRows(own);
  const model = mayServe ? await competition.attempt(algorithm, runner, () => ownModel(own)) : undefined;
  return model ?? byPrototypes(context, sample, answer.labels);
}

/** An algorithm that the caller named sees as many of the rows as it can. */
async function refitted(context: AnalysisContext, answer: Answer, runner: Runner) {
  const { algorithm, points, sample, sampleRows, weights, random } = context;
  if (!algorithm || (context.isWhole && !weights)) return { ...answer, points: sample, rows: sampleRows };
  const most = algorithm.cost === 'quadratic' ? QUADRATIC_ROWS : Infinity;
  const rows = sampleOfRows(points.rows, most, random.stream('refit'));
  const fitted = rows.length < points.rows ? takeRows(points, rows) : points;
  const [[fit]] = await fitAll(runner, fitted, [
    { algorithm, ks: [answer.parts], weights: weights && Float64Array.from(rows, (row) => weights[row]) },
  ]);
  if (!isFit(fit)) throw new ImpossibleKError(fit);
  return { ...answer, fit, labels: fit.labels, points: fitted, rows };
}

/** Carries an answer from the sample to all the rows, and keeps what later rows need to be treated alike. */
export async function labelRows(
  context: AnalysisContext,
  sampled: Answer,
  runner: Runner,
): Promise<Labelling> {
  const { points, rows, ...answer } = await refitted(
    context,
    sampled,
    runner.stage('Clustering all rows', 0.5),
  );
  const model =
    context.algorithm && answer.fit
      ? namedModel(context, answer, answer.fit, points)
      : await privateModel(context, answer, runner);
  const assigned =
    rows.length === context.points.rows && rows.every((row, at) => row === at)
      ? model.labels.slice()
      : await assignAll(context, model.fit, runner.stage('Labelling rows', 0.5), answer);
  for (const [at, row] of rows.entries()) assigned[row] = model.labels[at];

  const { labels, k, names } = encodeLabels(assigned);
  const renumbered = new Map(names.map((name, label) => [name, label]));
  return {
    ...{ labels, k, holdsRows: model.holdsRows, fitted: points.rows },
    fit: withClusters(model.fit, (name) => renumbered.get(name) ?? NOISE),
    isDirect: answer.fit !== undefined && model.labels.every((label, at) => label === answer.labels[at]),
  };
}

/** A note, if there are fewer clusters than the caller asked for. */
export function shortfallOf({ k, kMin, algorithm }: AnalysisContext, labelling: Labelling): string[] {
  const wanted = k ?? kMin;
  if (labelling.k >= wanted || algorithm?.findsK) return [];
  const reason = algorithm
    ? `${algorithm.id} left the others empty`
    : 'the others are too small for a model that holds no rows. Name an algorithm to get them';
  return [`There are ${labelling.k} clusters, not ${wanted}: ${reason}.`];
}
