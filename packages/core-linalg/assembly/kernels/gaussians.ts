// Shares out rows among Gaussians and sums each one's moments, a block at a time: no rows × k matrix is held.
import { exponential, logarithm } from '../lib/elementary';
import { panelLogDensities } from '../lib/mahalanobis';
import { addF64, getF64, getI32, rowAt, setF64, setI32, sumLanes } from '../lib/memory';
import { addMoments, BLOCK } from '../lib/moments';

/** A share below e⁻³⁷ of a row vanishes when added to 1, and counts as 0. */
const NEGLIGIBLE: f64 = -37;

/** Filled in by src/gaussians/gaussian-job.ts. */
@unmanaged
class GaussianJob {
  panels: usize = 0;
  columns: i32 = 0;
  weights: usize = 0;
  k: i32 = 0;
  isDiagonal: i32 = 0;
  means: usize = 0;
  factors: usize = 0;
  constants: usize = 0;
  /** Rows per chunk. Each chunk has its own scratch: k rows of shares, one of scales, then what the helpers need. */
  grain: i32 = 0;
  scratch: usize = 0;
  scratchSize: i32 = 0;
}

/** Writes a row of log-densities for each Gaussian, and after them a row of their maxima. */
function writeLogDensities(isDiagonal: bool, job: GaussianJob, first: i32, count: i32, shares: usize): void {
  const columns = job.columns;
  const largest = rowAt(shares, job.k, BLOCK);
  const solved = rowAt(largest, 1, BLOCK);
  for (let i = 0; i < count; i++) setF64(largest, i, -Infinity);
  for (let c = 0; c < job.k; c++) {
    const mean = rowAt(job.means, c, columns);
    const factor = rowAt(job.factors, c, isDiagonal ? columns : columns * columns);
    const constant = getF64(job.constants, c);
    const row = rowAt(shares, c, BLOCK);
    let panel = rowAt(job.panels, first, columns);
    for (let at: usize = 0; at < usize(count) << 3; at += 64, panel += usize(columns) << 6) {
      panelLogDensities(isDiagonal, panel, columns, mean, factor, constant, solved, row + at);
      raise(largest + at, row + at);
      raise(largest + at + 16, row + at + 16);
      raise(largest + at + 32, row + at + 32);
      raise(largest + at + 48, row + at + 48);
    }
  }
}

function raise(largest: usize, values: usize): void {
  v128.store(largest, f64x2.pmax(v128.load(largest), v128.load(values)));
}

/** e^gap for two rows, added to their totals. */
function shareOf(gap: v128, matters: v128, totals: usize): v128 {
  const share = v128.and(matters, exponential(v128.and(matters, gap)));
  v128.store(totals, f64x2.add(v128.load(totals), share));
  return share;
}

/**
 * Writes a row of shares for each Gaussian and then a row of scales: share × scale is weight × posterior.
 * Returns the block's log-likelihood.
 */
function shareOut(job: GaussianJob, first: i32, count: i32, shares: usize): f64 {
  if (job.isDiagonal) writeLogDensities(true, job, first, count, shares);
  else writeLogDensities(false, job, first, count, shares);
  const bytes = usize(count) << 3;
  const largest = rowAt(shares, job.k, BLOCK);
  const totals = rowAt(largest, 1, BLOCK);
  const least = f64x2.splat(NEGLIGIBLE);
  memory.fill(totals, 0, bytes);
  for (let row = shares; row < largest; row = rowAt(row, 1, BLOCK)) {
    for (let at: usize = 0; at < bytes; at += 32) {
      const gap0 = f64x2.sub(v128.load(row + at), v128.load(largest + at));
      const gap1 = f64x2.sub(v128.load(row + at, 16), v128.load(largest + at, 16));
      let share0 = f64x2.gt(gap0, least);
      let share1 = f64x2.gt(gap1, least);
      if (v128.any_true(v128.or(share0, share1))) {
        share0 = shareOf(gap0, share0, totals + at);
        share1 = shareOf(gap1, share1, totals + at + 16);
      }
      v128.store(row + at, share0);
      v128.store(row + at, share1, 16);
    }
  }
  let sum = f64x2.splat(0);
  for (let at: usize = 0; at < bytes; at += 16) {
    const weight = v128.load(rowAt(job.weights, first, 1) + at);
    const total = v128.load(totals + at);
    sum = f64x2.add(sum, f64x2.mul(weight, f64x2.add(v128.load(largest + at), logarithm(total))));
    v128.store(largest + at, f64x2.div(weight, total));
  }
  return sumLanes(sum);
}

function shareByLabel(job: GaussianJob, first: i32, count: i32, labels: usize, shares: usize): void {
  memory.fill(shares, 0, usize(job.k * BLOCK) << 3);
  for (let i = 0; i < count; i++) setF64(shares, getI32(labels, first + i) * BLOCK + i, 1);
  memory.copy(rowAt(shares, job.k, BLOCK), rowAt(job.weights, first, 1), usize(count) << 3);
}

/**
 * Writes the chunk's row of `sums`: the log-likelihood, then `size` moments for each Gaussian.
 * Rows go to their `labels` if there are any. `from` and `to` are multiples of 8.
 */
export function moments(
  from: i32,
  to: i32,
  _thread: i32,
  address: usize,
  labels: usize,
  sums: usize,
  size: i32,
): void {
  const job = changetype<GaussianJob>(address);
  const columns = job.columns;
  const shares = rowAt(job.scratch, from / job.grain, job.scratchSize);
  const scales = rowAt(shares, job.k, BLOCK);
  const out = rowAt(sums, from / job.grain, 1 + job.k * size);
  memory.fill(out, 0, usize(1 + job.k * size) << 3);
  for (let first = from; first < to; first += BLOCK) {
    const count = min(BLOCK, to - first);
    if (labels) shareByLabel(job, first, count, labels, shares);
    else addF64(out, 0, shareOut(job, first, count, shares));
    const panels = rowAt(job.panels, first, columns);
    for (let c = 0; c < job.k; c++) {
      const row = rowAt(shares, c, BLOCK);
      const mean = rowAt(job.means, c, columns);
      const own = rowAt(out + 8, c, size);
      if (job.isDiagonal) addMoments(true, panels, count, columns, row, scales, mean, own);
      else addMoments(false, panels, count, columns, row, scales, mean, own);
    }
  }
}

/** Adds the other rows of a matrix to its first, in order. */
export function addRows(matrix: usize, rows: i32, columns: i32): void {
  for (let i = 1; i < rows; i++) {
    for (let j = 0; j < columns; j++) addF64(matrix, j, getF64(rowAt(matrix, i, columns), j));
  }
}

/** Writes each row's likeliest Gaussian (the first, on a tie), and its k posteriors if `probabilities` is given. */
export function memberships(
  from: i32,
  to: i32,
  _thread: i32,
  address: usize,
  labels: usize,
  probabilities: usize,
): void {
  const job = changetype<GaussianJob>(address);
  const k = job.k;
  const shares = rowAt(job.scratch, from / job.grain, job.scratchSize);
  for (let first = from; first < to; first += BLOCK) {
    const count = min(BLOCK, to - first);
    shareOut(job, first, count, shares);
    for (let i = 0; i < count; i++) {
      const scale = getF64(shares, k * BLOCK + i);
      let best = 0;
      let most: f64 = 0;
      for (let c = 0; c < k; c++) {
        const share = getF64(shares, c * BLOCK + i);
        if (probabilities) setF64(rowAt(probabilities, first + i, k), c, share * scale);
        best = select(c, best, share > most);
        most = select(share, most, share > most);
      }
      setI32(labels, first + i, best);
    }
  }
}
