// A "potential" holds each row's coarse squared distance to its nearest seed, with a weighted sum for each chunk.
import { Assignment, chunkCount } from './assignment';
import { rowAt, setF64, sumLanes } from './memory';

export function potentialAt(state: Assignment, slot: i32, row: i32): usize {
  return state.potentials + ((usize(slot) * usize((state.rows + 7) & ~7) + usize(row)) << 2);
}

export function chunkSums(state: Assignment, slot: i32): usize {
  return rowAt(state.potentialSums, slot, chunkCount(state));
}

export function sumFloats(values: v128): f64 {
  return sumLanes(
    f64x2.add(
      f64x2.promote_low_f32x4(values),
      f64x2.promote_low_f32x4(v128.shuffle<f64>(values, values, 1, 1)),
    ),
  );
}

export function weighted(potential: usize, weights: usize): v128 {
  const low = f32x4.mul(v128.load(potential), v128.load(weights));
  return f32x4.add(low, f32x4.mul(v128.load(potential, 16), v128.load(weights, 16)));
}

export function sumChunk(state: Assignment, from: i32, to: i32, slot: i32): void {
  const potential = potentialAt(state, slot, 0);
  const weights = state.coarseWeights;
  let sum = f32x4.splat(0);
  for (let at = usize(from) << 2; at < usize(to) << 2; at += 32)
    sum = f32x4.add(sum, weighted(potential + at, weights + at));
  setF64(chunkSums(state, slot), from / state.grain, sumFloats(sum));
}
