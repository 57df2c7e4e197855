// The nearest centre of every wide row, exactly. As assign.ts, but a distance is dear here, so more is done to save one:
// 1. Each row keeps a lower bound on its distance to every centre, which wears down as that centre moves (Elkan 2003).
// 2. The centres that a bound does not rule out are screened in 16-bit sketches.
// 3. Those that the screen cannot tell apart are settled in float64.
import {
  Assignment,
  exactRow,
  listDoubtful,
  relabel,
  scratchOf,
  sketchOf,
  squaredToCenter,
} from '../lib/assignment';
import { addF64, getF32, getF64, getI32, rowAt, setF32, setF64, setI32, warm } from '../lib/memory';
import { boundFour, roundingShare, roundRow, scaleSketch } from '../lib/row-sketch';
import { dot } from '../lib/vectors';

/** A given centre may lie so far from the rows that its square would overflow. It then counts as this far. */
const FARTHEST: f64 = 1e12;
const UNKNOWN: f32 = 1e30;

/** Brings the centres' sketches, and how far each has travelled, up to date after `moveCenters`. */
export function sketchCenters(pointer: usize, scale: f64): void {
  const state = changetype<Assignment>(pointer);
  for (let c = 0; c < state.k; c++) {
    if (getF64(state.drifts, c) === 0) continue;
    addF64(state.travel, c, getF64(state.drifts, c));
    setF32(state.coarseTravel, c, f32(min(getF64(state.travel, c), UNKNOWN)));
    const center = rowAt(state.centers, c, state.columns);
    const length = sqrt(dot(center, center, state.columns));
    roundRow(center, state.columns, length, sketchOf(state, state.rows + c), state.sketchBytes);
    scaleSketch(sketchOf(state, state.rows + c), min(length * scale, FARTHEST));
  }
}

function leastLane(values: v128): f32 {
  const halves = f32x4.pmin(values, v128.shuffle<f32>(values, values, 2, 3, 0, 1));
  return f32x4.extract_lane(f32x4.pmin(halves, v128.shuffle<f32>(halves, halves, 1, 0, 3, 2)), 0);
}

/** Lists the centres that may be within `upper`, as the row's own always is. The others' least bound goes to `beyond`. */
function listRivals(state: Assignment, bounds: usize, upper: f32, list: usize, beyond: usize): i32 {
  const travel = state.coarseTravel;
  const limit = f32x4.splat(min(upper, UNKNOWN / 2));
  let least = f32x4.splat(UNKNOWN);
  let count = 0;
  for (let first = 0; first < state.k; first += 64) {
    let lanes: u64 = 0;
    for (let c = first, end = min(first + 64, state.k); c < end; c += 8) {
      const at = usize(c) << 2;
      const low = f32x4.sub(v128.load(bounds + at), v128.load(travel + at));
      const high = f32x4.sub(v128.load(bounds + at, 16), v128.load(travel + at, 16));
      const isLowNear = f32x4.le(low, limit);
      const isHighNear = f32x4.le(high, limit);
      // A listed lane becomes NaN, which the minimum passes over.
      least = f32x4.pmin(f32x4.pmin(least, v128.or(low, isLowNear)), v128.or(high, isHighNear));
      lanes |= u64(i32x4.bitmask(isLowNear) | (i32x4.bitmask(isHighNear) << 4)) << u64(c);
    }
    for (; lanes; lanes &= lanes - 1) setI32(list, count++, first + i32(ctz(lanes)));
  }
  store<f32>(beyond, leastLane(least));
  return count;
}

/** Writes a lower bound on the distance to each listed centre, and returns an upper bound on the least of them. */
function screen(state: Assignment, row: i32, list: usize, count: i32, share: f32, lowers: usize): f32 {
  const sketch = sketchOf(state, row);
  const centers = sketchOf(state, state.rows);
  const bytes = state.sketchBytes;
  let least = f32x4.splat(UNKNOWN);
  v128.store(list + (usize(count) << 2), v128.load32_splat(list));
  for (let at: usize = 0; at < usize(count) << 2; at += 16) {
    const a = centers + load<usize>(list + at) * bytes;
    const b = centers + load<usize>(list + at, 4) * bytes;
    const c = centers + load<usize>(list + at, 8) * bytes;
    const d = centers + load<usize>(list + at, 12) * bytes;
    least = f32x4.pmin(least, boundFour(sketch, a, b, c, d, bytes, share, lowers + at));
  }
  return sqrt(leastLane(least));
}

/** A bound is stored with its centre's travel so far added, so that later moves need not touch it. */
function storeBound(bounds: usize, travel: usize, center: i32, lower: f32): void {
  setF32(bounds, center, (lower + getF32(travel, center)) * (1 - 5e-7));
}

/** Moves the nearest listed centre in float64, the first on a tie, to the head of the list. Returns its distance. */
function settle(state: Assignment, values: usize, bounds: usize, list: usize, count: i32, scale: f64): f32 {
  let best = Infinity;
  for (let place = 0; place < count; place++) {
    const c = getI32(list, place);
    const squared = squaredToCenter(state, values, c);
    storeBound(bounds, state.coarseTravel, c, f32(min(sqrt(squared) * scale, FARTHEST / 2)));
    if (squared > best || (squared === best && c > getI32(list, 0))) continue;
    best = squared;
    setI32(list, place, getI32(list, 0));
    setI32(list, 0, c);
  }
  return f32(sqrt(best) * scale * (1 + 2e-7) + 1e-30);
}

/** Moves the row's nearest centre to the head of `list`, updates its bounds, and returns its margin. */
function assignRow(state: Assignment, row: i32, thread: i32, list: usize, scale: f64, share: f32): f32 {
  const lowers = list + (usize(state.k + 4) << 2);
  const beyond = lowers + (usize(state.k + 4) << 2);
  const travel = state.coarseTravel;
  // A row starts from no bounds, and does so every time where there is no room to keep them.
  const width = usize((state.k + 7) & ~7) << 2;
  const bounds = state.bounds ? state.bounds + usize(row) * width : beyond + 4;
  if (!state.bounds || getF64(state.uppers, row) === Infinity) memory.fill(bounds, 0, width);
  const own = getI32(state.labels, row);
  let upper = f32((getF64(state.uppers, row) + getF64(state.travel, own) * (1 + 1e-12)) * (1 + 2e-7));
  // A row that was moved by hand has no bound on its new centre.
  if (getF64(state.margins, row) === -Infinity) upper = UNKNOWN;
  let count = listRivals(state, bounds, upper, list, beyond);
  if (count > 1) warm(sketchOf(state, row), state.sketchBytes);
  // With many rivals, it pays to measure the row's own centre first.
  if (count > 12 && upper < UNKNOWN) {
    setI32(list, 0, own);
    upper = screen(state, row, list, 1, share, lowers);
    count = listRivals(state, bounds, upper, list, beyond);
  }
  let second = load<f32>(beyond);
  if (count > 1) {
    upper = screen(state, row, list, count, share, lowers);
    let close = 0;
    for (let place = 0; place < count; place++) {
      const c = getI32(list, place);
      const lower = getF32(lowers, place);
      storeBound(bounds, travel, c, lower);
      if (lower <= upper) setI32(list, close++, c);
      else if (lower < second) second = lower;
    }
    if (close > 1) upper = settle(state, exactRow(state, row, 2 * thread), bounds, list, close, scale);
    for (let place = 1; place < close; place++) {
      const lower = getF32(bounds, getI32(list, place)) - getF32(travel, getI32(list, place));
      second = min(second, lower);
    }
  }
  setF64(state.uppers, row, f64(upper) - getF64(state.travel, getI32(list, 0)));
  return second * (1 - 2e-7) - upper;
}

/** As `assign` of assign.ts. */
export function assign(from: i32, to: i32, thread: i32, pointer: usize, scale: f64, isFresh: bool): void {
  const state = changetype<Assignment>(pointer);
  const doubtful = scratchOf(state, thread);
  const list = doubtful + (usize(state.grain + 8) << 2);
  const count = listDoubtful(state, from, to, isFresh, doubtful);
  const moves = rowAt(state.moves, from, 1);
  const share = roundingShare(state.columns);
  let moved = 0;
  for (let place = 0; place < count; place++) {
    const row = getI32(doubtful, place);
    const margin = assignRow(state, row, thread, list, scale, share);
    moved += relabel(state, row, getI32(list, 0), margin, isFresh, rowAt(moves, moved, 1));
  }
  setF64(state.chunkValues, from / state.grain, moved);
}
