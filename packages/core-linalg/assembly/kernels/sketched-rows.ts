// For wide rows, what centers.ts and seeding.ts do with float32 copies of narrow ones.
import { Assignment, exactRow, scratchOf, shiftRow, sketchOf } from '../lib/assignment';
import { getF32, getF64, getI32, setF32, setF64 } from '../lib/memory';
import { potentialAt, sumChunk } from '../lib/potential';
import { roundRow, scaleSketch, squaresToFour } from '../lib/row-sketch';
import { squaredDistance } from '../lib/squared-distance';
import { dot } from '../lib/vectors';

/** A sketch does not resolve a squared distance below this share of its squared length. */
const RESOLUTION: f32 = 1e-4;

/** Shifts or normalises the rows, and rounds them into their sketches. Each row's squared length goes to `own`. */
export function roundRows(from: i32, to: i32, thread: i32, pointer: usize): void {
  const state = changetype<Assignment>(pointer);
  const columns = state.columns;
  for (let i = from; i < to; i++) {
    if (!state.singles) shiftRow(state, i);
    const row = exactRow(state, i, 2 * thread);
    const square = dot(row, row, columns);
    roundRow(row, columns, sqrt(square), sketchOf(state, i), state.sketchBytes);
    const isNormalised = state.factors !== 0 && square > 0;
    if (isNormalised) setF64(state.factors, i, 1 / sqrt(square));
    setF64(state.own, i, isNormalised ? 1 : square);
  }
}

export function scaleRows(from: i32, to: i32, _thread: i32, pointer: usize, scale: f64): void {
  const state = changetype<Assignment>(pointer);
  for (let i = from; i < to; i++) scaleSketch(sketchOf(state, i), sqrt(getF64(state.own, i)) * scale);
}

/** As `tryCandidates` of seeding.ts. */
export function tryCandidates(
  from: i32,
  to: i32,
  thread: i32,
  pointer: usize,
  source: i32,
  scale: f64,
): void {
  const state = changetype<Assignment>(pointer);
  const candidates = state.candidates;
  const a = sketchOf(state, getI32(candidates, 0));
  const b = sketchOf(state, getI32(candidates, 1));
  const c = sketchOf(state, getI32(candidates, 2));
  const d = sketchOf(state, getI32(candidates, 3));
  const squares = scratchOf(state, thread);
  for (let i = from; i < to; i++) {
    const sketch = sketchOf(state, i);
    v128.store(squares, squaresToFour(sketch, a, b, c, d, state.sketchBytes));
    const before = load<f32>(potentialAt(state, source, i));
    for (let trial = 0; trial < 4; trial++) {
      if (getF32(squares, trial) < RESOLUTION * load<f32>(sketch, 4)) {
        const candidate = exactRow(state, getI32(candidates, trial), 2 * thread + 1);
        const squared = squaredDistance(exactRow(state, i, 2 * thread), candidate, state.columns);
        setF32(squares, trial, f32(squared * scale * scale));
      }
      store<f32>(potentialAt(state, getI32(candidates, 4 + trial), i), min(before, getF32(squares, trial)));
    }
  }
  for (let trial = 4; trial < 8; trial++) sumChunk(state, from, to, getI32(candidates, trial));
}
