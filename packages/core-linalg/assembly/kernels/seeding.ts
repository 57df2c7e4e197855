// The draws and trials of k-means++.
import { Assignment, chunkCount, coarseRow, gatherFour, scratchOf } from '../lib/assignment';
import { getF64, getI32 } from '../lib/memory';
import { chunkSums, potentialAt, sumChunk, sumFloats, weighted } from '../lib/potential';

/** Sums a chunk of a potential. */
export function sumPotential(from: i32, to: i32, _thread: i32, pointer: usize, slot: i32): void {
  sumChunk(changetype<Assignment>(pointer), from, to, slot);
}

function addSquare(sum: v128, x: v128, y: v128): v128 {
  const gap = f32x4.sub(x, y);
  return f32x4.add(sum, f32x4.mul(gap, gap));
}

function storeNearer(out: usize, before: usize, low: v128, high: v128): void {
  v128.store(out, f32x4.pmin(v128.load(before), low));
  v128.store(out, f32x4.pmin(v128.load(before, 16), high), 16);
}

/** What potential `source` would become with each of 4 candidates as a seed. `candidates` holds their rows, then their slots. */
export function tryCandidates(from: i32, to: i32, thread: i32, pointer: usize, source: i32): void {
  const state = changetype<Assignment>(pointer);
  const tile = scratchOf(state, thread);
  const candidates = state.candidates;
  const a = coarseRow(state, getI32(candidates, 0));
  const b = coarseRow(state, getI32(candidates, 1));
  const c = coarseRow(state, getI32(candidates, 2));
  const d = coarseRow(state, getI32(candidates, 3));
  const step = usize(state.stride) << 2;
  const end = usize(state.columns) << 2;
  for (let i = from; i < to; i += 8) {
    for (let half = 0; half < 2; half++) {
      const row = coarseRow(state, i + 4 * half);
      gatherFour(row, row + step, row + 2 * step, row + 3 * step, state.stride, tile + usize(16 * half));
    }
    let a0 = f32x4.splat(0);
    let a1 = a0;
    let b0 = a0;
    let b1 = a0;
    let c0 = a0;
    let c1 = a0;
    let d0 = a0;
    let d1 = a0;
    let at: usize = 0;
    do {
      const x0 = v128.load(tile + (at << 3));
      const x1 = v128.load(tile + (at << 3), 16);
      let y = v128.load32_splat(a + at);
      a0 = addSquare(a0, x0, y);
      a1 = addSquare(a1, x1, y);
      y = v128.load32_splat(b + at);
      b0 = addSquare(b0, x0, y);
      b1 = addSquare(b1, x1, y);
      y = v128.load32_splat(c + at);
      c0 = addSquare(c0, x0, y);
      c1 = addSquare(c1, x1, y);
      y = v128.load32_splat(d + at);
      d0 = addSquare(d0, x0, y);
      d1 = addSquare(d1, x1, y);
      at += 4;
    } while (at < end);
    const before = potentialAt(state, source, i);
    storeNearer(potentialAt(state, getI32(candidates, 4), i), before, a0, a1);
    storeNearer(potentialAt(state, getI32(candidates, 5), i), before, b0, b1);
    storeNearer(potentialAt(state, getI32(candidates, 6), i), before, c0, c1);
    storeNearer(potentialAt(state, getI32(candidates, 7), i), before, d0, d1);
  }
  for (let trial = 4; trial < 8; trial++) sumChunk(state, from, to, getI32(candidates, trial));
}

export function totalPotential(pointer: usize, slot: i32): f64 {
  const state = changetype<Assignment>(pointer);
  let total: f64 = 0;
  for (let chunk = 0; chunk < chunkCount(state); chunk++) total += getF64(chunkSums(state, slot), chunk);
  return total;
}

/** The row at which the running sum of a weighted potential passes `share` of its total. */
export function drawRow(pointer: usize, slot: i32, share: f64): i32 {
  const state = changetype<Assignment>(pointer);
  const sums = chunkSums(state, slot);
  const potential = potentialAt(state, slot, 0);
  const weights = state.coarseWeights;
  const last = state.rows - 1;
  let left = share * totalPotential(pointer, slot);
  let chunk = 0;
  for (; chunk < chunkCount(state) - 1 && left >= getF64(sums, chunk); chunk++) left -= getF64(sums, chunk);
  let row = chunk * state.grain;
  for (; row + 8 <= last; row += 8) {
    const eight = sumFloats(weighted(potential + (usize(row) << 2), weights + (usize(row) << 2)));
    if (left < eight) break;
    left -= eight;
  }
  for (; row < last; row++) {
    left -= f64(load<f32>(potential + (usize(row) << 2)) * load<f32>(weights + (usize(row) << 2)));
    if (left < 0) break;
  }
  return row;
}
