// The total distance to the nearest medoid after a candidate replaces each medoid in turn, in one pass for all k
// (Schubert & Rousseeuw 2021). A row goes to the candidate or stays; if its own medoid leaves, it goes to the
// candidate or its second medoid. Vectors run across 8 candidates, so that a row adds to just one line of sums.
import { getF64, getI32, rowAt, setF64, setI32 } from '../lib/memory';
import { packedRow, panelDistances } from '../lib/panel';

/** A later medoid must be cheaper to drop by more than rounding, so that units cannot change the choice. */
const TIE: f64 = 1e-12;

/** Filled in by src/medoids/swap-costs.ts. */
@unmanaged
class SwapJob {
  rows: i32 = 0;
  columns: i32 = 0;
  measure: i32 = 0;
  /** The packed rows, or 0 if distances are read from `matrix`. */
  panels: usize = 0;
  matrix: usize = 0;
  stride: i32 = 0;
  k: i32 = 0;
  weights: usize = 0;
  labels: usize = 0;
  nearest: usize = 0;
  second: usize = 0;
  /** Rows of the data, or of `matrix`, filled up to a multiple of 8. */
  candidates: usize = 0;
  costs: usize = 0;
  replaced: usize = 0;
  /** For each thread, lines of 8 doubles: the shared sums, one for each medoid, distances, and a panel. */
  scratch: usize = 0;
}

/** Adds a row's part for two candidates: to their `shared` sums, which it returns, and to those of its medoid. */
function addRow(shared: v128, distances: v128, weight: v128, nearest: v128, second: v128, own: usize): v128 {
  const staying = f64x2.pmin(distances, nearest);
  const loss = f64x2.sub(f64x2.pmin(distances, second), staying);
  v128.store(own, f64x2.add(v128.load(own), f64x2.mul(weight, loss)));
  return f64x2.add(shared, f64x2.mul(weight, staying));
}

/** Two candidates' distances to a row. `starts` holds the addresses of their rows of the matrix. */
function distancePair(isStored: bool, starts: usize, lane: usize, at: usize): v128 {
  if (!isStored) return v128.load(starts + lane);
  const first = v128.load64_zero(load<usize>(starts + lane) + at);
  return v128.load_lane<u64>(load<usize>(starts + lane, 8) + at, first, 1);
}

/** `isStored` must be a constant. */
function sumOverRows(isStored: bool, job: SwapJob, sums: usize, line: usize): void {
  const rows = job.rows;
  const columns = job.columns;
  const measure = job.measure;
  let s0 = f64x2.splat(0);
  let s1 = s0;
  let s2 = s0;
  let s3 = s0;
  for (let i = 0; i < rows; i++) {
    if (!isStored) panelDistances(measure, packedRow(job.panels, i, columns), line + 64, columns, line);
    const at = usize(i) << 3;
    const weight = v128.load64_splat(job.weights + at);
    const nearest = v128.load64_splat(job.nearest + at);
    const second = v128.load64_splat(job.second + at);
    const own = rowAt(sums, 1 + getI32(job.labels, i), 8);
    s0 = addRow(s0, distancePair(isStored, line, 0, at), weight, nearest, second, own);
    s1 = addRow(s1, distancePair(isStored, line, 16, at), weight, nearest, second, own + 16);
    s2 = addRow(s2, distancePair(isStored, line, 32, at), weight, nearest, second, own + 32);
    s3 = addRow(s3, distancePair(isStored, line, 48, at), weight, nearest, second, own + 48);
  }
  v128.store(sums, s0);
  v128.store(sums, s1, 16);
  v128.store(sums, s2, 32);
  v128.store(sums, s3, 48);
}

/** For the 8 candidates at `from`, writes the medoid that each best replaces, and the cost after that swap. */
export function swapCosts(from: i32, _to: i32, thread: i32, address: usize): void {
  const job = changetype<SwapJob>(address);
  const sums = rowAt(job.scratch, thread, 8 * (job.k + job.columns + 4));
  const line = rowAt(sums, 1 + job.k, 8);
  memory.fill(sums, 0, line - sums);
  for (let lane = 0; lane < 8; lane++) {
    const candidate = getI32(job.candidates, from + lane);
    if (job.panels) {
      const row = packedRow(job.panels, candidate, job.columns);
      for (let j = 0; j < job.columns; j++) setF64(line + 64, 8 * j + lane, getF64(row, 8 * j));
    } else store<usize>(line + (usize(lane) << 3), rowAt(job.matrix, candidate, job.stride));
  }
  if (job.panels) sumOverRows(false, job, sums, line);
  else sumOverRows(true, job, sums, line);
  for (let lane = 0; lane < 8; lane++) {
    let least: f64 = Infinity;
    for (let medoid = 0; medoid < job.k; medoid++) {
      const cost = getF64(sums, lane) + getF64(sums, 8 * (1 + medoid) + lane);
      if (cost >= least * (1 - TIE)) continue;
      least = cost;
      setI32(job.replaced, from + lane, medoid);
    }
    setF64(job.costs, from + lane, least);
  }
}
