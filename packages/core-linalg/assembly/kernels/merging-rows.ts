// A row holds one cluster's distances to all others, by id, with NaN for itself and for those that are gone.
import { getF64, getI32, rowAt, setF64, warm } from '../lib/memory';
import { distanceTile } from '../lib/panel';

/** Written by src/merging/merging-rows.ts, in this order. */
@unmanaged
class Rows {
  count: i32 = 0;
  rule: i32 = 0;
  /** The packed points, or 0 if the caller measures. */
  panels: usize = 0;
  columns: i32 = 0;
  measure: i32 = 0;
  rows: usize = 0;
  /** Where each cluster's row starts. */
  starts: usize = 0;
  weights: usize = 0;
  /** For each merge so far: the ids of a and b, and in `mergedValues` their distance and weights. */
  mergedIds: usize = 0;
  mergedValues: usize = 0;
  batch: usize = 0;
}

function rowOf(state: Rows, id: i32): usize {
  return rowAt(state.rows, getI32(state.starts, id), 1);
}

/** In the order of `rules` in src/merging/merging-rows.ts; 0 is the weighted mean. */
const FARTHEST: i32 = 1;
const CENTROID: i32 = 2;
const WARD: i32 = 3;

/** Lance and Williams' update: the distance from the union of a and b to c, given their weights. */
function update(rule: i32, ac: v128, bc: v128, ab: v128, a: v128, b: v128, c: v128): v128 {
  if (rule === FARTHEST) return f64x2.add(f64x2.pmax(ac, bc), f64x2.sub(bc, bc)); // The second term carries a NaN.
  const total = f64x2.add(a, b);
  if (rule === WARD) {
    const sum = f64x2.add(f64x2.mul(f64x2.add(a, c), ac), f64x2.mul(f64x2.add(b, c), bc));
    return f64x2.div(f64x2.sub(sum, f64x2.mul(c, ab)), f64x2.add(total, c));
  }
  let sum = f64x2.add(f64x2.mul(a, ac), f64x2.mul(b, bc));
  if (rule === CENTROID) sum = f64x2.sub(sum, f64x2.div(f64x2.mul(f64x2.mul(a, b), ab), total));
  return f64x2.div(sum, total);
}

function loadPair(first: usize, second: usize): v128 {
  return v128.load64_lane(second, v128.load64_zero(first), 1);
}

function storePair(first: usize, second: usize, values: v128): void {
  v128.store64_lane(first, values, 0);
  v128.store64_lane(second, values, 1);
}

/** Brings one row, or four of equal weight, through merges `from`..`to`. A step waits on the one before, so four cost little more than one. */
function replayRows(
  isFour: bool,
  state: Rows,
  w: usize,
  x: usize,
  y: usize,
  z: usize,
  weight: f64,
  from: i32,
  to: i32,
): void {
  const rule = state.rule;
  const ids = state.mergedIds;
  const values = state.mergedValues;
  const c = f64x2.splat(weight);
  const gone = f64x2.splat(NaN);
  for (let step = from; step < to; step++) {
    const kept = usize(getI32(ids, 2 * step)) << 3;
    const removed = usize(getI32(ids, 2 * step + 1)) << 3;
    const merge = rowAt(values, step, 3);
    const ab = v128.load64_splat(merge);
    const a = v128.load64_splat(merge, 8);
    const b = v128.load64_splat(merge, 16);
    if (!isFour) {
      v128.store64_lane(
        w + kept,
        update(rule, v128.load64_splat(w + kept), v128.load64_splat(w + removed), ab, a, b, c),
        0,
      );
      store<f64>(w + removed, NaN);
      continue;
    }
    const low = update(rule, loadPair(w + kept, x + kept), loadPair(w + removed, x + removed), ab, a, b, c);
    const high = update(rule, loadPair(y + kept, z + kept), loadPair(y + removed, z + removed), ab, a, b, c);
    storePair(w + kept, x + kept, low);
    storePair(y + kept, z + kept, high);
    storePair(w + removed, x + removed, gone);
    storePair(y + removed, z + removed, gone);
  }
}

/** Brings one cluster's row through merges `from`..`to`. */
export function replay(pointer: usize, id: i32, from: i32, to: i32): void {
  const state = changetype<Rows>(pointer);
  const row = rowOf(state, id);
  if ((to - from) * 64 > state.count) warm(row, usize(state.count) << 3);
  replayRows(false, state, row, row, row, row, getF64(state.weights, id), from, to);
}

/** Completes a single point's row of distances. A `scale` above 0 asks for scaled squares. */
export function finishRow(pointer: usize, id: i32, scale: f64): void {
  const state = changetype<Rows>(pointer);
  const row = rowOf(state, id);
  for (let at = row; scale > 0 && at < rowAt(row, state.count, 1); at += 16) {
    const scaled = f64x2.mul(v128.load(at), f64x2.splat(scale));
    v128.store(at, f64x2.mul(scaled, scaled));
  }
  setF64(row, id, NaN);
}

/** Makes the rows of up to four single points of the batch. */
export function createRows(from: i32, to: i32, _thread: i32, pointer: usize, scale: f64, merges: i32): void {
  const state = changetype<Rows>(pointer);
  const batch = state.batch;
  const panels = state.panels;
  // Strip by strip, so that the panels are loaded once for all four.
  const strip = (2048 / state.columns + 8) & ~7;
  for (let first = 0; panels && first < state.count; first += strip) {
    for (let at = from; at < to; at++) {
      const id = getI32(batch, at);
      const last = min(first + strip, state.count);
      distanceTile(
        state.measure,
        state.columns,
        panels,
        id,
        id + 1,
        panels,
        first,
        last,
        rowAt(rowOf(state, id), first, 1),
        0,
      );
    }
  }
  for (let at = from; at < to; at++) finishRow(pointer, getI32(batch, at), scale);
  const w = rowOf(state, getI32(batch, from));
  const x = rowOf(state, getI32(batch, min(from + 1, to - 1)));
  const y = rowOf(state, getI32(batch, min(from + 2, to - 1)));
  replayRows(true, state, w, x, y, rowOf(state, getI32(batch, to - 1)), 1, 0, merges);
}

/** Overwrites the row of merge `step`'s first cluster with that of the union. */
export function combine(pointer: usize, step: i32): void {
  const state = changetype<Rows>(pointer);
  const rule = state.rule;
  const weights = state.weights;
  const fromA = rowOf(state, getI32(state.mergedIds, 2 * step));
  const fromB = rowOf(state, getI32(state.mergedIds, 2 * step + 1));
  const merge = rowAt(state.mergedValues, step, 3);
  const ab = v128.load64_splat(merge);
  const a = v128.load64_splat(merge, 8);
  const b = v128.load64_splat(merge, 16);
  for (let at: usize = 0, end = usize(state.count) << 3; at < end; at += 16) {
    v128.store(
      fromA + at,
      update(rule, v128.load(fromA + at), v128.load(fromB + at), ab, a, b, v128.load(weights + at)),
    );
  }
}

/** The first place of the least of the values `from`..`to`, or −1. */
export function leastAt(row: usize, from: i32, to: i32): i32 {
  let best = Infinity;
  let place = -1;
  for (let first = from; first < to; first += 8) {
    const at = rowAt(row, first, 1);
    const bar = f64x2.splat(best);
    const low = v128.or(f64x2.lt(v128.load(at), bar), f64x2.lt(v128.load(at, 16), bar));
    const high = v128.or(f64x2.lt(v128.load(at, 32), bar), f64x2.lt(v128.load(at, 48), bar));
    if (!v128.any_true(v128.or(low, high))) continue;
    for (let j = first; j < min(first + 8, to); j++) {
      if (!(getF64(row, j) < best)) continue;
      best = getF64(row, j);
      place = j;
    }
  }
  return place;
}
