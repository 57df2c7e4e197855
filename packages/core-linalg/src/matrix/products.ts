import type { FloatRows, Points } from '@clusterlens/core';
import { pack } from '../distances/panels';
import { productsKernels } from '../generated/products';
import { inParallel } from '../threads/in-parallel';
import { threadCount } from '../threads/settings';
import { padded, withWorkspace } from '../wasm/workspace';
import { type Centering, eachStrip } from './strips';

/** Values per strip of a tall matrix: enough to keep threads busy, and few enough to stay in the cache. */
const STRIP = 1 << 18;
/** As in assembly/kernels/products.ts. */
const TILE = 32;
const DEPTH = 256;

/** Rows become columns. */
export function transposed({ data: source, rows, columns }: FloatRows): Points {
  const data = new Float64Array(source.length);
  // Eight rows at a time fill whole cache lines.
  for (let top = 0; top < rows; top += 8) {
    const bottom = Math.min(top + 8, rows);
    for (let j = 0; j < columns; j++)
      for (let i = top; i < bottom; i++) data[j * rows + i] = source[i * columns + j];
  }
  return { data, rows: columns, columns: rows };
}

/** A·Bᵀ: the dot product of every row of `a` with every row of `b`. With `offsets`, `a` is centred first. */
export function multiplyTransposed(a: FloatRows, b: Points, offsets?: Float64Array): Points {
  const { rows, columns } = a;
  const data = new Float64Array(rows * b.rows);
  const height = Math.min(padded(Math.max(STRIP / Math.max(columns, b.rows), 128), 8), rows);
  const grain = padded(Math.min(Math.max(16, 2048 / columns), height), 2);
  withWorkspace('multiplyTransposed', (space) => {
    const right = pack(space, b).byteOffset;
    const out = space.reserve(Float64Array, (height + 1) * b.rows);
    const scratchBytes = padded(256 + 8 * grain * columns, 64);
    const scratch = space.reserve(Uint8Array, threadCount() * scratchBytes).byteOffset;
    eachStrip(space, a, { offsets }, height, (strip, from, count) => {
      const split = { count, grain, work: count * padded(b.rows, 8) * columns };
      inParallel(
        productsKernels().projectRows,
        split,
        strip,
        right,
        b.rows,
        out.byteOffset,
        scratch,
        scratchBytes,
      );
      data.set(out.subarray(0, count * b.rows), from * b.rows);
    });
  });
  return { data, rows, columns: b.rows };
}

/**
 * XᵀX: the scatter matrix, if the points are centred. It is symmetric to the last bit.
 * If `isRough`, runs of 256 rows are summed in float32, which takes half the time and keeps about 7 digits.
 */
export function crossProduct(points: FloatRows, centering: Centering = {}, isRough = false): Points {
  const { rows, columns } = points;
  const stride = padded(columns, 16);
  const height = Math.min(padded(Math.max(STRIP / columns, 2 * DEPTH), 2 * DEPTH), rows);
  const across = Math.ceil(columns / TILE);
  return withWorkspace('crossProduct', (space) => {
    const { packColumns, addCrossProducts } = productsKernels();
    const sums = space.f64(stride * stride);
    const panels = space.f64(padded(height, DEPTH) * stride).byteOffset;
    const scratch = space.reserve(Uint8Array, threadCount() * 256).byteOffset;
    eachStrip(space, points, centering, height, (strip, _, count) => {
      const packed = [strip, panels, Number(isRough)] as const;
      inParallel(packColumns, { count, grain: DEPTH, work: 4 * count * columns }, ...packed);
      const split = { count: (across * (across + 1)) / 2, grain: 1, work: (count * columns * columns) / 2 };
      inParallel(addCrossProducts, split, ...packed, sums.byteOffset, stride, scratch);
    });
    const data = new Float64Array(columns * columns);
    for (let i = 0; i < columns; i++) {
      for (let j = 0; j <= i; j++) data[i * columns + j] = data[j * columns + i] = sums[i * stride + j];
    }
    return { data, rows: columns, columns };
  });
}
