import { getF64, rowAt, setF64, setI32 } from '../lib/memory';
import { distanceTile, packedRow, panelDots } from '../lib/panel';

const STRIP: i32 = 256;

/** Distances from `count` packed queries, starting at `query`, to packed rows `from`..`to`. */
export function toRows(
  from: i32,
  to: i32,
  _thread: i32,
  measure: i32,
  columns: i32,
  queries: usize,
  query: i32,
  count: i32,
  panels: usize,
  out: usize,
  stride: i32,
): void {
  distanceTile(
    measure,
    columns,
    queries,
    query,
    query + count,
    panels,
    from,
    to,
    out + (usize(from) << 3),
    stride,
  );
}

/** Rows `from`..`to` (at most 8) of the upper triangle, row after row. Each thread needs 8 × 256 doubles of scratch. */
export function triangle(
  from: i32,
  to: i32,
  thread: i32,
  measure: i32,
  columns: i32,
  panels: usize,
  rows: i32,
  out: usize,
  scratch: usize,
): void {
  const tile = rowAt(scratch, thread, 8 * STRIP);
  for (let first = from & ~7; first < rows; first += STRIP) {
    const last = min(first + STRIP, rows);
    distanceTile(measure, columns, panels, from, to, panels, first, last, tile, STRIP);
    for (let i = from; i < to; i++) {
      const j = max(first, i + 1);
      if (j >= last) continue;
      const cell = ((usize(i) * usize(2 * rows - i - 1)) >> 1) + usize(j - i - 1);
      memory.copy(
        out + (cell << 3),
        rowAt(tile, i - from, STRIP) + (usize(j - first) << 3),
        usize(last - j) << 3,
      );
    }
  }
}

/** Rows `from`..`to` of a square matrix of distances, from the diagonal on. */
export function upperTriangle(
  from: i32,
  to: i32,
  _thread: i32,
  measure: i32,
  columns: i32,
  panels: usize,
  rows: i32,
  matrix: usize,
  stride: i32,
): void {
  const corner = rowAt(matrix, from, stride + 1);
  distanceTile(measure, columns, panels, from, to, panels, from, rows, corner, stride);
}

/** Copies rows `from`..`to` of the upper triangle to those columns of the lower. */
export function mirror(from: i32, to: i32, _thread: i32, rows: i32, matrix: usize, stride: i32): void {
  for (let j = from + 1; j < rows; j++) {
    const target = rowAt(matrix, j, stride);
    for (let i = from; i < min(to, j); i++) setF64(target, i, getF64(rowAt(matrix, i, stride), j));
  }
}

/** Dot products of packed rows `from`..`to` of `left` with `rows` packed rows of `right`. `out` needs an even number of rows. */
export function dots(
  from: i32,
  to: i32,
  _thread: i32,
  columns: i32,
  left: usize,
  right: usize,
  rows: i32,
  out: usize,
  stride: i32,
): void {
  for (let j = 0; j < rows; j += 8) {
    for (let i = from; i < to; i += 2) {
      const cell = rowAt(out, i, stride) + (usize(j) << 3);
      panelDots(
        packedRow(left, i, columns),
        packedRow(right, j, columns),
        columns,
        cell,
        rowAt(cell, 1, stride),
      );
    }
  }
}

/** For packed queries `from`..`to`, the nearest of `rows` packed rows, or of the later ones; the first on a tie. Scratch as in `triangle`. */
export function nearest(
  from: i32,
  to: i32,
  thread: i32,
  measure: i32,
  columns: i32,
  queries: usize,
  panels: usize,
  rows: i32,
  isLater: bool,
  outRows: usize,
  outDistances: usize,
  scratch: usize,
): void {
  const tile = rowAt(scratch, thread, 8 * STRIP);
  for (let batch = from; batch < to; batch += 8) {
    const end = min(batch + 8, to);
    for (let first = isLater ? batch : 0; first < rows; first += STRIP) {
      const last = min(first + STRIP, rows);
      distanceTile(measure, columns, queries, batch, end, panels, first, last, tile, STRIP);
      for (let i = batch; i < end; i++) {
        const distances = rowAt(tile, i - batch, STRIP);
        let least = getF64(outDistances, i);
        for (let j = isLater ? max(first, i + 1) : first; j < last; j++) {
          if (getF64(distances, j - first) >= least) continue;
          least = getF64(distances, j - first);
          setI32(outRows, i, j);
        }
        setF64(outDistances, i, least);
      }
    }
  }
}
