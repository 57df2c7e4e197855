import {
  checkOptions,
  type Dissimilarity,
  type Distance,
  type DistanceName,
  describeColumns,
  describeValue,
  distanceOption,
  type Input,
  InputError,
  isDissimilarity,
  isSparse,
  type MatrixSource,
  type Points,
  rowOf,
} from '@clusterlens/core';
import { sparseMeasure } from '../sparse/measure';

/** The measures of assembly/lib/panel.ts. Cosine and correlation are measured on their `euclideanForm`. */
export const MEASURES = {
  squaredEuclidean: 0,
  euclidean: 1,
  cosine: 2,
  correlation: 2,
  manhattan: 3,
  chebyshev: 4,
};
const GOWER = 5;

/** Whether a kernel's measure is a function of the squared Euclidean distance. */
export const isEuclideanMeasure = (measure: number): boolean => measure <= MEASURES.cosine;

/** The distance between row `i` of one set and row `j` of another. */
export type PairMeasure = (i: number, j: number) => number;

/** Where the pair i < j lies among the condensed distances of `size` rows. */
const condensedAt = (size: number, i: number, j: number): number => (i * (2 * size - i - 1)) / 2 + j - i - 1;

/** The checked `distance` of a call that has no other option. */
export const distanceFrom = (who: string, options?: object): Distance =>
  checkOptions(who, { distance: distanceOption('any') }, options).distance as Distance;

function matrixMeasure(a: Dissimilarity, b: Dissimilarity, { size, condensed }: MatrixSource): PairMeasure {
  if (a.dissimilarity.type !== 'precomputed' || a.dissimilarity.condensed !== condensed) {
    throw new InputError(
      'precomputed: rows of two matrices have no distance. Take both from one precomputed(), with takeRows.',
    );
  }
  return (i, j) => {
    const x = a.codes[i];
    const y = b.codes[j];
    return x === y ? 0 : condensed[x < y ? condensedAt(size, x, y) : condensedAt(size, y, x)];
  };
}

function functionMeasure(a: Points, b: Points, distance: Exclude<Distance, string>): PairMeasure {
  const views = (points: Points) => Array.from({ length: points.rows }, (_, row) => rowOf(points, row));
  const right = views(b);
  const left = a === b ? right : views(a);
  return (i, j) => {
    if (left[i] === right[j]) return 0;
    const value = distance(left[i], right[j]);
    if (Number.isFinite(value) && value >= 0) return value;
    // A formula such as 1 − cosine can round to just below 0.
    if (value < 0 && value > -1e-12) return 0;
    throw new InputError(
      `distance: your function gave ${describeValue(value)} for rows ${i} and ${j}. Return a finite number from 0.`,
    );
  };
}

/** How to measure from rows of `a` to rows of `b`: a kernel's measure, or a function where no kernel can. */
export function measureFor(a: Input, b: Input, distance: Distance): number | PairMeasure {
  if (describeColumns(a) !== describeColumns(b)) {
    throw new InputError(
      `distance: one set of rows has ${describeColumns(a)}, the other ${describeColumns(b)}. Pass the same ones.`,
    );
  }
  if (isSparse(a) || isSparse(b)) return sparseMeasure(a, b, distance);
  if (isDissimilarity(b)) {
    const source = b.dissimilarity;
    if (distance !== 'euclidean')
      throw new InputError(
        `distance: a ${source.type} dissimilarity brings its own distances. Leave the option out.`,
      );
    return source.type === 'gower' ? GOWER : matrixMeasure(a as Dissimilarity, b, source);
  }
  if (typeof distance === 'function') return functionMeasure(a as Points, b, distance);
  return MEASURES[distanceFrom('distance', { distance }) as DistanceName];
}
