import { ImpossibleKError, InputError, PluginError } from '../errors';
import { checkSameColumns, describeColumns, type Input, takeRows } from '../input/input';
import { encodeLabels, NOISE } from '../input/labels';
import type { MixedTable } from '../input/mixed-table';
import type { Data } from '../input/points';
import { toWeights } from '../input/weights';
import type { AlgorithmDefinition, ClusterAlgorithm, Clustering, Model } from './algorithm';
import { contextFor, inputFor } from './intake';
import { type KeptRows, keepRows } from './kept-rows';
import { inLabelOrder } from './label-order';
import type { AnyOptions } from './options';
import { withSharedWork } from './shared-work';

type FitOptions = Parameters<AlgorithmDefinition['fit']>[1];

/** A clustering without its method: what crosses threads and is saved. */
export type PlainClustering = Omit<Clustering, 'predict'>;

/** Refuses a k above the number of rows. */
export function checkK(who: string, k: number, rows: number, name = 'k'): void {
  if (k > rows) {
    throw new ImpossibleKError(
      `${who}: ${name} is ${k}, but the data has only ${rows} rows. Choose ${name} from 1 to ${rows}.`,
    );
  }
}

function checkLabels(id: string, step: string, labels: ArrayLike<number> | undefined, rows: number) {
  if (labels?.length !== rows) {
    throw new PluginError(`${id}: ${step} returned ${labels?.length ?? 'no'} labels for ${rows} rows.`);
  }
  for (let i = 0; i < rows; i++) {
    if (!(Number.isInteger(labels[i]) && labels[i] >= NOISE)) {
      throw new PluginError(
        `${id}: ${step} gave row ${i + 1} the label ${labels[i]}. Use whole numbers from 0, or -1 for noise.`,
      );
    }
  }
  return labels;
}

function numbered({ id, perCluster }: AlgorithmDefinition, model: Model, rows: number): PlainClustering {
  const { labels, k, names } = encodeLabels(checkLabels(id, 'fit', model?.labels, rows));
  if (perCluster) return { ...model, ...inLabelOrder(id, model, perCluster, names), labels, k };
  return { ...model, labels, k, ...(names.some((name, label) => name !== label) && { ownLabels: names }) };
}

/** What `predict` must know of the fitted rows: their shape always, their values if the algorithm keeps them. */
function remembered({ keepsRows }: AlgorithmDefinition, points: Input): KeptRows {
  if (keepsRows) return keepRows(points);
  const shape = { ...takeRows(points, []), rows: points.rows };
  return () => shape;
}

function attach(
  definition: AlgorithmDefinition,
  plain: PlainClustering,
  kept: KeptRows,
  options: AnyOptions,
) {
  const { id } = definition;
  const predict = (data: Data | MixedTable): Int32Array => {
    if (!definition.predict)
      throw new InputError(`${id}: cannot assign new rows. Fit it on all the rows instead.`);
    const fitted = kept(`${id}.predict`);
    const points = inputFor(
      { ...definition, distances: 'any' },
      data,
      `${id}.predict`,
      Object(fitted).dissimilarity?.coding,
    );
    checkSameColumns(`${id}.predict`, describeColumns(points), describeColumns(fitted));
    const { ownLabels } = plain;
    const model = ownLabels
      ? { ...plain, labels: plain.labels.map((label) => ownLabels[label] ?? NOISE) }
      : plain;
    const own = definition.predict(model, points, { options: options as FitOptions, fitted });
    const labels = new Int32Array(checkLabels(id, 'predict', own, points.rows));
    // A cluster that holds no fitted row has no number, so rows assigned to it are noise.
    const labelOf = new Map(ownLabels?.map((name, label) => [name, label]));
    return labels.map((name) => (ownLabels ? (labelOf.get(name) ?? NOISE) : name < plain.k ? name : NOISE));
  };
  // Not enumerable, so that the result stays plain data to JSON and structuredClone.
  return Object.defineProperty({ ...plain }, 'predict', { value: predict }) as Clustering;
}

/**
 * Gives `predict` back to clusterings that crossed a thread or were saved.
 * `fitted` needs its values only if the algorithm declares `keepsRows`.
 */
export function clusteringReviver(
  algorithm: ClusterAlgorithm,
  fitted: Input,
): (plain: PlainClustering) => Clustering {
  const kept = remembered(algorithm.definition, fitted);
  return (plain) => attach(algorithm.definition, plain, kept, algorithm.resolve());
}

function fitPlain(definition: AlgorithmDefinition, points: Input, options: FitOptions): PlainClustering {
  if (!definition.findsK) checkK(definition.id, options.k, points.rows);
  const context = contextFor(points, options.seed);
  const model = definition.fit(context.points, options, context);
  return numbered(definition, model, points.rows);
}

/** A direct call of an algorithm, with options already checked. */
export function fitOnce(definition: AlgorithmDefinition, data: Data, resolved: AnyOptions): Clustering {
  const { id, findsK } = definition;
  const points = inputFor(definition, data, id);
  const options = { ...resolved } as FitOptions;
  options.weights = toWeights(options.weights, points.rows, id);
  if (!findsK) {
    const k = options.k ?? definition.defaultK?.(options);
    if (k === undefined) throw new InputError(`${id}: k is missing. Pass { k }, from 1 to ${points.rows}.`);
    options.k = k;
  }
  return attach(definition, fitPlain(definition, points, options), remembered(definition, points), options);
}

function orReason<Result>(fit: () => Result): Result | string {
  try {
    return fit();
  } catch (error) {
    if (error instanceof ImpossibleKError) return error.message;
    throw error;
  }
}

/**
 * Fits each of `ks`, or once if the algorithm finds k. A k that this data cannot have gives the reason in place of a fit.
 * Each fit equals the direct call with the same seed.
 */
export function fitEachK(
  algorithm: ClusterAlgorithm,
  input: Input,
  { ks = [], seed, weights }: { ks?: readonly number[]; seed: number; weights?: Float64Array },
): (PlainClustering | string)[] {
  const { definition } = algorithm;
  const points = withSharedWork(input);
  const options = { ...algorithm.resolve(), seed, weights } as FitOptions;
  const attempt = (k: number) => orReason(() => fitPlain(definition, points, { ...options, k }));
  if (algorithm.findsK) return [attempt(0)];
  const possible = ks.filter((k) => k <= points.rows);
  const context = contextFor(points, seed);
  const models =
    possible.length > 1 &&
    orReason(() => definition.fitRange?.(points, { ...options, ks: possible }, context));
  // One impossible k spoils a whole range, so then each is fitted on its own.
  if (!Array.isArray(models)) return ks.map(attempt);
  return ks.map((k) =>
    k <= points.rows ? numbered(definition, models[possible.indexOf(k)], points.rows) : attempt(k),
  );
}
