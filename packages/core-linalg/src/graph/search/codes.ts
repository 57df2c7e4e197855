import { type FloatRows, takeRows } from '@clusterlens/core';
import { isAngular } from '../../distances/euclidean-form';
import { stagedRowsKernels } from '../../generated/staged-rows';
import { sampleMedians } from '../../matrix/centered';
import { inParallel } from '../../threads/in-parallel';
import { threadCount } from '../../threads/settings';
import { padded, type Workspace, withWorkspace } from '../../wasm/workspace';
import { countOf, type KernelRows, storedCells } from './source';
import { Stage } from './stage';

/** As in assembly/lib/codes.ts. */
const LONGEST = 23000;

/** So many cells are staged at a time, which stay in the cache until they are encoded. */
const STAGED_CELLS = 2 ** 19;

const SAMPLED_ROWS = 128;

/** Rows rounded to 16-bit integers, under a Euclidean measure. See assembly/lib/codes.ts. */
export interface Codes {
  readonly address: number;
  /** No distance between two codes is further than this from that of their rows, in units of the codes. */
  readonly error: number;
  /** Moves the code of the row `order[i]` to place i. */
  renumber(order: Int32Array): void;
}

/** The middle of a sample of the rows, and the distance from there to somewhat beyond its farthest row. */
function extentOf(points: FloatRows) {
  const { rows, columns } = points;
  const count = Math.min(rows, SAMPLED_ROWS);
  const sample = takeRows(
    points,
    new Int32Array(count).map((_, at) => (at * rows) / count),
  );
  const center = sampleMedians(sample);
  let farthest = 0;
  for (let at = 0; at < sample.data.length; at += columns) {
    let squares = 0;
    for (let j = 0; j < columns; j++) squares += (sample.data[at + j] - center[j]) ** 2;
    farthest = Math.max(farthest, squares);
  }
  return { center, radius: 1.25 * Math.sqrt(farthest), isWhole: sample.data.every(Number.isInteger) };
}

/** Returns the length of the longest code, and the most that rounding moved one. */
function writeCodes(
  space: Workspace,
  source: KernelRows,
  codes: number,
  center: Float64Array,
  scale: number,
) {
  const [count, { columns }] = [countOf(source), source.points];
  const stage = new Stage(space, source, Math.min(count, Math.ceil(STAGED_CELLS / columns)));
  const extremes = space.f64(8 * threadCount());
  const fixed = [stage.address, space.copy(Float64Array, center).byteOffset, scale, codes] as const;
  for (let first = 0; first < count; first += stage.capacity) {
    stage.filled = 0;
    stage.add(first, Math.min(count, first + stage.capacity));
    stage.close();
    const split = {
      count: stage.filled,
      grain: Math.ceil(2 ** 14 / columns),
      work: 16 * stage.filled * columns,
    };
    inParallel(stagedRowsKernels().encodeRows, split, ...fixed, first, extremes.byteOffset);
  }
  const largest = (lane: number) => Math.sqrt(Math.max(...extremes.filter((_, at) => at % 8 === lane)));
  return { longest: largest(0), moved: largest(1) };
}

/** Reorders records of `size` values in place, cycle by cycle. The table has a spare record at its end. */
function permute(table: Float64Array, size: number, order: Int32Array): void {
  const move = (from: number, to: number) => table.copyWithin(to * size, from * size, (from + 1) * size);
  const isPlaced = new Uint8Array(order.length);
  for (let first = 0; first < order.length; first++) {
    if (isPlaced[first]) continue;
    move(first, order.length);
    for (let place = first; !isPlaced[place]; place = order[place]) {
      move(order[place] === first ? order.length : order[place], place);
      isPlaced[place] = 1;
    }
  }
}

/** The codes of all the rows. */
export function encode(space: Workspace, source: KernelRows): Codes {
  const { points, distance } = source;
  const size = 2 + padded(points.columns, 8) / 4;
  const table = space.reserve(Float64Array, (countOf(source) + 1) * size);
  const address = table.byteOffset;
  const renumber = (order: Int32Array) => permute(table, size, order);
  const { center, radius, isWhole } = isAngular(distance)
    ? { center: new Float64Array(points.columns), radius: 1, isWhole: false }
    : extentOf(storedCells(points));
  // A power of two codes whole numbers without error.
  const shrinking = (length: number) =>
    isWhole ? 2 ** Math.floor(Math.log2(LONGEST / length)) : (0.98 * LONGEST) / length;
  // The sample may have missed the farthest row. Then the first attempt tells how far it is.
  for (let scale = shrinking(radius || 1); ; ) {
    const { longest, moved } = withWorkspace(space.who, (inner) =>
      writeCodes(inner, source, address, center, scale),
    );
    if (longest <= LONGEST) return { address, error: moved && 2 * moved + 1e-6, renumber };
    scale *= shrinking(Math.min(longest, 1e150));
  }
}

/** Whether two codes with this squared distance are so close that their rounding upsets the order of neighbours. */
export const isBlurred = (score: number): boolean => score < 300 ** 2;
