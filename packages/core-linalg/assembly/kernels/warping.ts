// Dynamic time warping. Cells on one anti-diagonal of the cost table do not depend on each other, so they go two at a time.
import { getF64, setF64 } from '../lib/memory';

/**
 * The least sum of squared gaps over paths within `window` of the diagonal. `b` is given backwards.
 * `scratch` needs 3 × (length + 3) doubles: three anti-diagonals, each holding cell (i, j) at i + 1.
 */
export function warp(a: usize, b: usize, length: i32, window: i32, scratch: usize): f64 {
  const size = usize(length + 3) << 3;
  let older = scratch;
  let old = older + size;
  let next = old + size;
  setF64(older, 0, 0);
  setF64(older, 1, Infinity);
  v128.store(old, f64x2.splat(Infinity));
  for (let diagonal = 0; diagonal < 2 * length - 1; diagonal++) {
    const low = max(max(0, diagonal - length + 1), (diagonal - window + 1) >> 1);
    const high = min(min(length - 1, diagonal), (diagonal + window) >> 1);
    const facing = b + usize((length - 1 - diagonal) << 3);
    for (let at = usize(low) << 3, end = usize(high + 1) << 3; at < end; at += 16) {
      const gap = f64x2.sub(v128.load(a + at), v128.load(facing + at));
      const best = f64x2.pmin(f64x2.pmin(v128.load(older + at), v128.load(old + at)), v128.load(old + at, 8));
      v128.store(next + at, f64x2.add(best, f64x2.mul(gap, gap)), 8);
    }
    setF64(next, low, Infinity);
    setF64(next, high + 2, Infinity);
    const spare = older;
    older = old;
    old = next;
    next = spare;
  }
  return getF64(old, length);
}
