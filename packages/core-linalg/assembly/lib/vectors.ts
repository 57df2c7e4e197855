// Operations on rows of doubles.
import { addF64, getF64, sumLanes } from './memory';

export function dot(a: usize, b: usize, length: i32): f64 {
  let even = f64x2.splat(0);
  let odd = even;
  for (let at: usize = 0; at < usize(length & ~3) << 3; at += 32) {
    even = f64x2.add(even, f64x2.mul(v128.load(a + at), v128.load(b + at)));
    odd = f64x2.add(odd, f64x2.mul(v128.load(a + at, 16), v128.load(b + at, 16)));
  }
  let sum = sumLanes(f64x2.add(even, odd));
  for (let j = length & ~3; j < length; j++) sum += getF64(a, j) * getF64(b, j);
  return sum;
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
