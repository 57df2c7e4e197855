// Products of a tall matrix, which arrives a strip of rows at a time and is centred on the way.
import { getF64, rowAt } from '../lib/memory';
import { packedRow, pairDots } from '../lib/panel';
import { addScaled, loadPair } from '../lib/vectors';

/** Written by src/matrix/strips.ts, in this order. */
@unmanaged
class Strip {
  rows: i32 = 0;
  columns: i32 = 0;
  isSingle: i32 = 0;
  values: usize = 0;
  /** The square root of each row's weight. */
  roots: usize = 0;
  /** The mean is `first + offsets`, and they are subtracted in turn. */
  first: usize = 0;
  offsets: usize = 0;
}

/** Columns to a side of one chunk of XᵀX. */
const TILE: i32 = 32;
/** Rows to a panel, so that two panels fit in the fastest cache. */
const DEPTH: i32 = 256;

/** Columns `j` and `j + 1` of a row, less the mean. Past the last column they hold anything. */
function centeredPair(isSingle: bool, row: usize, first: usize, offsets: usize, j: usize): v128 {
  const shifted = f64x2.sub(loadPair(row, j, isSingle), v128.load(first + (j << 3)));
  return f64x2.sub(shifted, v128.load(offsets + (j << 3)));
}

function rowOf(strip: Strip, i: i32): usize {
  return strip.values + ((usize(i) * usize(strip.columns)) << (strip.isSingle ? 2 : 3));
}

/** The panel that starts at `column`, in the block of rows that starts at `block`. It holds 2^`shift` columns. */
function panelAt(panels: usize, columns: i32, block: i32, column: i32, shift: i32): usize {
  const across = ((columns - 1) >> shift) + 1;
  return panels + (usize(block * across + (column >> shift) * DEPTH) << 6);
}

/** Packs the columns of one block of rows into panels, of floats if `isRough`. */
export function packColumns(
  from: i32,
  to: i32,
  _thread: i32,
  pointer: usize,
  panels: usize,
  isRough: bool,
): void {
  const strip = changetype<Strip>(pointer);
  const columns = strip.columns;
  const first = strip.first;
  const offsets = strip.offsets;
  const isSingle = strip.isSingle !== 0;
  const shift = isRough ? 4 : 3;
  // Panels lie a power of two apart, so a few rows go into one before the next evicts it.
  for (let group = from; group < to; group += 16) {
    for (let column = 0; column < columns; column += 1 << shift) {
      const end = usize(min(column + (1 << shift), columns));
      const panel = panelAt(panels, columns, from, column, shift);
      for (let i = group; i < min(group + 16, to); i++) {
        const row = rowOf(strip, i);
        const root = f64x2.splat(getF64(strip.roots, i));
        let out = panel + (usize(i - from) << 6);
        for (let j = usize(column); j < end; j += 2) {
          const pair = f64x2.mul(centeredPair(isSingle, row, first, offsets, j), root);
          if (isRough) v128.store64_lane(out, f32x4.demote_f64x2_zero(pair), 0);
          else v128.store(out, pair);
          out += isRough ? 8 : 16;
        }
      }
    }
  }
}

/** Adds one panel's worth of dot products to a row of the sums. */
function addDots(isRough: bool, sums: usize, dots: usize): void {
  if (!isRough) addScaled(sums, 1, dots, 8);
  else {
    for (let j: usize = 0; j < 16; j += 2)
      v128.store(sums + (j << 3), f64x2.add(v128.load(sums + (j << 3)), loadPair(dots, j, true)));
  }
}

function addTile<Value>(
  strip: Strip,
  panels: usize,
  top: i32,
  left: i32,
  sums: usize,
  stride: i32,
  dots: usize,
): void {
  const columns = strip.columns;
  const isRough = sizeof<Value>() === 4;
  const shift = isRough ? 4 : 3;
  const bottom = min(top + TILE, columns);
  for (let block = 0; block < strip.rows; block += DEPTH) {
    const depth = min(DEPTH, strip.rows - block);
    for (let j = left; j < min(left + TILE, columns); j += 1 << shift) {
      const panel = panelAt(panels, columns, block, j, shift);
      for (let i = max(top, j); i < bottom; i += 2) {
        const pair = panelAt(panels, columns, block, i, shift) + usize((i << (6 - shift)) & 63);
        pairDots<Value>(pair, 64, panel, depth, dots, dots + 64);
        const cell = rowAt(sums, i, stride) + (usize(j) << 3);
        addDots(isRough, cell, dots);
        addDots(isRough, rowAt(cell, 1, stride), dots + 64);
      }
    }
  }
}

/** Adds the packed strip's share to one tile of the lower triangle of XᵀX. A thread needs 256 bytes of scratch. */
export function addCrossProducts(
  tile: i32,
  _to: i32,
  thread: i32,
  pointer: usize,
  panels: usize,
  isRough: bool,
  sums: usize,
  stride: i32,
  scratch: usize,
): void {
  const strip = changetype<Strip>(pointer);
  const down = i32((sqrt(f64(8 * tile + 1)) - 1) / 2);
  const across = tile - ((down * (down + 1)) >> 1);
  const dots = scratch + (usize(thread) << 8);
  if (isRough) addTile<f32>(strip, panels, TILE * down, TILE * across, sums, stride, dots);
  else addTile<f64>(strip, panels, TILE * down, TILE * across, sums, stride, dots);
}

/** Writes two centred rows with their values alternating. */
function interleave(strip: Strip, upper: usize, lower: usize, out: usize): void {
  const first = strip.first;
  const offsets = strip.offsets;
  const isSingle = strip.isSingle !== 0;
  for (let j: usize = 0, end = usize(strip.columns); j < end; j += 2) {
    const a = centeredPair(isSingle, upper, first, offsets, j);
    const b = centeredPair(isSingle, lower, first, offsets, j);
    v128.store(out + (j << 4), v128.shuffle<f64>(a, b, 0, 2));
    v128.store(out + (j << 4), v128.shuffle<f64>(a, b, 1, 3), 16);
  }
}

/** The dot products of rows `from`..`to` with `count` packed rows. A thread needs `scratchBytes`, for a copy of them. */
export function projectRows(
  from: i32,
  to: i32,
  thread: i32,
  pointer: usize,
  panels: usize,
  count: i32,
  out: usize,
  scratch: usize,
  scratchBytes: i32,
): void {
  const strip = changetype<Strip>(pointer);
  const columns = strip.columns;
  const dots = scratch + usize(thread) * usize(scratchBytes);
  const pairs = dots + 128;
  for (let i = from; i < to; i += 2)
    interleave(strip, rowOf(strip, i), rowOf(strip, min(i + 1, to - 1)), rowAt(pairs, i - from, columns));
  for (let j = 0; j < count; j += 8) {
    const bytes = usize(min(8, count - j)) << 3;
    for (let i = from; i < to; i += 2) {
      pairDots<f64>(
        rowAt(pairs, i - from, columns),
        16,
        packedRow(panels, j, columns),
        columns,
        dots,
        dots + 64,
      );
      const cell = rowAt(out, i, count) + (usize(j) << 3);
      for (let at: usize = 0; at < bytes; at += 8) {
        store<f64>(cell + at, load<f64>(dots + at));
        store<f64>(rowAt(cell + at, 1, count), load<f64>(dots + at, 64));
      }
    }
  }
}
