import { getF64, getI32, rowAt, setF64, setI32, warm } from './memory';
import { squaredDistance } from './squared-distance';
import { addScaled, loadPair } from './vectors';

/** Written by src/centers/assignment-state.ts, in this order. "Coarse" values are scaled float32 copies. */
@unmanaged
export class Assignment {
  rows: i32 = 0;
  columns: i32 = 0;
  /** Floats per coarse row: the columns, rounded up to 4. */
  stride: i32 = 0;
  k: i32 = 0;
  grain: i32 = 0;
  /** The rows less `pivot`, unless `singles` has them. */
  exact: usize = 0;
  pivot: usize = 0;
  coarse: usize = 0;
  norms: usize = 0;
  weights: usize = 0;
  coarseWeights: usize = 0;
  labels: usize = 0;
  margins: usize = 0;
  centers: usize = 0;
  nextCenters: usize = 0;
  coarseCenters: usize = 0;
  centerNorms: usize = 0;
  drifts: usize = 0;
  erosion: usize = 0;
  sums: usize = 0;
  totals: usize = 0;
  counts: usize = 0;
  moves: usize = 0;
  chunkValues: usize = 0;
  own: usize = 0;
  candidates: usize = 0;
  potentials: usize = 0;
  potentialSums: usize = 0;
  scratch: usize = 0;
  scratchBytes: i32 = 0;
  /** The caller's float32 rows. An exact row is then one of these, less `pivot`, times its factor if there are any. */
  singles: usize = 0;
  // Only wide rows have the rest. They have sketches in place of coarse copies.
  factors: usize = 0;
  /** Room for two exact rows per thread. */
  spareRows: usize = 0;
  /** Those of the rows, then those of the centres. */
  sketches: usize = 0;
  sketchBytes: usize = 0;
  /** How far each centre has moved in all. */
  travel: usize = 0;
  coarseTravel: usize = 0;
  /** Bounds on each row's distance: from above to its own centre, and from below to each centre. */
  uppers: usize = 0;
  bounds: usize = 0;
}

export function chunkCount(state: Assignment): i32 {
  return (state.rows + state.grain - 1) / state.grain;
}

export function coarseRow(state: Assignment, row: i32): usize {
  return state.coarse + ((usize(row) * usize(state.stride)) << 2);
}

export function weightOf(state: Assignment, row: i32): f64 {
  return state.weights ? getF64(state.weights, row) : 1;
}

export function sketchOf(state: Assignment, row: i32): usize {
  return state.sketches + usize(row) * state.sketchBytes;
}

export function scratchOf(state: Assignment, thread: i32): usize {
  return state.scratch + usize(thread) * usize(state.scratchBytes);
}

export function shiftRow(state: Assignment, row: i32): void {
  addScaled(rowAt(state.exact, row, state.columns), -1, state.pivot, state.columns);
}

/** The address of a row in float64. A float32 row is first written to spare row number `spare`. */
export function exactRow(state: Assignment, row: i32, spare: i32): usize {
  const columns = usize(state.columns);
  if (!state.singles) return rowAt(state.exact, row, state.columns);
  const values = state.singles + ((usize(row) * columns) << 2);
  const out = rowAt(state.spareRows, spare, (state.columns + 7) & ~7);
  const pivot = state.pivot;
  warm(values, columns << 2);
  const factor = f64x2.splat(state.factors ? getF64(state.factors, row) : 1);
  for (let j: usize = 0; j < columns; j += 2)
    v128.store(
      out + (j << 3),
      f64x2.mul(f64x2.sub(loadPair(values, j, true), v128.load(pivot + (j << 3))), factor),
    );
  return out;
}

export function squaredToCenter(state: Assignment, values: usize, center: i32): f64 {
  return squaredDistance(values, rowAt(state.centers, center, state.columns), state.columns);
}

/** Lists the rows that may have a new nearest centre, then repeats the last one to fill a group of 8. */
export function listDoubtful(state: Assignment, from: i32, to: i32, isFresh: bool, list: usize): i32 {
  const labels = state.labels;
  const margins = state.margins;
  const erosion = state.erosion;
  let count = 0;
  if (isFresh) for (let i = from; i < to; i++) setI32(list, count++, i);
  else {
    for (let i = from; i < to; i++) {
      setI32(list, count, i);
      count += i32(getF64(margins, i) <= getF64(erosion, getI32(labels, i)));
    }
  }
  for (let i = count; i & 7; i++) setI32(list, i, getI32(list, count - 1));
  return count;
}

/** Gives a row its label and margin, and writes the row and its old label to `move`. Returns 1 if it moved. */
export function relabel(
  state: Assignment,
  row: i32,
  label: i32,
  margin: f32,
  isFresh: bool,
  move: usize,
): i32 {
  const before = select(-1, getI32(state.labels, row), isFresh);
  setF64(state.margins, row, f64(margin) + getF64(state.erosion, label));
  setI32(state.labels, row, label);
  setI32(move, 0, row);
  setI32(move, 1, before);
  return i32(label !== before);
}

/** Transposes four coarse rows into one half of a tile, which holds 8 floats for each column. */
export function gatherFour(a: usize, b: usize, c: usize, d: usize, stride: i32, tile: usize): void {
  for (let at: usize = 0; at < usize(stride) << 2; at += 16) {
    const w = v128.load(a + at);
    const x = v128.load(b + at);
    const y = v128.load(c + at);
    const z = v128.load(d + at);
    const lowLeft = v128.shuffle<f32>(w, x, 0, 4, 1, 5);
    const lowRight = v128.shuffle<f32>(y, z, 0, 4, 1, 5);
    const highLeft = v128.shuffle<f32>(w, x, 2, 6, 3, 7);
    const highRight = v128.shuffle<f32>(y, z, 2, 6, 3, 7);
    const to = tile + (at << 3);
    v128.store(to, v128.shuffle<f64>(lowLeft, lowRight, 0, 2));
    v128.store(to, v128.shuffle<f64>(lowLeft, lowRight, 1, 3), 32);
    v128.store(to, v128.shuffle<f64>(highLeft, highRight, 0, 2), 64);
    v128.store(to, v128.shuffle<f64>(highLeft, highRight, 1, 3), 96);
  }
}

/** Gathers the four rows that `list` names. */
export function gatherListed(state: Assignment, list: usize, tile: usize): void {
  gatherFour(
    coarseRow(state, getI32(list, 0)),
    coarseRow(state, getI32(list, 1)),
    coarseRow(state, getI32(list, 2)),
    coarseRow(state, getI32(list, 3)),
    state.stride,
    tile,
  );
}
