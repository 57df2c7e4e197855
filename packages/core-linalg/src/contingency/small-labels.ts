import { encodeLabels, type Labels } from '@clusterlens/core';
import type { Tally } from './tally';

/** The whole numbers that one side of a grid has room for. */
interface Side {
  readonly least: number;
  readonly length: number;
}

/** Counts by label. */
interface Grid {
  readonly down: Side;
  readonly across: Side;
  readonly counts: Uint32Array;
  /** The cells above zero, in order of first appearance. */
  readonly filled: number[];
}

const FIRST_SIDE = 16;
const MOST_CELLS = 2 ** 24;
const NO_SIDE: Side = { least: 0, length: 0 };

/** Counts rows from `start`, and returns the first whose labels have no place in the grid. */
function countFrom(start: number, truth: Labels, predicted: Labels, grid: Grid): number {
  const { counts, filled } = grid;
  const { least: top, length: height } = grid.down;
  const { least: left, length: width } = grid.across;
  const rows = truth.length;
  for (let i = start; i < rows; i++) {
    const a = truth[i];
    const b = predicted[i];
    if (typeof a !== 'number' || typeof b !== 'number' || (a | 0) !== a || (b | 0) !== b) return i;
    const row = (a - top) >>> 0;
    const column = (b - left) >>> 0;
    if (row >= height || column >= width) return i;
    const cell = row * width + column;
    if (counts[cell]++ === 0) filled.push(cell);
  }
  return rows;
}

/** A side that holds `label` too: the same, or one at least twice as long. It is endless if none would do. */
function sideFor(label: unknown, side: Side): Side {
  if (typeof label !== 'number' || !Number.isInteger(label) || Math.abs(label) > 2 ** 30)
    return { least: 0, length: Infinity };
  if (side.length === 0) return { least: label - FIRST_SIDE / 2, length: FIRST_SIDE };
  const end = side.least + side.length;
  if (label >= side.least && label < end) return side;
  const length = Math.max(2 * side.length, label + 1 - side.least, end - label);
  return { least: label < side.least ? end - length : side.least, length };
}

const rowLabel = ({ down, across }: Grid, cell: number) => down.least + Math.floor(cell / across.length);
const columnLabel = ({ across }: Grid, cell: number) => across.least + (cell % across.length);

function enlarged(old: Grid, down: Side, across: Side): Grid {
  const counts = new Uint32Array(down.length * across.length);
  const filled = old.filled.map((cell) => {
    const moved = (rowLabel(old, cell) - down.least) * across.length + columnLabel(old, cell) - across.least;
    counts[moved] = old.counts[cell];
    return moved;
  });
  return { down, across, counts, filled };
}

/** Counts whole-number labels of a small range in one pass, without copying them. Gives up on any other labels. */
export function tallySmallLabels(truth: Labels, predicted: Labels): Tally | undefined {
  const limit = Math.min(MOST_CELLS, 4 * truth.length + 4 * FIRST_SIDE ** 2);
  let grid: Grid = { down: NO_SIDE, across: NO_SIDE, counts: new Uint32Array(0), filled: [] };
  for (let i = 0; i < truth.length; i = countFrom(i, truth, predicted, grid)) {
    const down = sideFor(truth[i], grid.down);
    const across = sideFor(predicted[i], grid.across);
    if (down.length * across.length > limit) return undefined;
    grid = enlarged(grid, down, across);
  }
  const { counts, filled } = grid;
  const numbered = (labelOf: typeof rowLabel) =>
    encodeLabels(
      filled.map((cell) => labelOf(grid, cell)),
      '',
      false,
    );
  return {
    rows: numbered(rowLabel),
    columns: numbered(columnLabel),
    counts: new Float64Array(filled.map((cell) => counts[cell])),
  };
}
