// Operations on rows of doubles.
import { addF64, getF64, sumLanes } from './memory';

export function dot(a: usize, b: usize, length: i32): f64 {
  let sum = f64x2.splat(0);
  for (let at: usize = 0; at < usize(length & ~1) << 3; at += 16)
    sum = f64x2.add(sum, f64x2.mul(v128.load(a + at), v128.load(b + at)));
  return sumLanes(sum) + (length & 1 ? getF64(a, length - 1) * getF64(b, length - 1) : 0);
}

/** Adds `factor` times `values` to `sums`. */
export function addScaled(sums: usize, factor: f64, values: usize, length: i32): void {
  const both = f64x2.splat(factor);
  for (let at: usize = 0; at < usize(length & ~1) << 3; at += 16)
    v128.store(sums + at, f64x2.add(v128.load(sums + at), f64x2.mul(both, v128.load(values + at))));
  if (length & 1) addF64(sums, length - 1, factor * getF64(values, length - 1));
}

/** Values `index` and `index + 1` of an array of floats or doubles, as doubles. */
export function loadPair(array: usize, index: usize, isSingle: bool): v128 {
  return isSingle
    ? f64x2.promote_low_f32x4(v128.load64_zero(array + (index << 2)))
    : v128.load(array + (index << 3));
}
