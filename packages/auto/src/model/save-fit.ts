// From a partition to the fit that a model holds.
import {
  type AnyOptions,
  type ClusterAlgorithm,
  cellsOf,
  clusterSizes,
  type Distance,
  type Input,
  isDissimilarity,
  isPlugin,
  type PlainClustering,
  toRows,
  toSaved,
} from '@clusterlens/core';
import { range } from '../fit';
import { copyCounter, FEWEST_AVERAGED } from './averages';
import { type SavedDistance, type SavedFit, type SavedRows, sized } from './cluster-model';
import type { FittedPrototypes } from './prototypes';

/** Rows as JSON. */
export const savedRows = (points: Input): SavedRows =>
  toRows(cellsOf(points)).map((row) => row.map((value) => (Number.isNaN(value) ? null : value + 0)));

/** The distance between these points, by id and options. */
export function saveDistance(points: Input, distance: Distance): SavedDistance {
  if (isDissimilarity(points)) return { id: points.dissimilarity.type, options: {} };
  if (isPlugin(distance)) return { id: distance.id, options: toSaved(distance.resolve()) as AnyOptions };
  return { id: typeof distance === 'string' ? distance : 'custom', options: {} };
}

/** The options that an algorithm runs with, as plain data: plugins as ids, and no functions. */
export function plainOptions(algorithm: ClusterAlgorithm, k: number, seed: number): AnyOptions {
  const plain = (_: string, part: unknown) =>
    isPlugin(part) ? part.id : ArrayBuffer.isView(part) ? Array.from(part as Float64Array) : part;
  return JSON.parse(JSON.stringify({ ...algorithm.resolve(), ...(!algorithm.findsK && { k }), seed }, plain));
}

/** A fit that calls the algorithm's own `predict`. */
export function saveAlgorithmFit(
  algorithm: ClusterAlgorithm,
  fit: PlainClustering,
  points: Input,
  seed: number,
): SavedFit {
  const { id, findsK, keepsRows } = algorithm;
  const { rows, columns } = points;
  const isPerRow = (value: unknown) => Object(value).length === rows && rows !== fit.k && rows !== columns;
  const fields = Object.entries(fit).filter(
    ([name, value]) => keepsRows || !(name === 'labels' || isPerRow(value)),
  );
  const options = { ...algorithm.resolve(), ...(!findsK && { k: fit.k }), seed, distance: undefined };
  return sized({
    ...{ type: 'algorithm', algorithm: id, columns, clusters: range(0, fit.k - 1) },
    options: toSaved(options, id) as AnyOptions,
    state: toSaved(Object.fromEntries(fields), id) as Record<string, unknown>,
    ...(keepsRows && { rows: savedRows(points) }),
  });
}

/** A fit that finds the nearest prototype. */
export const savePrototypes = ({ prototypes, clusters }: FittedPrototypes): SavedFit =>
  sized({ type: 'prototypes', columns: prototypes.columns, prototypes: savedRows(prototypes), clusters });

/** Whether any list of numbers within a saved fit is one of the rows, or a run of them. Medoids are. */
export function holdsRows(fit: SavedFit, points: Input): boolean {
  if (fit.type === 'algorithm' && fit.rows) return true;
  const { columns } = points;
  const copiesOf = copyCounter(cellsOf(points));
  // A missing cell is saved as a tagged number.
  const isCell = (part: unknown) => typeof part === 'number' || part === 'NaN' || Object(part).$ === 'number';
  function holds(value: unknown): boolean {
    if (typeof value !== 'object' || value === null) return false;
    if (!Array.isArray(value) || !value.every(isCell)) return Object.values(value).some(holds);
    const count = value.length % columns === 0 ? value.length / columns : 0;
    return range(1, count).some((row) => copiesOf(value.slice((row - 1) * columns, row * columns)) > 0);
  }
  return holds(fit.type === 'algorithm' ? fit.state : fit.prototypes);
}

/** Whether every cluster has enough rows for its statistics to give none away. */
export const hasEnoughRows = ({ labels, k }: PlainClustering): boolean =>
  clusterSizes(labels, k).every((size) => size >= FEWEST_AVERAGED);
