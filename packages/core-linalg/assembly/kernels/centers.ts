// Keeps the rows, the centres and their running sums for assign.ts.
import {
  Assignment,
  chunkCount,
  coarseRow,
  exactRow,
  shiftRow,
  squaredToCenter,
  weightOf,
} from '../lib/assignment';
import { addF64, getF64, getI32, rowAt, setF64, setI32, warm } from '../lib/memory';
import { squaredDistance } from '../lib/squared-distance';
import { addScaled, dot } from '../lib/vectors';

/** A given centre may lie so far from the rows that its coarse square would overflow. */
const FARTHEST: f64 = 1e12;

/** Moves the origin of the rows to the pivot. Each row's squared length goes to `own`. */
export function shiftRows(from: i32, to: i32, _thread: i32, pointer: usize): void {
  const state = changetype<Assignment>(pointer);
  for (let i = from; i < to; i++) {
    shiftRow(state, i);
    const row = rowAt(state.exact, i, state.columns);
    setF64(state.own, i, dot(row, row, state.columns));
  }
}

export function coarsenRows(from: i32, to: i32, _thread: i32, pointer: usize, scale: f64): void {
  const state = changetype<Assignment>(pointer);
  const columns = state.columns;
  for (let i = from; i < to; i++) {
    const row = rowAt(state.exact, i, columns);
    const coarse = coarseRow(state, i);
    for (let j = 0; j < columns; j++) store<f32>(coarse + (usize(j) << 2), f32(getF64(row, j) * scale));
    store<f32>(state.norms + (usize(i) << 2), f32(getF64(state.own, i) * scale * scale));
  }
}

/**
 * Adds a row to a cluster's sums, or with a `sign` of −1 takes it out. It is exported only so that it is not inlined:
 * the engine then optimises it in the middle of a first long loop.
 */
export function tally(pointer: usize, row: i32, cluster: i32, sign: i32, thread: i32): void {
  const state = changetype<Assignment>(pointer);
  const weight = weightOf(state, row) * sign;
  addScaled(
    rowAt(state.sums, cluster, state.columns),
    weight,
    exactRow(state, row, 2 * thread),
    state.columns,
  );
  addF64(state.totals, cluster, weight);
  setI32(state.counts, cluster, getI32(state.counts, cluster) + sign);
}

/** Brings the sums of clusters `from`..`to` up to date with the moves of `assign`, in row order. */
export function applyMoves(from: i32, to: i32, thread: i32, pointer: usize): void {
  const state = changetype<Assignment>(pointer);
  for (let chunk = 0; chunk < chunkCount(state); chunk++) {
    const moves = rowAt(state.moves, chunk, state.grain);
    const count = i32(getF64(state.chunkValues, chunk));
    // Narrow rows are too short to keep the memory busy one at a time.
    if (!state.sketches)
      for (let move = 0; move < count; move++)
        warm(rowAt(state.exact, getI32(moves, 2 * move), state.columns), usize(state.columns) << 3);
    for (let move = 0; move < count; move++) {
      const row = getI32(moves, 2 * move);
      const before = getI32(moves, 2 * move + 1);
      const after = getI32(state.labels, row);
      if (before >= from && before < to) tally(pointer, row, before, -1, thread);
      if (after >= from && after < to) tally(pointer, row, after, 1, thread);
    }
  }
}

/** Adds every row of clusters `from`..`to` to its sums. */
export function tallyRows(from: i32, to: i32, thread: i32, pointer: usize): void {
  const state = changetype<Assignment>(pointer);
  for (let i = 0; i < state.rows; i++) {
    const cluster = getI32(state.labels, i);
    if (cluster >= from && cluster < to) tally(pointer, i, cluster, 1, thread);
  }
}

/** Moves one row by hand. The next `assign` looks at it again. */
export function transfer(pointer: usize, row: i32, cluster: i32): void {
  const state = changetype<Assignment>(pointer);
  tally(pointer, row, getI32(state.labels, row), -1, 0);
  tally(pointer, row, cluster, 1, 0);
  setI32(state.labels, row, cluster);
  setF64(state.margins, row, -Infinity);
}

/** The address of a row in float64, until the next kernel runs. */
export function locateRow(pointer: usize, row: i32): usize {
  return exactRow(changetype<Assignment>(pointer), row, 0);
}

/** Writes each cluster's mean, or its direction, to `nextCenters`. One without either keeps its centre. */
export function proposeMeans(pointer: usize, isSpherical: bool): void {
  const state = changetype<Assignment>(pointer);
  const columns = state.columns;
  for (let c = 0; c < state.k; c++) {
    const sums = rowAt(state.sums, c, columns);
    const next = rowAt(state.nextCenters, c, columns);
    let divisor = getF64(state.totals, c);
    if (isSpherical) {
      divisor = 0;
      for (let j = 0; j < columns; j++) divisor += getF64(sums, j) * getF64(sums, j);
      divisor = sqrt(divisor);
    }
    if (getI32(state.counts, c) > 0 && divisor > 0)
      for (let j = 0; j < columns; j++) setF64(next, j, getF64(sums, j) / divisor);
  }
}

/** Makes `nextCenters` the centres, and wears down the margins by their moves. Returns the sum of the squared moves. */
export function moveCenters(pointer: usize, scale: f64): f64 {
  const state = changetype<Assignment>(pointer);
  const columns = state.columns;
  let total: f64 = 0;
  let largest: f64 = 0;
  let second: f64 = 0;
  for (let c = 0; c < state.k; c++) {
    const center = rowAt(state.centers, c, columns);
    const next = rowAt(state.nextCenters, c, columns);
    const squared = squaredDistance(center, next, columns);
    const drift = sqrt(squared) * scale;
    setF64(state.drifts, c, drift);
    total += squared;
    if (drift > largest) {
      second = largest;
      largest = drift;
    } else if (drift > second) second = drift;
    // Four centres are interleaved, column by column, and hold −2c, so that the screen only multiplies and adds.
    const coarse = state.coarseCenters + (usize((c & ~3) * columns + (c & 3)) << 2);
    let norm: f64 = 0;
    for (let j = 0; j < columns; j++) {
      let value = getF64(next, j);
      setF64(center, j, value);
      value *= scale;
      if (abs(value) > FARTHEST) value = copysign(FARTHEST, value);
      store<f32>(coarse + (usize(j) << 4), f32(-2 * value));
      norm += value * value;
    }
    store<f32>(state.centerNorms + (usize(c) << 2), f32(norm));
  }
  for (let c = 0; c < state.k; c++) {
    const drift = getF64(state.drifts, c);
    addF64(state.erosion, c, drift + (drift === largest ? second : largest));
  }
  return total;
}

/** Each row's squared distance to its own centre, and their weighted sum for the chunk. */
export function measureOwn(from: i32, to: i32, thread: i32, pointer: usize): void {
  const state = changetype<Assignment>(pointer);
  let sum: f64 = 0;
  for (let i = from; i < to; i++) {
    const squared = squaredToCenter(state, exactRow(state, i, 2 * thread), getI32(state.labels, i));
    setF64(state.own, i, squared);
    sum += squared * weightOf(state, i);
  }
  setF64(state.chunkValues, from / state.grain, sum);
}

/** The squared distances from one row to every centre. */
export function measureRow(pointer: usize, row: i32, out: usize): void {
  const state = changetype<Assignment>(pointer);
  const values = exactRow(state, row, 0);
  for (let c = 0; c < state.k; c++) setF64(out, c, squaredToCenter(state, values, c));
}
