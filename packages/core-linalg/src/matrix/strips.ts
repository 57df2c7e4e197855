import type { FloatRows } from '@clusterlens/core';
import { stripFields } from '../generated/layouts';
import type { Workspace } from '../wasm/workspace';

/** What is done to the rows of a matrix before they are multiplied. */
export interface Centering {
  /** The mean less the first row, from `meanOffsets`. If given, the mean is subtracted. */
  readonly offsets?: Float64Array;
  /** Each row is multiplied by the root of its weight. */
  readonly weights?: Float64Array;
}

/**
 * Brings the rows within the kernels' reach, `height` at a time, so that a tall matrix is never copied whole.
 * `visit` gets the address of a `Strip` (see assembly/kernels/products.ts), its first row and its number of rows.
 */
export function eachStrip(
  space: Workspace,
  { data, rows, columns }: FloatRows,
  { offsets, weights }: Centering,
  height: number,
  visit: (pointer: number, from: number, count: number) => void,
): void {
  const isSingle = data.BYTES_PER_ELEMENT === 4;
  const values = isSingle
    ? space.reserve(Float32Array, height * columns)
    : space.reserve(Float64Array, height * columns);
  const roots = space.reserve(Float64Array, height).fill(1);
  const strip = space.struct(stripFields, {
    ...{ rows, columns, isSingle: Number(isSingle), values, roots },
    first: offsets ? space.copy(Float64Array, data.subarray(0, columns)) : space.f64(columns),
    offsets: offsets ? space.copy(Float64Array, offsets) : space.f64(columns),
  });
  for (let from = 0; from < rows; from += height) {
    const count = Math.min(height, rows - from);
    strip[stripFields.indexOf('rows')] = count;
    values.set(data.subarray(from * columns, (from + count) * columns));
    if (weights) for (let i = 0; i < count; i++) roots[i] = Math.sqrt(weights[from + i]);
    visit(strip.byteOffset, from, count);
  }
}
