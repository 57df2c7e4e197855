// A row sketch is a row scaled to a fixed length and rounded to 16-bit integers, whose dot products cost a quarter of
// exact ones. It opens with four floats: the length of its integer 1, its squared length, the row's length, and what
// rounding took from the square of that. The values follow.
import { LONGEST } from './sketch';

/** Adding this leaves the nearest whole number in a double's lowest bits. */
const ROUNDER: f64 = 6755399441055744;

function addDots(sum: v128, x: v128, y: v128, at: usize): v128 {
  return i32x4.add(
    sum,
    i32x4.add(i32x4.dot_i16x8_s(x, v128.load(at)), i32x4.dot_i16x8_s(y, v128.load(at, 16))),
  );
}

function rounded(at: usize, factor: v128): v128 {
  return f64x2.add(f64x2.mul(v128.load(at), factor), f64x2.splat(ROUNDER));
}

/** Rounds a row of the given length into a sketch of `bytes` bytes. `scaleSketch` then completes it. */
export function roundRow(row: usize, columns: i32, length: f64, sketch: usize, bytes: usize): void {
  const factor = f64x2.splat(length > 0 ? LONGEST / length : 0);
  for (let at: usize = 0; at < usize(columns) << 1; at += 8) {
    const low = rounded(row + (at << 2), factor);
    const high = rounded(row + (at << 2) + 16, factor);
    v128.store64_lane(sketch + at + 16, v128.shuffle<i16>(low, high, 0, 4, 8, 12, 0, 0, 0, 0), 0);
  }
  for (let at = (usize(columns) << 1) + 16; at < bytes; at += 2) store<i16>(sketch + at, 0);
  let squares = i32x4.splat(0);
  for (let at = sketch + 16; at < sketch + bytes; at += 32)
    squares = addDots(squares, v128.load(at), v128.load(at, 16), at);
  v128.store(sketch, squares);
}

/** Gives a rounded row the length that it stands for. */
export function scaleSketch(sketch: usize, length: f64): void {
  const unit = length / LONGEST;
  const squares = load<i32>(sketch) + load<i32>(sketch, 4) + load<i32>(sketch, 8) + load<i32>(sketch, 12);
  const square = f64(squares) * unit * unit;
  store<f32>(sketch, f32(unit));
  store<f32>(sketch, f32(square), 4);
  store<f32>(sketch, f32(length), 8);
  store<f32>(sketch, f32(length * length - square), 12);
}

/** Rounding moves a row by at most this share of its length. */
export function roundingShare(columns: i32): f32 {
  return f32(sqrt(f64(columns)) / 2 / LONGEST);
}

function addHalves(a: v128, b: v128): v128 {
  return i32x4.add(v128.shuffle<i32>(a, b, 0, 2, 4, 6), v128.shuffle<i32>(a, b, 1, 3, 5, 7));
}

/** The squared distances from one sketch to four others, to within 5e-7 of the two squared lengths. */
export function squaresToFour(sketch: usize, a: usize, b: usize, c: usize, d: usize, bytes: usize): v128 {
  let toA = i32x4.splat(0);
  let toB = toA;
  let toC = toA;
  let toD = toA;
  let at: usize = 16;
  do {
    const x = v128.load(sketch + at);
    const y = v128.load(sketch + at, 16);
    toA = addDots(toA, x, y, a + at);
    toB = addDots(toB, x, y, b + at);
    toC = addDots(toC, x, y, c + at);
    toD = addDots(toD, x, y, d + at);
    at += 32;
  } while (at < bytes);
  const dots = f32x4.convert_i32x4_s(addHalves(addHalves(toA, toB), addHalves(toC, toD)));
  const left = v128.load64_lane(b, v128.load64_zero(a), 1);
  const right = v128.load64_lane(d, v128.load64_zero(c), 1);
  const products = f32x4.mul(
    f32x4.mul(dots, f32x4.splat(2 * load<f32>(sketch))),
    v128.shuffle<f32>(left, right, 0, 2, 4, 6),
  );
  const lengths = f32x4.add(v128.load32_splat(sketch, 4), v128.shuffle<f32>(left, right, 1, 3, 5, 7));
  return f32x4.pmax(f32x4.splat(0), f32x4.sub(lengths, products));
}

/**
 * Writes lower bounds on the distances from one sketch's row to four others, and returns upper bounds on their squares.
 * Each is the tighter of two. Rounding moves both ends of a distance, which says most where that is short. It also
 * changes a dot product by a share of the two lengths, which says most where one of those is short, as a mean often is.
 */
export function boundFour(
  sketch: usize,
  a: usize,
  b: usize,
  c: usize,
  d: usize,
  bytes: usize,
  share: f32,
  out: usize,
): v128 {
  const squares = squaresToFour(sketch, a, b, c, d, bytes);
  const left = v128.load64_lane(b + 8, v128.load64_zero(a + 8), 1);
  const right = v128.load64_lane(d + 8, v128.load64_zero(c + 8), 1);
  const length = v128.load32_splat(sketch, 8);
  const lengths = v128.shuffle<f32>(left, right, 0, 2, 4, 6);
  const both = f32x4.add(length, lengths);
  const slack = f32x4.add(f32x4.mul(f32x4.mul(both, both), f32x4.splat(1e-6)), f32x4.splat(1e-30));

  const moved = f32x4.mul(both, f32x4.splat(share));
  const distances = f32x4.sqrt(f32x4.add(squares, slack));
  const byEnds = f32x4.mul(moved, f32x4.add(moved, f32x4.add(distances, distances)));

  const taken = f32x4.add(v128.load32_splat(sketch, 12), v128.shuffle<f32>(left, right, 1, 3, 5, 7));
  const byDots = f32x4.mul(f32x4.mul(length, lengths), f32x4.splat(2 * share * (2 + share)));

  const below = f32x4.add(f32x4.pmin(byEnds, f32x4.sub(byDots, taken)), slack);
  const above = f32x4.add(f32x4.pmin(byEnds, f32x4.add(byDots, taken)), slack);
  v128.store(out, f32x4.sqrt(f32x4.pmax(f32x4.splat(0), f32x4.sub(squares, below))));
  return f32x4.add(squares, above);
}
