import { codeSize } from '../lib/codes';
import { getF64, getI32, rowAt, setF64, sumLanes } from '../lib/memory';
import { finish, HALF_SQUARED, panelDistances } from '../lib/panel';
import { gatherPanels, Stage, stagedRow } from '../lib/stage';
import { loadPair } from '../lib/vectors';

/** Adding 1.5 × 2⁵² rounds a double to a whole number, which is left in its lowest bits. */
const ROUNDER: f64 = 6755399441055744;

function valueAt(stage: Stage, row: usize, column: i32): f64 {
  return stage.isFloat32 ? f64(load<f32>(row + (usize(column) << 2))) : getF64(row, column);
}

/** Finds the frames of the rows, with the roundings of `writeUnitRows`. */
export function frameRows(from: i32, to: i32, _thread: i32, staged: usize, isCentered: i32): void {
  const stage = changetype<Stage>(staged);
  const columns = stage.columns;
  for (let slot = from; slot < to; slot++) {
    const row = stagedRow(stage, slot);
    const origin = isCentered ? valueAt(stage, row, 0) : 0;
    let mean: f64 = 0;
    if (isCentered)
      for (let j = 0; j < columns; j++) mean += (valueAt(stage, row, j) - origin) / f64(columns);
    let squares: f64 = 0;
    for (let j = 0; j < columns; j++) {
      const value = valueAt(stage, row, j) - origin - mean;
      squares += value * value;
    }
    const frame = rowAt(stage.frames, slot, 3);
    setF64(frame, 0, origin);
    setF64(frame, 1, mean);
    setF64(frame, 2, 1 / sqrt(squares));
  }
}

/**
 * Writes the codes of (row − center) × scale, where slot 0 is row `firstRow`. Each thread raises its two doubles of
 * `extremes` to the largest squared length of a code, and of what rounding took from one.
 */
export function encodeRows(
  from: i32,
  to: i32,
  thread: i32,
  staged: usize,
  center: usize,
  scale: f64,
  codes: usize,
  firstRow: i32,
  extremes: usize,
): void {
  const stage = changetype<Stage>(staged);
  const columns = stage.columns;
  const isFloat32 = stage.isFloat32 !== 0;
  const rounder = f64x2.splat(ROUNDER);
  const largest = rowAt(extremes, thread, 8);
  for (let slot = from; slot < to; slot++) {
    const row = stagedRow(stage, slot);
    const frame = rowAt(stage.frames, slot, 3);
    const origins = f64x2.splat(stage.frames ? getF64(frame, 0) : 0);
    const means = f64x2.splat(stage.frames ? getF64(frame, 1) : 0);
    const scales = f64x2.splat(stage.frames ? scale * getF64(frame, 2) : scale);
    const code = codes + usize(firstRow + slot) * codeSize(columns);
    v128.store(code + codeSize(columns) - 16, i32x4.splat(0));
    let squares = f64x2.splat(0);
    let errors = squares;
    for (let j = 0; j < columns; j += 2) {
      const shifted = f64x2.sub(f64x2.sub(loadPair(row, usize(j), isFloat32), origins), means);
      let scaled = f64x2.mul(f64x2.sub(shifted, loadPair(center, usize(j), false)), scales);
      if (j + 1 === columns) scaled = f64x2.replace_lane(scaled, 1, 0);
      const bits = f64x2.add(scaled, rounder);
      const rounded = f64x2.sub(bits, rounder);
      const error = f64x2.sub(scaled, rounded);
      squares = f64x2.add(squares, f64x2.mul(rounded, rounded));
      errors = f64x2.add(errors, f64x2.mul(error, error));
      v128.store32_lane(code + (usize(j) << 1), i16x8.shuffle(bits, bits, 0, 4, 0, 4, 0, 4, 0, 4), 0, 16);
    }
    store<i32>(code, i32(min(sumLanes(squares), 1e9)));
    v128.store(largest, f64x2.pmax(v128.load(largest), f64x2(sumLanes(squares), sumLanes(errors))));
  }
}

/** Two values of a row, at unit length if it has a frame. */
function framedPair(isFloat32: bool, isFramed: bool, row: usize, frame: usize, column: i32): v128 {
  const pair = loadPair(row, usize(column), isFloat32);
  if (!isFramed) return pair;
  const centered = f64x2.sub(f64x2.sub(pair, v128.load64_splat(frame)), v128.load64_splat(frame, 8));
  return f64x2.mul(centered, v128.load64_splat(frame, 16));
}

/** Adds the squares of two gaps of each of two rows to their lanes, one column after the other as a panel would. */
function addSquares(sums: v128, first: v128, second: v128, kept: v128): v128 {
  const a = f64x2.mul(first, first);
  const b = f64x2.mul(second, second);
  return f64x2.add(f64x2.add(sums, i64x2.shuffle(a, b, 0, 2)), v128.and(i64x2.shuffle(a, b, 1, 3), kept));
}

/** Writes the distances from a row to the first 4 of `count` slots, in a Euclidean measure. Constant flags vanish from the loop. */
function measureFour(
  stage: Stage,
  isFloat32: bool,
  isFramed: bool,
  measure: i32,
  own: i32,
  slots: usize,
  count: i32,
  out: usize,
): void {
  const a = getI32(slots, 0);
  const b = getI32(slots, min(1, count - 1));
  const c = getI32(slots, min(2, count - 1));
  const d = getI32(slots, min(3, count - 1));
  const frames = stage.frames;
  const query = stagedRow(stage, own);
  const rowA = stagedRow(stage, a);
  const rowB = stagedRow(stage, b);
  const rowC = stagedRow(stage, c);
  const rowD = stagedRow(stage, d);
  let low = f64x2.splat(0);
  let high = low;
  let kept = i64x2.splat(-1);
  for (let j = 0, columns = stage.columns; j < columns; j += 2) {
    if (j + 1 === columns) kept = i64x2.splat(0);
    const x = framedPair(isFloat32, isFramed, query, rowAt(frames, own, 3), j);
    const gapA = f64x2.sub(framedPair(isFloat32, isFramed, rowA, rowAt(frames, a, 3), j), x);
    const gapB = f64x2.sub(framedPair(isFloat32, isFramed, rowB, rowAt(frames, b, 3), j), x);
    low = addSquares(low, gapA, gapB, kept);
    const gapC = f64x2.sub(framedPair(isFloat32, isFramed, rowC, rowAt(frames, c, 3), j), x);
    const gapD = f64x2.sub(framedPair(isFloat32, isFramed, rowD, rowAt(frames, d, 3), j), x);
    high = addSquares(high, gapC, gapD, kept);
  }
  v128.store(out, finish(measure, low));
  v128.store(out, finish(measure, high), 16);
}

/**
 * For each group of slots, writes the distance from its first row to each of the others, at their places.
 * Each thread needs 16 × (columns + 2) doubles of scratch.
 */
export function measureGroups(
  from: i32,
  to: i32,
  thread: i32,
  staged: usize,
  measure: i32,
  starts: usize,
  slots: usize,
  out: usize,
  scratch: usize,
): void {
  const stage = changetype<Stage>(staged);
  const columns = stage.columns;
  const distances = rowAt(scratch, thread, 16 * (columns + 2));
  const query = rowAt(distances, 1, 8);
  const panel = rowAt(query, columns + 1, 8);
  const step = measure > HALF_SQUARED ? 8 : 4;
  for (let group = from; group < to; group++) {
    const first = getI32(starts, group);
    const end = getI32(starts, group + 1);
    const own = getI32(slots, first);
    if (measure > HALF_SQUARED) gatherPanels(stage, slots + (usize(first) << 2), 1, query);
    for (let at = first + 1; at < end; at += step) {
      const count = min(step, end - at);
      const others = slots + (usize(at) << 2);
      if (measure > HALF_SQUARED) {
        gatherPanels(stage, others, count, panel);
        panelDistances(measure, query, panel, columns, distances);
      } else if (stage.frames)
        measureFour(stage, stage.isFloat32 !== 0, true, measure, own, others, count, distances);
      else if (stage.isFloat32) measureFour(stage, true, false, measure, own, others, count, distances);
      else measureFour(stage, false, false, measure, own, others, count, distances);
      for (let lane = 0; lane < count; lane++) setF64(out, at + lane, getF64(distances, lane));
    }
  }
}
