// Eigenvectors of a symmetric matrix (Golub & Van Loan 2013, section 8.3). Reflections make it tridiagonal, and
// rotations then diagonal. Both are recorded, and replayed on only those vectors that are wanted.
import { addF64, getF64, getI32, rowAt, setF64, setI32, sumLanes } from '../lib/memory';
import { packedRow } from '../lib/panel';
import { addScaled, dot } from '../lib/vectors';

/** The matrix's entries are at most 1, so one below this is nothing. */
const NOTHING: f64 = 1e-60;

/** Replaces a row by the u, of squared length 2 or 0, for which I − uuᵀ leaves only its last entry. Returns that. */
function toReflector(row: usize, length: i32): f64 {
  const last = getF64(row, length - 1);
  const others = dot(row, row, length - 1);
  const isDone = others < NOTHING * NOTHING;
  const norm = copysign(sqrt(others + last * last), last);
  const scale = isDone ? 0 : 1 / sqrt(norm * (norm + last));
  addF64(row, length - 1, norm);
  for (let j = 0; j < length; j++) setF64(row, j, getF64(row, j) * scale);
  return isDone ? last : -norm;
}

/** Takes vwᵀ + wvᵀ from row `i` of the lower triangle, and adds that row's share of A·u to `product`. */
function updateRow(row: usize, i: i32, v: usize, w: usize, u: usize, product: usize): void {
  const vi = f64x2.splat(getF64(v, i));
  const wi = f64x2.splat(getF64(w, i));
  const ui = f64x2.splat(getF64(u, i));
  let sums = f64x2.splat(0);
  for (let at: usize = 0; at < usize(i & ~1) << 3; at += 16) {
    const change = f64x2.add(f64x2.mul(vi, v128.load(w + at)), f64x2.mul(wi, v128.load(v + at)));
    const entries = f64x2.sub(v128.load(row + at), change);
    v128.store(row + at, entries);
    sums = f64x2.add(sums, f64x2.mul(entries, v128.load(u + at)));
    v128.store(product + at, f64x2.add(v128.load(product + at), f64x2.mul(entries, ui)));
  }
  let sum = sumLanes(sums);
  for (let j = i & ~1; j <= i; j++) {
    addF64(row, j, -getF64(v, i) * getF64(w, j) - getF64(w, i) * getF64(v, j));
    addF64(product, j, getF64(row, j) * getF64(u, i));
    sum += getF64(row, j) * getF64(u, j);
  }
  setF64(product, i, sum);
}

/**
 * Makes row `i` tridiagonal, from the last row up, and leaves its reflector in its place. A reflection is
 * A − vwᵀ − wvᵀ, and is left for the next step to apply, so that each step reads the matrix once.
 */
export function reduceRow(
  matrix: usize,
  size: i32,
  i: i32,
  diagonal: usize,
  beside: usize,
  w: usize,
  next: usize,
): void {
  const u = rowAt(matrix, i, size);
  const v = i + 1 < size ? rowAt(u, 1, size) : w;
  addScaled(u, -getF64(v, i), w, i + 1);
  addScaled(u, -getF64(w, i), v, i + 1);
  setF64(diagonal, i, getF64(u, i));
  if (i === 0) return;
  setF64(beside, i - 1, toReflector(u, i));
  for (let row = 0; row < i; row++) updateRow(rowAt(matrix, row, size), row, v, w, u, next);
  addScaled(next, -dot(u, next, i) / 2, u, i);
}

function isCoupled(diagonal: usize, beside: usize, i: i32): bool {
  const level = (f64.EPSILON / 2) * (abs(getF64(diagonal, i)) + abs(getF64(diagonal, i + 1)));
  return abs(getF64(beside, i)) > level + NOTHING;
}

/**
 * One implicit QL step with Wilkinson's shift, on the block that starts at `first`. It records each rotation's cosine
 * and sine, and then the block's ends. Returns the doubles recorded: none once `first` holds an eigenvalue.
 */
export function rotateBlock(diagonal: usize, beside: usize, size: i32, first: i32, record: usize): i32 {
  let last = first;
  while (last + 1 < size && isCoupled(diagonal, beside, last)) last++;
  if (last === first) return 0;
  const half = (getF64(diagonal, first + 1) - getF64(diagonal, first)) / 2;
  const square = getF64(beside, first) * getF64(beside, first);
  const shift = getF64(diagonal, first) - square / (half + copysign(sqrt(half * half + square), half));
  let kept = getF64(diagonal, last) - shift;
  let bulge = getF64(beside, last - 1);
  let at = record;
  for (let i = last - 1; i >= first; i--, at += 16) {
    const length = sqrt(kept * kept + bulge * bulge);
    const cosine = length > 1e-150 ? kept / length : 1;
    const sine = length > 1e-150 ? bulge / length : 0;
    if (i + 1 < last) setF64(beside, i + 1, length);
    const turn = sine * (getF64(diagonal, i) - getF64(diagonal, i + 1)) + 2 * cosine * getF64(beside, i);
    addF64(diagonal, i + 1, sine * turn);
    addF64(diagonal, i, -sine * turn);
    kept = cosine * turn - getF64(beside, i);
    setF64(beside, i, kept);
    if (i > first) {
      bulge = sine * getF64(beside, i - 1);
      setF64(beside, i - 1, cosine * getF64(beside, i - 1));
    }
    setF64(at, 0, cosine);
    setF64(at, 1, sine);
  }
  setI32(at, 0, first);
  setI32(at, 1, last);
  return 2 * (last - first + 1);
}

/** Rotates two lanes of neighbouring entries. The upper one comes in a register, and the lower one leaves in it. */
function rotated(upper: v128, at: usize, cosine: v128, sine: v128): v128 {
  const lower = v128.load(at, 64);
  v128.store(at, f64x2.add(f64x2.mul(cosine, upper), f64x2.mul(sine, lower)));
  return f64x2.sub(f64x2.mul(cosine, lower), f64x2.mul(sine, upper));
}

/** Replays the record backwards, from `end` to `start`, on the panel of packed vectors that begins at `from`. */
export function replayRotations(
  from: i32,
  _to: i32,
  _thread: i32,
  vectors: usize,
  size: i32,
  start: usize,
  end: usize,
): void {
  const panel = packedRow(vectors, from, size);
  for (let at = end; at > start; ) {
    at -= 16;
    const last = panel + (usize(getI32(at, 1)) << 6);
    let entry = panel + (usize(getI32(at, 0)) << 6);
    let a = v128.load(entry);
    let b = v128.load(entry, 16);
    let c = v128.load(entry, 32);
    let d = v128.load(entry, 48);
    for (; entry < last; entry += 64) {
      at -= 16;
      const cosine = v128.load64_splat(at);
      const sine = v128.load64_splat(at, 8);
      a = rotated(a, entry, cosine, sine);
      b = rotated(b, entry + 16, cosine, sine);
      c = rotated(c, entry + 32, cosine, sine);
      d = rotated(d, entry + 48, cosine, sine);
    }
    v128.store(last, a);
    v128.store(last, b, 16);
    v128.store(last, c, 32);
    v128.store(last, d, 48);
  }
}

/** Applies I − uuᵀ to four lanes of a panel. */
function reflect(lanes: usize, u: usize, length: i32): void {
  const end = u + (usize(length) << 3);
  let low = f64x2.splat(0);
  let high = low;
  for (let at = u, entry = lanes; at < end; at += 8, entry += 64) {
    const x = v128.load64_splat(at);
    low = f64x2.add(low, f64x2.mul(x, v128.load(entry)));
    high = f64x2.add(high, f64x2.mul(x, v128.load(entry, 16)));
  }
  for (let at = u, entry = lanes; at < end; at += 8, entry += 64) {
    const x = v128.load64_splat(at);
    v128.store(entry, f64x2.sub(v128.load(entry), f64x2.mul(x, low)));
    v128.store(entry, f64x2.sub(v128.load(entry, 16), f64x2.mul(x, high)), 16);
  }
}

/** Replays the reflections on the panel of packed vectors that begins at `from`. */
export function replayReflections(
  from: i32,
  _to: i32,
  _thread: i32,
  vectors: usize,
  size: i32,
  matrix: usize,
): void {
  const panel = packedRow(vectors, from, size);
  for (let i = 2; i < size; i++) {
    reflect(panel, rowAt(matrix, i, size), i);
    reflect(panel + 32, rowAt(matrix, i, size), i);
  }
}

/** Takes from row `i` its parts along the orthonormal rows before it. Returns the squared length that is left. */
export function removeEarlier(rows: usize, columns: i32, i: i32): f64 {
  const row = rowAt(rows, i, columns);
  for (let earlier = rows; earlier < row; earlier += usize(columns) << 3)
    addScaled(row, -dot(row, earlier, columns), earlier, columns);
  return dot(row, row, columns);
}
