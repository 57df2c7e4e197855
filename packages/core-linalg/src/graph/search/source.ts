import {
  cellsOf,
  type Distance,
  type FloatRows,
  type Input,
  indicesBelow,
  type PairMeasure,
  takeRows,
} from '@clusterlens/core';
import { isEuclideanMeasure } from '../../distances/kernel-measures';
import { measureFor } from '../../distances/measure';

/** Checked rows of any kind, in either precision. */
export type Rows = Input | FloatRows;

/** The rows of a search. The `queries` are numbered on from the last of the `points`. */
export interface Source<Measure = number | PairMeasure> {
  readonly points: Rows;
  readonly queries?: Rows;
  readonly distance: Distance;
  readonly measure: Measure;
}

/** Rows that a kernel can measure. */
export type KernelRows = Source<number>;

/** The numbers that a kernel reads. */
export const storedCells = (rows: Rows): FloatRows => cellsOf(rows as Input);

/** The given rows, in float64. */
export const someRows = (rows: Rows, taken: Int32Array): Input => takeRows(rows as Input, taken);

/** The rows as every other routine takes them: float32 ones are copied. */
export const inFloat64 = (rows: Rows): Input =>
  'data' in rows && rows.data instanceof Float32Array
    ? someRows(rows, indicesBelow(rows.rows))
    : (rows as Input);

/** Checks that the rows can be measured, and finds out how. Only a function needs them in float64. */
export function sourceOf(points: Rows, distance: Distance, queries?: Rows): Source {
  const measure = measureFor((queries ?? points) as Input, points as Input, distance);
  const doubles = typeof measure === 'number' || queries ? points : inFloat64(points);
  return doubles === points ? { points, queries, distance, measure } : sourceOf(doubles, distance);
}

/** Whether a kernel can measure the rows. */
export const hasKernel = (source: Source): source is KernelRows => typeof source.measure === 'number';

/** Whether the distances follow from those between codes. */
export const canBeCoded = (source: Source): boolean =>
  hasKernel(source) && isEuclideanMeasure(source.measure);

/** The number of points and queries together. */
export const countOf = ({ points, queries }: Source): number => points.rows + (queries?.rows ?? 0);
