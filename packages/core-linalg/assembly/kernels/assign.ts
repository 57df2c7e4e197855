// The nearest centre of every row, exactly, in three steps:
// 1. A row is skipped while its margin over the runner-up exceeds how far centres have moved since (Hamerly 2010).
// 2. The others are screened in float32, 8 rows at a time, with a proven bound on the rounding error.
// 3. A row whose two best centres lie within that bound is settled in float64.
import {
  Assignment,
  coarseRow,
  gatherListed,
  listDoubtful,
  relabel,
  scratchOf,
  squaredToCenter,
} from '../lib/assignment';
import { getI32, rowAt, setF64, warm } from '../lib/memory';

const ROUNDING: f32 = 6e-8;
const UNDERFLOW: f32 = 1e-36;
/** Doubtful rows are scattered, so this many are fetched together. */
const AHEAD: i32 = 128;

/** A squared distance that carries its centre's number in its lowest bits, so that a minimum finds both. */
function tagged(squared: v128, keep: v128, center: v128): v128 {
  return v128.or(v128.and(squared, keep), center);
}

/** Takes two more candidates into the best and second best, which lie at `best` and 32 bytes on. */
function rank(best: usize, a: v128, b: v128): void {
  const low = f32x4.pmin(a, b);
  const before = v128.load(best);
  const second = f32x4.pmin(v128.load(best, 32), f32x4.pmax(a, b));
  v128.store(best, f32x4.pmin(second, f32x4.pmax(before, low)), 32);
  v128.store(best, f32x4.pmin(before, low));
}

/** Screens 8 rows against centres `first` onwards: 4 of them if `isWide`, which must be a constant, or else 2. */
function screenGroup(
  isWide: bool,
  state: Assignment,
  first: i32,
  tile: usize,
  ranks: usize,
  keep: v128,
): void {
  const norms = state.centerNorms + (usize(first) << 2);
  const left = v128.load(ranks, 64);
  const right = v128.load(ranks, 80);
  let a0 = f32x4.add(left, v128.load32_splat(norms));
  let a1 = f32x4.add(right, v128.load32_splat(norms));
  let b0 = f32x4.add(left, v128.load32_splat(norms, 4));
  let b1 = f32x4.add(right, v128.load32_splat(norms, 4));
  let c0 = f32x4.add(left, v128.load32_splat(norms, 8));
  let c1 = f32x4.add(right, v128.load32_splat(norms, 8));
  let d0 = f32x4.add(left, v128.load32_splat(norms, 12));
  let d1 = f32x4.add(right, v128.load32_splat(norms, 12));
  let center = state.coarseCenters + ((usize(first) * usize(state.columns)) << 2);
  const end = tile + (usize(state.columns) << 5);
  let at = tile;
  do {
    const x0 = v128.load(at);
    const x1 = v128.load(at, 16);
    let y = v128.load32_splat(center);
    a0 = f32x4.add(a0, f32x4.mul(x0, y));
    a1 = f32x4.add(a1, f32x4.mul(x1, y));
    y = v128.load32_splat(center, 4);
    b0 = f32x4.add(b0, f32x4.mul(x0, y));
    b1 = f32x4.add(b1, f32x4.mul(x1, y));
    if (isWide) {
      y = v128.load32_splat(center, 8);
      c0 = f32x4.add(c0, f32x4.mul(x0, y));
      c1 = f32x4.add(c1, f32x4.mul(x1, y));
      y = v128.load32_splat(center, 12);
      d0 = f32x4.add(d0, f32x4.mul(x0, y));
      d1 = f32x4.add(d1, f32x4.mul(x1, y));
    }
    center += 16;
    at += 32;
  } while (at < end);
  const a = i32x4.splat(first);
  const b = i32x4.splat(first + 1);
  rank(ranks, tagged(a0, keep, a), tagged(b0, keep, b));
  rank(ranks + 16, tagged(a1, keep, a), tagged(b1, keep, b));
  if (!isWide) return;
  const c = i32x4.splat(first + 2);
  const d = i32x4.splat(first + 3);
  rank(ranks, tagged(c0, keep, c), tagged(d0, keep, d));
  rank(ranks + 16, tagged(c1, keep, c), tagged(d1, keep, d));
}

/** Replaces the second best of 4 rows by a lower bound on its lead in distance. */
function boundMargins(ranks: usize, error: f32, tagError: f32): void {
  // A screened square is within error × (|x|² + distance²) of the true one.
  const slack = f32x4.add(f32x4.mul(v128.load(ranks, 64), f32x4.splat(error)), f32x4.splat(UNDERFLOW));
  const zero = f32x4.splat(0);
  const upper = f32x4.mul(f32x4.add(v128.load(ranks), slack), f32x4.splat(1 + 2 * (error + tagError)));
  const lower = f32x4.mul(f32x4.sub(v128.load(ranks, 32), slack), f32x4.splat(1 - error - tagError));
  v128.store(ranks, f32x4.sub(f32x4.sqrt(f32x4.pmax(zero, lower)), f32x4.sqrt(f32x4.pmax(zero, upper))), 32);
}

/** The nearest centre in float64, the first on a tie. Its margin goes to `margin`. */
function settle(state: Assignment, row: i32, scale: f64, margin: usize): i32 {
  let nearest = 0;
  let best = Infinity;
  let second = Infinity;
  for (let c = 0; c < state.k; c++) {
    const squared = squaredToCenter(state, rowAt(state.exact, row, state.columns), c);
    if (squared < best) {
      second = best;
      best = squared;
      nearest = c;
    } else if (squared < second) second = squared;
  }
  store<f32>(margin, f32((sqrt(second) * (1 - 1e-6) - sqrt(best)) * scale));
  return nearest;
}

function warmListed(state: Assignment, list: usize, count: i32): void {
  for (let at = 0; at < count; at++) warm(coarseRow(state, getI32(list, at)), usize(state.stride) << 2);
}

/** Relabels rows `from`..`to`, and lists their moves for `applyMoves`. */
export function assign(from: i32, to: i32, thread: i32, pointer: usize, scale: f64, isFresh: bool): void {
  const state = changetype<Assignment>(pointer);
  const k = state.k;
  const ranks = scratchOf(state, thread);
  const tile = ranks + 128;
  const list = tile + (usize(state.stride) << 5);
  const tagMask = (1 << (32 - clz(k | 3))) - 1;
  const keep = i32x4.splat(~tagMask);
  const error = ROUNDING * 5 * (f32(state.columns) + 8);
  const tagError = ROUNDING * 4 * (f32(tagMask) + 4);
  const count = listDoubtful(state, from, to, isFresh, list);
  const moves = state.moves + (usize(from) << 3);
  let moved = 0;
  for (let start = 0; start < count; start += 8) {
    const rows = list + (usize(start) << 2);
    if (start % AHEAD === 0) warmListed(state, rows, min(AHEAD, count - start));
    gatherListed(state, rows, tile);
    gatherListed(state, rows + 16, tile + 16);
    for (let half: usize = 0; half < 32; half += 16) {
      let norms = v128.load32_splat(state.norms + (usize(getI32(rows + half, 0)) << 2));
      norms = v128.load32_lane(state.norms + (usize(getI32(rows + half, 1)) << 2), norms, 1);
      norms = v128.load32_lane(state.norms + (usize(getI32(rows + half, 2)) << 2), norms, 2);
      norms = v128.load32_lane(state.norms + (usize(getI32(rows + half, 3)) << 2), norms, 3);
      v128.store(ranks + half, f32x4.splat(f32.MAX_VALUE));
      v128.store(ranks + half, f32x4.splat(f32.MAX_VALUE), 32);
      v128.store(ranks + half, norms, 64);
    }
    let first = 0;
    for (; first + 2 < k; first += 4) screenGroup(true, state, first, tile, ranks, keep);
    if (first < k) screenGroup(false, state, first, tile, ranks, keep);
    boundMargins(ranks, error, tagError);
    boundMargins(ranks + 16, error, tagError);
    for (let lane = 0, lanes = min(8, count - start); lane < lanes; lane++) {
      const row = getI32(rows, lane);
      const margin = ranks + 32 + (usize(lane) << 2);
      const label = load<f32>(margin) > 0 ? getI32(ranks, lane) & tagMask : settle(state, row, scale, margin);
      moved += relabel(state, row, label, load<f32>(margin), isFresh, rowAt(moves, moved, 1));
    }
  }
  setF64(state.chunkValues, from / state.grain, moved);
}
