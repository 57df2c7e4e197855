import type { Distance, Input, KernelName, PairMeasure } from '@clusterlens/core';
import { checkResult } from '@clusterlens/core/internal';
import { distancesKernels } from '../generated/distances';
import { searchExactly } from '../graph/search/exact';
import { inParallel } from '../threads/in-parallel';
import { MAX_THREADS } from '../threads/settings';
import { padded, withWorkspace } from '../wasm/workspace';
import { kernelRows } from './euclidean-form';
import { euclideanSearch } from './euclidean-search';
import { isEuclideanMeasure, MEASURES } from './kernel-measures';
import { rowReader } from './matrix-measure';
import { measureFor } from './measure';
import { pack, STRIP_SCRATCH } from './panels';

/** From these sizes, a screen in 16-bit integers repays its making. */
const WIDE = 16;
const MANY_CELLS = 30_000;
const MANY_QUERIES = 100;

/** One row and one distance for each query. */
export interface NearestRows {
  rows: Int32Array;
  distances: Float64Array;
}

function byPairs(count: number, references: Input, measure: PairMeasure, isLater: boolean): NearestRows {
  const rows = new Int32Array(count);
  const distances = new Float64Array(count).fill(Infinity);
  const read = rowReader(measure);
  const row = new Float64Array(references.rows);
  for (let i = 0; i < count; i++) {
    const first = isLater ? i + 1 : 0;
    read(i, first, row.subarray(first));
    for (let j = first; j < row.length; j++) if (row[j] < distances[i]) [rows[i], distances[i]] = [j, row[j]];
  }
  return { rows, distances };
}

function byKernel(
  queries: Input,
  references: Input,
  distance: Distance,
  measure: number,
  isLater: boolean,
): NearestRows {
  const { rows: count, columns } = queries;
  return withWorkspace('nearestRows', (space) => {
    const rows = space.i32(count);
    const distances = space.reserve(Float64Array, count).fill(Infinity);
    const packed = (points: Input) => pack(space, kernelRows(points, distance)).byteOffset;
    const right = packed(references);
    const input = [
      measure,
      columns,
      isLater ? right : packed(queries),
      right,
      references.rows,
      Number(isLater),
    ] as const;
    const scratch = space.reserve(Float64Array, MAX_THREADS * STRIP_SCRATCH).byteOffset;
    const each = padded(references.rows, 8) * (columns + 4);
    const split = { count, grain: padded(2e5 / each, 8), work: count * each };
    inParallel(distancesKernels().nearest, split, ...input, rows.byteOffset, distances.byteOffset, scratch);
    return { rows: rows.slice(), distances: distances.slice() };
  });
}

function search(queries: Input, references: Input, distance: Distance, isLater: boolean): NearestRows {
  const form = euclideanSearch(references, distance);
  if (form) {
    const { rows, distances } = search(form.rows(queries), form.rows(references), 'euclidean', isLater);
    return {
      rows,
      distances: distances.map((length) => (length < Infinity ? form.distance(length) : length)),
    };
  }
  const measure = measureFor(queries, references, distance);
  const isDear =
    references.columns >= WIDE &&
    references.rows * references.columns >= MANY_CELLS &&
    queries.rows >= MANY_QUERIES;
  if (isDear && !isLater && typeof measure === 'number' && isEuclideanMeasure(measure))
    return searchExactly({ points: references, queries, distance, measure }, 1);
  return typeof measure === 'function'
    ? byPairs(queries.rows, references, measure, isLater)
    : byKernel(queries, references, distance, measure, isLater);
}

/** For each query, its nearest row of `references` (the first, on a tie) and the distance to it. */
export const nearestRows = (queries: Input, references: Input, distance: Distance): NearestRows =>
  search(queries, references, distance, false);

/** For each row, the nearest of the rows after it. The last row's distance is Infinity. */
export const nearestLaterRows = (points: Input, distance: Distance): NearestRows =>
  search(points, points, distance, true);

/** {@link nearestRows} for checked coordinates and a named distance. It keeps dissimilarities out of a bundle. */
export function nearestCoordinates(queries: Input, references: Input, distance: KernelName): NearestRows {
  for (const rows of [queries, references])
    checkResult('nearestCoordinates', rows, ['rows', 'columns'], 'rows as toInput gives them');
  return byKernel(queries, references, distance, MEASURES[distance], false);
}
