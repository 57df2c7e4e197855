import {
  type AnyOptions,
  type ClusterAlgorithm,
  cellsOf,
  clusteringReviver,
  type Data,
  type Distance,
  encodeLabels,
  type Input,
  InputError,
  isDissimilarity,
  NOISE,
  type PlainClustering,
  type Random,
  type Registry,
  stratifiedSample,
  takeRows,
  toPoints,
  toRows,
  withCells,
} from '@clusterlens/core';
import { nearestRows } from '@clusterlens/core-linalg';
import { builtInRegistry } from './registry';
import type { Analysis, ClusterModel } from './result';

/** The values that a model of nearest rows starts from. It adds rows until it is right on all that it was shown. */
const FIRST_VALUES = 4000;
const FIRST_ROWS = 200;

/** Gives prepared rows their clusters. */
export type Assigner = (points: Input) => Int32Array;

const plain = <Value>(value: Value): Value =>
  JSON.parse(
    JSON.stringify(value, (_, part) => (ArrayBuffer.isView(part) ? Array.from(part as Float64Array) : part)),
  );

/** The options that an algorithm runs with, as plain data. */
export const plainOptions = (algorithm: ClusterAlgorithm, k: number, seed: number): AnyOptions =>
  plain({ ...algorithm.resolve(), ...(!algorithm.findsK && { k }), seed });

/** The name of the distance between these points. */
export const nameOfDistance = (points: Input, distance: Distance): Analysis['distance'] =>
  isDissimilarity(points) ? points.dissimilarity.type : typeof distance === 'function' ? 'custom' : distance;

/** A model that calls the algorithm's own `predict`. */
export function fitModel(
  algorithm: ClusterAlgorithm,
  fit: PlainClustering,
  points: Input,
  seed: number,
): ClusterModel {
  const { rows, columns } = points;
  const isPerRow = (value: unknown) => Object(value).length === rows && rows > Math.max(fit.k, columns);
  const fields = Object.entries(fit).filter(([, value]) => algorithm.keepsRows || !isPerRow(value));
  return {
    type: 'fit',
    algorithm: algorithm.id,
    options: plainOptions(algorithm, fit.k, seed),
    columns,
    fit: plain(Object.fromEntries(fields)),
    ...(algorithm.keepsRows && { rows: toRows(cellsOf(points)) }),
    clusters: Array.from({ length: fit.k }, (_, cluster) => cluster),
  };
}

/** Hart's condensed nearest neighbour rule: few rows, whose nearest gives each of `points` its label. */
export function nearestModel(
  points: Input,
  labels: Int32Array,
  distance: Distance,
  random: Random,
): ClusterModel {
  const groups = encodeLabels(labels, 'analyze', false);
  const size = Math.min(points.rows, Math.max(FIRST_ROWS, Math.floor(FIRST_VALUES / points.columns)));
  const kept = new Set(stratifiedSample(groups.labels, groups.k, size, random));
  for (;;) {
    const rows = [...kept];
    const nearest = nearestRows(points, takeRows(points, rows), distance).rows;
    const wrong = [...labels.keys()].filter(
      (row) => labels[rows[nearest[row]]] !== labels[row] && !kept.has(row),
    );
    if (wrong.length === 0) {
      const clusters = rows.map((row) => labels[row]);
      return {
        type: 'nearest',
        distance: nameOfDistance(points, distance),
        rows: toRows(cellsOf(takeRows(points, rows))),
        clusters,
      };
    }
    for (const row of wrong) kept.add(row);
  }
}

/** JSON writes a missing cell of a Gower row as null. */
const pointsLike = (like: Input, rows: number[][]): Input =>
  withCells(like, {
    columns: like.columns,
    data: Float64Array.from(rows.flat(), (value) => value ?? Number.NaN),
    rows: rows.length,
  });

/** Readies a model for rows like `like`. `source` is the algorithm of a fit, or the distance of nearest rows. */
export function assignerFor(
  model: ClusterModel,
  like: Input,
  algorithm: ClusterAlgorithm | undefined,
  distance: Distance,
): Assigner {
  const fitted = pointsLike(like, model.rows ?? []);
  const clusterOf = (place: number) => model.clusters[place] ?? NOISE;
  if (model.type === 'nearest' || !algorithm)
    return (points) => nearestRows(points, fitted, distance).rows.map(clusterOf);
  const fit = {
    ...model.fit,
    labels: Int32Array.from((model.fit.labels ?? []) as number[]),
  } as PlainClustering;
  const { predict } = clusteringReviver(algorithm.with(model.options), fitted)(fit);
  return (points) => predict(points).map(clusterOf);
}

/**
 * Assigns rows to the clusters of an analysis, whichever method found them. The rows must be prepared as the analysed
 * ones were: by `applyScaling(rows, analysis.scaling)` or `gower(table, analysis.gower)`.
 */
export function assignClusters(
  model: ClusterModel,
  data: Data,
  registry: Registry = builtInRegistry(),
): Int32Array {
  const points = toPoints(data, 'assignClusters');
  const columns = model.type === 'fit' ? model.columns : model.rows[0].length;
  if (points.columns !== columns) {
    throw new InputError(
      `assignClusters: got ${points.columns} columns, but the model has ${columns}. Pass the same ones.`,
    );
  }
  if (model.type === 'fit')
    return assignerFor(model, points, registry.get(model.algorithm, 'algorithm'), 'euclidean')(points);
  const { distance } = model;
  if (distance === 'custom') {
    throw new InputError(
      'assignClusters: a model cannot hold your distance function. Use nearestRows on its rows, and look up its clusters.',
    );
  }
  const isCoded = distance === 'gower' || distance === 'precomputed';
  if (Object(points).dissimilarity?.type !== (isCoded ? distance : undefined)) {
    throw new InputError(
      `assignClusters: the model measures ${distance} distance. Prepare the rows as the analysed ones were.`,
    );
  }
  return assignerFor(model, points, undefined, isCoded ? 'euclidean' : distance)(points);
}
