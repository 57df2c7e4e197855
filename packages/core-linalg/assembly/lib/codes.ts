// A code is a row, shifted, scaled and rounded to 16-bit integers: 16 bytes that begin with its squared length, then
// its values, filled up with zeros to a multiple of 8. No code is longer than 23,000, so squared distances fit 31 bits.
// A panel of codes holds 8 squared lengths, then for each pair of columns the 8 pairs of values.
import { getI32 } from './memory';

export function codeSize(columns: i32): usize {
  return 16 + (usize((columns + 7) >> 3) << 4);
}

export function codePanelSize(columns: i32): usize {
  return (codeSize(columns) << 3) - 96;
}

/** The code of the row at `index` in a list of `count` rows, or of its last row. */
function listedCode(codes: usize, size: usize, rows: usize, index: i32, count: i32): usize {
  return codes + usize(getI32(rows, min(index, count - 1))) * size;
}

/** Packs the codes of `count` listed rows as panels. */
export function gatherCodes(codes: usize, columns: i32, rows: usize, count: i32, panels: usize): void {
  const size = codeSize(columns);
  for (let first = 0; first < count; first += 4) {
    const a = listedCode(codes, size, rows, first, count);
    const b = listedCode(codes, size, rows, first + 1, count);
    const c = listedCode(codes, size, rows, first + 2, count);
    const d = listedCode(codes, size, rows, first + 3, count);
    let to = panels + usize(first >> 3) * codePanelSize(columns) + (usize(first & 4) << 2);
    v128.store(to, i32x4(load<i32>(a), load<i32>(b), load<i32>(c), load<i32>(d)));
    for (let at: usize = 16; at < size; at += 16, to += 128) {
      const w = v128.load(a + at);
      const x = v128.load(b + at);
      const y = v128.load(c + at);
      const z = v128.load(d + at);
      const lowFirst = i32x4.shuffle(w, x, 0, 4, 1, 5);
      const lowSecond = i32x4.shuffle(y, z, 0, 4, 1, 5);
      const highFirst = i32x4.shuffle(w, x, 2, 6, 3, 7);
      const highSecond = i32x4.shuffle(y, z, 2, 6, 3, 7);
      v128.store(to, i64x2.shuffle(lowFirst, lowSecond, 0, 2), 32);
      v128.store(to, i64x2.shuffle(lowFirst, lowSecond, 1, 3), 64);
      v128.store(to, i64x2.shuffle(highFirst, highSecond, 0, 2), 96);
      v128.store(to, i64x2.shuffle(highFirst, highSecond, 1, 3), 128);
    }
  }
}

function storeSquares(isFull: bool, out: usize, code: usize, panel: usize, low: v128, high: v128): void {
  const length = v128.load32_splat(code);
  v128.store(out, i32x4.sub(i32x4.add(length, v128.load(panel)), i32x4.add(low, low)));
  if (isFull) v128.store(out, i32x4.sub(i32x4.add(length, v128.load(panel, 16)), i32x4.add(high, high)), 16);
}

/** Writes the 4 × 8 squared distances from the first 4 of `count` listed rows to a panel, or unless the constant `isFull` says so, to its first half. */
export function codeTile(
  isFull: bool,
  codes: usize,
  columns: i32,
  rows: usize,
  count: i32,
  panel: usize,
  out: usize,
): void {
  const size = codeSize(columns);
  const a = listedCode(codes, size, rows, 0, count);
  const b = listedCode(codes, size, rows, 1, count);
  const c = listedCode(codes, size, rows, 2, count);
  const d = listedCode(codes, size, rows, 3, count);
  let a0 = i32x4.splat(0);
  let a1 = a0;
  let b0 = a0;
  let b1 = a0;
  let c0 = a0;
  let c1 = a0;
  let d0 = a0;
  let d1 = a0;
  let at: usize = 16;
  let pairs = panel + 32;
  do {
    const low = v128.load(pairs);
    const high = isFull ? v128.load(pairs, 16) : low;
    let pair = v128.load32_splat(a + at);
    a0 = i32x4.add(a0, i32x4.dot_i16x8_s(pair, low));
    if (isFull) a1 = i32x4.add(a1, i32x4.dot_i16x8_s(pair, high));
    pair = v128.load32_splat(b + at);
    b0 = i32x4.add(b0, i32x4.dot_i16x8_s(pair, low));
    if (isFull) b1 = i32x4.add(b1, i32x4.dot_i16x8_s(pair, high));
    pair = v128.load32_splat(c + at);
    c0 = i32x4.add(c0, i32x4.dot_i16x8_s(pair, low));
    if (isFull) c1 = i32x4.add(c1, i32x4.dot_i16x8_s(pair, high));
    pair = v128.load32_splat(d + at);
    d0 = i32x4.add(d0, i32x4.dot_i16x8_s(pair, low));
    if (isFull) d1 = i32x4.add(d1, i32x4.dot_i16x8_s(pair, high));
    at += 4;
    pairs += 32;
  } while (at < size);
  storeSquares(isFull, out, a, panel, a0, a1);
  storeSquares(isFull, out + 32, b, panel, b0, b1);
  storeSquares(isFull, out + 64, c, panel, c0, c1);
  storeSquares(isFull, out + 96, d, panel, d0, d1);
}
