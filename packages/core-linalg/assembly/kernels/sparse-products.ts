// Products with panels: 8 vectors, interleaved so that entry i of all of them is one cache line.
import { getF64, getI32, rowAt } from '../lib/memory';
import { packedRow, panelDots } from '../lib/panel';
import { Sparse } from '../lib/sparse';

function addScaled(sum: v128, factor: v128, values: v128): v128 {
  return f64x2.add(sum, f64x2.mul(factor, values));
}

function blend(product: v128, scale: f64, other: usize, shift: f64, out: usize, keep: f64): void {
  const kept = f64x2.mul(f64x2.splat(keep), v128.load(out));
  const shifted = addScaled(kept, f64x2.splat(shift), v128.load(other));
  v128.store(out, addScaled(shifted, f64x2.splat(scale), product));
}

/** Entries `from`..`to` of the panel out = scale·matrix·panel + shift·other + keep·out: one step of a recurrence. */
export function multiplyPanel(
  from: i32,
  to: i32,
  _thread: i32,
  matrix: Sparse,
  panel: usize,
  scale: f64,
  other: usize,
  shift: f64,
  out: usize,
  keep: f64,
): void {
  const indices = matrix.indices;
  const values = matrix.values;
  for (let i = from; i < to; i++) {
    let a = f64x2.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let at = getI32(matrix.starts, i), end = getI32(matrix.starts, i + 1); at < end; at++) {
      const value = f64x2.splat(getF64(values, at));
      const entry = rowAt(panel, getI32(indices, at), 8);
      a = addScaled(a, value, v128.load(entry));
      b = addScaled(b, value, v128.load(entry, 16));
      c = addScaled(c, value, v128.load(entry, 32));
      d = addScaled(d, value, v128.load(entry, 48));
    }
    const line = usize(i) << 6;
    blend(a, scale, other + line, shift, out + line, keep);
    blend(b, scale, other + line + 16, shift, out + line + 16, keep);
    blend(c, scale, other + line + 32, shift, out + line + 32, keep);
    blend(d, scale, other + line + 48, shift, out + line + 48, keep);
  }
}

/**
 * Replaces entries `from`..`to` of `width` vectors of `size` entries by those of their linear combinations.
 * `factors` is packed, with one row for each new vector. A thread needs 8·`width` doubles of scratch.
 */
export function combineVectors(
  from: i32,
  to: i32,
  thread: i32,
  vectors: usize,
  size: i32,
  width: i32,
  factors: usize,
  scratch: usize,
): void {
  const pair = rowAt(scratch, thread * width, 8);
  for (let i = from; i < to; i += 2) {
    const next = min(i + 1, to - 1);
    for (let vector = 0; vector < width; vector++) {
      const entries = packedRow(vectors, vector, size);
      store<f64>(rowAt(pair, vector, 8), load<f64>(rowAt(entries, i, 8)));
      store<f64>(rowAt(pair, vector, 8), load<f64>(rowAt(entries, next, 8)), 8);
    }
    for (let vector = 0; vector < width; vector += 8) {
      const entries = packedRow(vectors, vector, size);
      panelDots(
        pair,
        packedRow(factors, vector, width),
        width,
        rowAt(entries, i, 8),
        rowAt(entries, next, 8),
      );
    }
  }
}
