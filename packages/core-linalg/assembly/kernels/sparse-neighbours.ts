// Exact nearest neighbours of sparse rows by an inverted index: a query meets only the rows that share a column with it.
import { addF64, getF64, getI32, rowAt, setF64, setI32 } from '../lib/memory';
import { Sparse } from '../lib/sparse';

/** Puts a row in a list that is sorted by distance and then by row, if it beats the last. Returns whether it did. */
function insert(rows: usize, squares: usize, count: i32, row: i32, squared: f64): bool {
  let at = count;
  for (; at > 0; at--) {
    const other = getF64(squares, at - 1);
    if (other < squared || (other === squared && getI32(rows, at - 1) < row)) break;
    if (at === count) continue;
    setF64(squares, at, other);
    setI32(rows, at, getI32(rows, at - 1));
  }
  if (at === count) return false;
  setF64(squares, at, squared);
  setI32(rows, at, row);
  return true;
}

/** Adds up the query's dot products with the rows that it meets, stamps and lists those, and returns their number. */
function meet(queries: Sparse, query: i32, index: Sparse, dots: usize, stamps: usize, met: usize): i32 {
  const rows = index.indices;
  const values = index.values;
  let count = 0;
  for (let at = getI32(queries.starts, query); at < getI32(queries.starts, query + 1); at++) {
    const value = getF64(queries.values, at);
    const column = getI32(queries.indices, at);
    for (
      let entry = getI32(index.starts, column), end = getI32(index.starts, column + 1);
      entry < end;
      entry++
    ) {
      const row = getI32(rows, entry);
      addF64(dots, row, value * getF64(values, entry));
      setI32(met, count, row);
      count += i32(getI32(stamps, row) !== query + 1);
      setI32(stamps, row, query + 1);
    }
  }
  return count;
}

/**
 * The `count` nearest of `size` rows for queries `from`..`to`, with their squared Euclidean distances, which must start
 * as Infinity. `byLength` lists the rows, shortest first. A thread needs 2·`size` + 8 doubles of zeroed scratch.
 */
export function findNearest(
  from: i32,
  to: i32,
  thread: i32,
  queries: Sparse,
  queryNorms: usize,
  index: Sparse,
  norms: usize,
  byLength: usize,
  size: i32,
  count: i32,
  skipsSelf: i32,
  foundRows: usize,
  foundSquares: usize,
  scratch: usize,
): void {
  const dots = rowAt(scratch, thread, 2 * size + 8);
  const stamps = rowAt(dots, size, 1);
  const met = stamps + (usize(size) << 2);
  for (let query = from; query < to; query++) {
    const rows = foundRows + ((usize(query) * count) << 2);
    const squares = rowAt(foundSquares, query, count);
    const own = getF64(queryNorms, query);
    const self = skipsSelf ? query : -1;
    for (let at = 0, end = meet(queries, query, index, dots, stamps, met); at < end; at++) {
      const row = getI32(met, at);
      const squared = own + getF64(norms, row) - 2 * getF64(dots, row);
      setF64(dots, row, 0);
      if (row !== self) insert(rows, squares, count, row, max(squared, 0));
    }
    // Of the rows that share no column with the query, the shortest are the nearest.
    for (let at = 0; at < size; at++) {
      const row = getI32(byLength, at);
      if (row === self || getI32(stamps, row) === query + 1) continue;
      if (!insert(rows, squares, count, row, own + getF64(norms, row))) break;
    }
  }
}
