// The dense steps of k-means on sparse rows. Centres are packed in panels of 8, and so are their dot products with the rows.
import { getF64, rowAt, setF64, setI32, sumLanes } from '../lib/memory';

/** The squared distances from a row of squared length `norm` to two centres. */
function squares(norm: v128, lengths: usize, dots: usize): v128 {
  const dot = v128.load(dots);
  return f64x2.pmax(f64x2.sub(f64x2.add(norm, v128.load(lengths)), f64x2.add(dot, dot)), f64x2.splat(0));
}

/** Gives each row the nearest of the 8 centres from `first`, if that is nearer than `least`. The first wins a tie. */
export function keepNearest(
  rows: i32,
  norms: usize,
  dots: usize,
  lengths: usize,
  first: i32,
  labels: usize,
  least: usize,
): void {
  for (let row = 0; row < rows; row++) {
    const norm = f64x2.splat(getF64(norms, row));
    const line = rowAt(dots, row, 8);
    const a = squares(norm, lengths, line);
    const b = squares(norm, lengths + 16, line + 16);
    const c = squares(norm, lengths + 32, line + 32);
    const d = squares(norm, lengths + 48, line + 48);
    const pair = f64x2.pmin(f64x2.pmin(a, b), f64x2.pmin(c, d));
    const best = f64x2.pmin(pair, f64x2.shuffle(pair, pair, 1, 0));
    if (f64x2.extract_lane(best, 0) >= getF64(least, row)) continue;
    const low = i64x2.bitmask(f64x2.eq(a, best)) | (i64x2.bitmask(f64x2.eq(b, best)) << 2);
    const high = i64x2.bitmask(f64x2.eq(c, best)) | (i64x2.bitmask(f64x2.eq(d, best)) << 2);
    setF64(least, row, f64x2.extract_lane(best, 0));
    setI32(labels, row, first + ctz(low | (high << 4)));
  }
}

/** Replaces the dot products by each row's squared distance to the seeds if each of 8 were added, and sums those. */
export function trySeeds(
  rows: i32,
  norms: usize,
  dots: usize,
  lengths: usize,
  before: usize,
  weights: usize,
  totals: usize,
): void {
  for (let lane: usize = 0; lane < 64; lane += 16) {
    let total = f64x2.splat(0);
    for (let row = 0; row < rows; row++) {
      const at = rowAt(dots, row, 8) + lane;
      const own = squares(f64x2.splat(getF64(norms, row)), lengths + lane, at);
      const least = f64x2.pmin(own, f64x2.splat(getF64(before, row)));
      v128.store(at, least);
      total = f64x2.add(total, f64x2.mul(least, f64x2.splat(getF64(weights, row))));
    }
    v128.store(totals + lane, total);
  }
}

/** The squared lengths of the 8 vectors of a panel. */
export function measurePanel(panel: usize, columns: i32, lengths: usize): void {
  for (let lane: usize = 0; lane < 64; lane += 16) {
    let sum = f64x2.splat(0);
    for (let j = 0; j < columns; j++) {
      const value = v128.load(rowAt(panel, j, 8) + lane);
      sum = f64x2.add(sum, f64x2.mul(value, value));
    }
    v128.store(lengths + lane, sum);
  }
}

/** Sets 8 centres to their sums times `factors`, or leaves one whose factor is 0. Clears the sums; returns the squared moves. */
export function scalePanel(panel: usize, sums: usize, columns: i32, factors: usize): f64 {
  let moves = f64x2.splat(0);
  for (let lane: usize = 0; lane < 64; lane += 16) {
    const factor = v128.load(factors + lane);
    const stays = f64x2.eq(factor, f64x2.splat(0));
    for (let at = lane; at < usize(columns) << 6; at += 64) {
      const before = v128.load(panel + at);
      const after = v128.bitselect(before, f64x2.mul(v128.load(sums + at), factor), stays);
      const move = f64x2.sub(after, before);
      moves = f64x2.add(moves, f64x2.mul(move, move));
      v128.store(panel + at, after);
      v128.store(sums + at, f64x2.splat(0));
    }
  }
  return sumLanes(moves);
}
