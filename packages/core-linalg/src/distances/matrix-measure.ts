// Reading a precomputed matrix. A call per pair costs several times the read, so whole rows have a loop of their own.
import { type Dissimilarity, InputError, type MatrixSource, type PairMeasure } from '@clusterlens/core';

/** Writes to `out` the distances from row `i` to as many rows: those that `rows` lists, or those from that number on. */
export type RowReader = (i: number, rows: Int32Array | number, out: Float64Array) => void;

const readers = new WeakMap<PairMeasure, RowReader>();

/** The pair i < j lies at this place plus j among the condensed distances of `size` rows. */
const rowStart = (size: number, i: number): number => (i * (2 * size - i - 3)) / 2 - 1;

function readRow(
  { size, condensed }: MatrixSource,
  x: number,
  codes: Float64Array,
  rows: Int32Array | number,
  out: Float64Array,
): void {
  const start = rowStart(size, x);
  for (let at = 0; at < out.length; at++) {
    const y = codes[typeof rows === 'number' ? rows + at : rows[at]];
    out[at] = x === y ? 0 : condensed[x < y ? start + y : rowStart(size, y) + x];
  }
}

/** The distances between two sets of rows of one matrix. */
export function matrixMeasure(a: Dissimilarity, b: Dissimilarity, source: MatrixSource): PairMeasure {
  const { size, condensed } = source;
  if (a.dissimilarity.type !== 'precomputed' || a.dissimilarity.condensed !== condensed) {
    throw new InputError(
      'precomputed: rows of two matrices have no distance. Take both from one precomputed(), with takeRows.',
    );
  }
  const [left, right] = [a.codes, b.codes];
  const measure: PairMeasure = (i, j) => {
    const x = left[i];
    const y = right[j];
    return x === y ? 0 : condensed[x < y ? rowStart(size, x) + y : rowStart(size, y) + x];
  };
  readers.set(measure, (i, rows, out) => readRow(source, left[i], right, rows, out));
  return measure;
}

/** Whether a measure only looks its distances up, so that the order of reading decides its speed. */
export const isLookUp = (measure: number | PairMeasure): boolean =>
  typeof measure === 'function' && readers.has(measure);

/** The fastest way to many distances from one row. */
export const rowReader = (measure: PairMeasure): RowReader =>
  readers.get(measure) ??
  ((i, rows, out) => {
    for (let at = 0; at < out.length; at++)
      out[at] = measure(i, typeof rows === 'number' ? rows + at : rows[at]);
  });
