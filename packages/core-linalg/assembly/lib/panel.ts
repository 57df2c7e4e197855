// A panel holds 8 rows feature by feature: 8 doubles of column 0, then 8 of column 1, and so on.
// One query then meets 8 rows per step with no horizontal sums. The measures are those of src/distances/kernel-measures.ts.

export const SQUARED: i32 = 0;
export const EUCLIDEAN: i32 = 1;
export const HALF_SQUARED: i32 = 2;
export const MANHATTAN: i32 = 3;
export const CHEBYSHEV: i32 = 4;
export const GOWER: i32 = 5;
export const HAMMING: i32 = 6;

/** The address of column 0 of a packed row. Its other columns follow every 64 bytes. */
export function packedRow(panels: usize, row: i32, columns: i32): usize {
  return panels + ((usize(row >> 3) * usize(columns)) << 6) + (usize(row & 7) << 3);
}

/** Adds the gap in one column to a sum. */
export function accumulate(measure: i32, sum: v128, gap: v128): v128 {
  if (measure === MANHATTAN) return f64x2.add(sum, f64x2.abs(gap));
  if (measure === HAMMING) return f64x2.add(sum, v128.and(f64x2.splat(1), f64x2.ne(gap, f64x2.splat(0))));
  if (measure === CHEBYSHEV) return f64x2.pmax(sum, f64x2.abs(gap));
  return f64x2.add(sum, f64x2.mul(gap, gap));
}

/** Turns an accumulated sum into the distance. */
export function finish(measure: i32, sum: v128): v128 {
  if (measure === EUCLIDEAN) return f64x2.sqrt(sum);
  return measure === HALF_SQUARED ? f64x2.mul(sum, f64x2.splat(0.5)) : sum;
}

/** `step` must be a constant, so that its tests vanish from the loop. */
function sweepPanel(step: i32, measure: i32, query: usize, panel: usize, columns: i32, out: usize): void {
  let a = f64x2.splat(0);
  let b = a;
  let c = a;
  let d = a;
  const end = usize(columns) << 6;
  let at: usize = 0;
  do {
    const x = v128.load64_splat(query + at);
    a = accumulate(step, a, f64x2.sub(v128.load(panel + at), x));
    b = accumulate(step, b, f64x2.sub(v128.load(panel + at, 16), x));
    c = accumulate(step, c, f64x2.sub(v128.load(panel + at, 32), x));
    d = accumulate(step, d, f64x2.sub(v128.load(panel + at, 48), x));
    at += 64;
  } while (at < end);
  v128.store(out, finish(measure, a));
  v128.store(out, finish(measure, b), 16);
  v128.store(out, finish(measure, c), 32);
  v128.store(out, finish(measure, d), 48);
}

/** Numbers are scaled to a range of 1 and categories are whole numbers, so min(gap, 1) serves both. NaN is missing. */
function gowerPanel(query: usize, panel: usize, columns: i32, out: usize): void {
  const one = f64x2.splat(1);
  for (let lane: usize = 0; lane < 64; lane += 16) {
    let sum = f64x2.splat(0);
    let count = sum;
    for (let at: usize = 0; at < usize(columns) << 6; at += 64) {
      const gap = f64x2.abs(f64x2.sub(v128.load(panel + at + lane), v128.load64_splat(query + at)));
      const present = f64x2.eq(gap, gap);
      sum = f64x2.add(sum, v128.and(f64x2.pmin(gap, one), present));
      count = f64x2.add(count, v128.and(one, present));
    }
    v128.store(out + lane, f64x2.pmin(one, f64x2.div(sum, count)));
  }
}

function hammingPanel(query: usize, panel: usize, columns: i32, out: usize): void {
  sweepPanel(HAMMING, HAMMING, query, panel, columns, out);
  for (let at = out; at < out + 64; at += 16)
    v128.store(at, f64x2.div(v128.load(at), f64x2.splat(f64(columns))));
}

/** Writes the 8 distances from a packed row to a panel. It subtracts first, so equal gaps give equal distances. */
export function panelDistances(measure: i32, query: usize, panel: usize, columns: i32, out: usize): void {
  if (measure <= HALF_SQUARED) sweepPanel(SQUARED, measure, query, panel, columns, out);
  else if (measure === MANHATTAN) sweepPanel(MANHATTAN, MANHATTAN, query, panel, columns, out);
  else if (measure === CHEBYSHEV) sweepPanel(CHEBYSHEV, CHEBYSHEV, query, panel, columns, out);
  else if (measure === HAMMING) hammingPanel(query, panel, columns, out);
  else gowerPanel(query, panel, columns, out);
}

/** Writes the distances from packed rows `from`..`to` of `queries` to rows `first`..`last` of `panels`; `first` is a multiple of 8. */
export function distanceTile(
  measure: i32,
  columns: i32,
  queries: usize,
  from: i32,
  to: i32,
  panels: usize,
  first: i32,
  last: i32,
  out: usize,
  stride: i32,
): void {
  for (let j = first; j < last; j += 8) {
    const panel = packedRow(panels, j, columns);
    let cell = out + (usize(j - first) << 3);
    for (let i = from; i < to; i++, cell += usize(stride) << 3) {
      panelDistances(measure, packedRow(queries, i, columns), panel, columns, cell);
    }
  }
}

function addProduct<Value>(sum: v128, x: v128, y: v128): v128 {
  return sizeof<Value>() === 4 ? f32x4.add(sum, f32x4.mul(x, y)) : f64x2.add(sum, f64x2.mul(x, y));
}

/**
 * Writes the dot products of two rows with a panel, to `out` and `nextOut`. The rows' values alternate, and a pair
 * follows every `step` bytes. A panel of floats holds 16 rows.
 */
export function pairDots<Value>(
  pair: usize,
  step: usize,
  panel: usize,
  columns: i32,
  out: usize,
  nextOut: usize,
): void {
  let a0 = f64x2.splat(0);
  let a1 = a0;
  let a2 = a0;
  let a3 = a0;
  let b0 = a0;
  let b1 = a0;
  let b2 = a0;
  let b3 = a0;
  const end = panel + (usize(columns) << 6);
  let from = pair;
  let at = panel;
  do {
    const x = sizeof<Value>() === 4 ? v128.load32_splat(from) : v128.load64_splat(from);
    const y = sizeof<Value>() === 4 ? v128.load32_splat(from, 4) : v128.load64_splat(from, 8);
    let z = v128.load(at);
    a0 = addProduct<Value>(a0, x, z);
    b0 = addProduct<Value>(b0, y, z);
    z = v128.load(at, 16);
    a1 = addProduct<Value>(a1, x, z);
    b1 = addProduct<Value>(b1, y, z);
    z = v128.load(at, 32);
    a2 = addProduct<Value>(a2, x, z);
    b2 = addProduct<Value>(b2, y, z);
    z = v128.load(at, 48);
    a3 = addProduct<Value>(a3, x, z);
    b3 = addProduct<Value>(b3, y, z);
    from += step;
    at += 64;
  } while (at < end);
  v128.store(out, a0);
  v128.store(out, a1, 16);
  v128.store(out, a2, 32);
  v128.store(out, a3, 48);
  v128.store(nextOut, b0);
  v128.store(nextOut, b1, 16);
  v128.store(nextOut, b2, 32);
  v128.store(nextOut, b3, 48);
}

/** Writes the dot products of two neighbouring packed rows with a panel, to `out` and `nextOut`. */
export function panelDots(query: usize, panel: usize, columns: i32, out: usize, nextOut: usize): void {
  pairDots<f64>(query, 64, panel, columns, out, nextOut);
}
