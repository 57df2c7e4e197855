// Shares out sparse rows among classes whose log-densities are linear in the rows' features, and sums each one's features.
import { exponential, logarithm } from '../lib/elementary';
import { addF64, getF64, getI32, rowAt, setF64, sumLanes } from '../lib/memory';

/** A share below e⁻³⁷ of a row vanishes when added to 1, and counts as 0. */
const NEGLIGIBLE: f64 = -37;

/** Filled in by src/gaussians/log-linear-passes.ts. */
@unmanaged
class LogLinearJob {
  starts: usize = 0;
  indices: usize = 0;
  values: usize = 0;
  weights: usize = 0;
  features: i32 = 0;
  /** The classes, filled up to a multiple of 4 with ones that no row can belong to. */
  width: i32 = 0;
  /** One row of `width` per feature. */
  coefficients: usize = 0;
  grain: i32 = 0;
  /** For each chunk: a row of `width` per feature, one for the row in hand, then the log-likelihood. */
  sums: usize = 0;
  sumsSize: i32 = 0;
}

/** Writes the row's log-density in each class, and returns the largest. */
function writeLogDensities(job: LogLinearJob, first: i32, end: i32, shares: usize): f64 {
  const indices = job.indices;
  const values = job.values;
  const width = job.width;
  let largest = f64x2.splat(-Infinity);
  for (let at: usize = 0; at < usize(width) << 3; at += 32) {
    const coefficients = job.coefficients + at;
    let low = f64x2.splat(0);
    let high = low;
    for (let cell = first; cell < end; cell++) {
      const value = f64x2.splat(getF64(values, cell));
      const own = rowAt(coefficients, getI32(indices, cell), width);
      low = f64x2.add(low, f64x2.mul(value, v128.load(own)));
      high = f64x2.add(high, f64x2.mul(value, v128.load(own, 16)));
    }
    v128.store(shares + at, low);
    v128.store(shares + at, high, 16);
    largest = f64x2.pmax(largest, f64x2.pmax(low, high));
  }
  return max(f64x2.extract_lane(largest, 0), f64x2.extract_lane(largest, 1));
}

/** Turns log-densities into densities over the largest, and returns their total. */
function exponentiate(shares: usize, width: i32, largest: f64): f64 {
  let total = f64x2.splat(0);
  for (let at = shares; at < rowAt(shares, 1, width); at += 16) {
    const gap = f64x2.sub(v128.load(at), f64x2.splat(largest));
    const matters = f64x2.gt(gap, f64x2.splat(NEGLIGIBLE));
    const share = v128.and(matters, exponential(v128.and(matters, gap)));
    v128.store(at, share);
    total = f64x2.add(total, share);
  }
  return sumLanes(total);
}

function addFeatures(job: LogLinearJob, first: i32, end: i32, shares: usize, scale: f64, sums: usize): void {
  const indices = job.indices;
  const values = job.values;
  const width = job.width;
  for (let at: usize = 0; at < usize(width) << 3; at += 32) {
    const low = f64x2.mul(v128.load(shares + at), f64x2.splat(scale));
    const high = f64x2.mul(v128.load(shares + at, 16), f64x2.splat(scale));
    if (!v128.any_true(v128.or(low, high))) continue;
    for (let cell = first; cell < end; cell++) {
      const value = f64x2.splat(getF64(values, cell));
      const own = rowAt(sums + at, getI32(indices, cell), width);
      v128.store(own, f64x2.add(v128.load(own), f64x2.mul(value, low)));
      v128.store(own, f64x2.add(v128.load(own, 16), f64x2.mul(value, high)), 16);
    }
  }
}

/** Writes the chunk's sums or, if `probabilities` is given, each row's posteriors there. */
export function shareOut(from: i32, to: i32, _thread: i32, address: usize, probabilities: usize): void {
  const job = changetype<LogLinearJob>(address);
  const width = job.width;
  const sums = rowAt(job.sums, from / job.grain, job.sumsSize);
  const shares = rowAt(sums, job.features, width);
  memory.fill(sums, 0, usize(job.sumsSize) << 3);
  for (let row = from; row < to; row++) {
    const first = getI32(job.starts, row);
    const end = getI32(job.starts, row + 1);
    const weight = getF64(job.weights, row);
    const largest = writeLogDensities(job, first, end, shares);
    const total = exponentiate(shares, width, largest);
    addF64(shares, width, weight * (largest + f64x2.extract_lane(logarithm(f64x2.splat(total)), 0)));
    if (!probabilities) addFeatures(job, first, end, shares, weight / total, sums);
    else
      for (let c = 0; c < width; c++) setF64(rowAt(probabilities, row, width), c, getF64(shares, c) / total);
  }
}
