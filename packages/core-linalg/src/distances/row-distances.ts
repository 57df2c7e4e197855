import { type Data, type Distance, type Input, type Points, toInput } from '@clusterlens/core';
import { checkResult } from '@clusterlens/core/internal';
import { distancesKernels } from '../generated/distances';
import { inParallel } from '../threads/in-parallel';
import { MAX_THREADS } from '../threads/settings';
import { padded, requireMemory, type Workspace, withWorkspace } from '../wasm/workspace';
import { kernelRows } from './euclidean-form';
import { rowReader } from './matrix-measure';
import { measureFor } from './measure';
import { pack, STRIP_SCRATCH } from './panels';
import { distanceFrom } from './plugins/lists';

/** Distances on demand, with no matrix held. */
export interface RowDistances {
  /** The distances from one query to every row. The next call overwrites them. */
  row(query: number): Float64Array;
}

/** Queries that are read in order are measured this many at a time, so that each panel is loaded once for all. */
const BATCH = 8;

function rowDistances(space: Workspace, queries: Input, points: Input, distance: Distance): RowDistances {
  const { rows, columns } = points;
  const measure = measureFor(queries, points, distance);
  if (typeof measure === 'function') {
    const out = new Float64Array(rows);
    const read = rowReader(measure);
    return {
      row(query) {
        read(query, 0, out);
        return out;
      },
    };
  }
  const panels = pack(space, kernelRows(points, distance)).byteOffset;
  const left = queries === points ? panels : pack(space, kernelRows(queries, distance)).byteOffset;
  const stride = padded(rows, 8);
  const out = space.reserve(Float64Array, BATCH * stride);
  const views = Array.from({ length: BATCH }, (_, i) => out.subarray(i * stride, i * stride + rows));
  const grain = padded(32768 / (columns + 4), 8);
  let [first, count, last] = [0, 0, -2];
  return {
    row(query) {
      if (query !== last + 1 || query >= first + count) {
        [first, count] = [query, query === last + 1 ? Math.min(BATCH, queries.rows - query) : 1];
        // With few columns, handing the distances from core to core costs as much as measuring them.
        const split = { count: rows, grain, work: count * rows * Math.max(0, columns - 16) };
        inParallel(
          distancesKernels().toRows,
          split,
          measure,
          columns,
          left,
          first,
          count,
          panels,
          out.byteOffset,
          stride,
        );
      }
      last = query;
      return views[query - first];
    },
  };
}

/** Lends `work` the distances from `queries` (by default, the points themselves) to the points. */
export function withDistances<Result>(
  points: Input,
  distance: Distance,
  work: (distances: RowDistances) => Result,
  queries = points,
): Result {
  checkResult('withDistances', points, ['rows', 'columns'], 'rows as toInput gives them');
  return withWorkspace('distances', (space) => work(rowDistances(space, queries, points, distance)));
}

/** The upper triangle of the distance matrix, row after row, in a workspace. */
function condensedDistances(space: Workspace, points: Input, distance: Distance): Float64Array {
  const { rows, columns } = points;
  const measure = measureFor(points, points, distance);
  const out = space.reserve(Float64Array, (rows * (rows - 1)) / 2);
  if (typeof measure === 'function') {
    const read = rowReader(measure);
    for (let i = 1, at = 0; i < rows; at += rows - i++) read(i - 1, i, out.subarray(at, at + rows - i));
    return out;
  }
  withWorkspace(space.who, (inner) => {
    const panels = pack(inner, kernelRows(points, distance)).byteOffset;
    const scratch = inner.reserve(Float64Array, MAX_THREADS * STRIP_SCRATCH).byteOffset;
    const split = { count: rows, grain: 8, work: out.length * (columns + 8) };
    inParallel(distancesKernels().triangle, split, measure, columns, panels, rows, out.byteOffset, scratch);
  });
  return out;
}

/** Lends `work` the condensed distances, to read and overwrite. Unlike `pairwiseDistances`, it holds them only once. */
export function withCondensedDistances<Result>(
  points: Input,
  distance: Distance,
  work: (condensed: Float64Array) => Result,
): Result {
  checkResult('withCondensedDistances', points, ['rows', 'columns'], 'rows as toInput gives them');
  return withWorkspace('distances', (space) => work(condensedDistances(space, points, distance)));
}

/**
 * The distance between every two rows, condensed as R's `dist`: (0, 1), (0, 2), …, (1, 2), …
 * @param data Rows of numbers, or a dissimilarity.
 * @param options The `distance`, Euclidean by default.
 * @example
 * pairwiseDistances([[0], [1], [5]]); // 1, 5, 4
 */
export function pairwiseDistances(data: Data, options?: { distance?: Distance }): Float64Array {
  const who = 'pairwiseDistances';
  const points = toInput(data, who);
  requireMemory(who, 4 * points.rows ** 2, 'Use at most 31,000 rows, or pass the rows themselves.');
  return withCondensedDistances(points, distanceFrom(who, options), (condensed) => condensed.slice());
}

/** The distance from every row of `a` to every row of `b`, with one row for each row of `a`. */
export function crossDistances(a: Data, b: Data, options?: { distance?: Distance }): Points {
  const who = 'crossDistances';
  const [queries, points] = [toInput(a, who), toInput(b, who)];
  requireMemory(who, 8 * queries.rows * points.rows, 'Pass fewer rows at a time.');
  const data = new Float64Array(queries.rows * points.rows);
  const copyRows = (distances: RowDistances) => {
    for (let i = 0; i < queries.rows; i++) {
      const row = distances.row(i);
      for (let j = 0, at = i * row.length; j < row.length; j++) data[at + j] = row[j];
    }
  };
  withDistances(points, distanceFrom(who, options), copyRows, queries);
  return { data, rows: queries.rows, columns: points.rows };
}
