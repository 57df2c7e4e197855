import { indicesBelow, type Random } from '@clusterlens/core';
import { groupByLabel } from '../../contingency/tally';
import type { Workspace } from '../../wasm/workspace';
import { Candidates } from './candidates';
import type { Scorer } from './scorers';

const MOST_PIVOTS = 256;
const CELL_ROWS = 512;
const LEFT_BLOCK = 1024;

/** A part that keeps this share of its cell, as copies do, is dealt out at random. */
const LOPSIDED = 0.9;

/** A range of the members. */
interface Cell {
  readonly from: number;
  readonly to: number;
}

/** The rows cell by cell, and the meetings within the cells. */
export interface Cells {
  readonly members: Int32Array;
  readonly ranges: number[];
  /** About how many pairs were measured to find them. */
  readonly pairs: number;
}

/** Sorts the members from a place on by their `labels`, and returns the parts. */
function divide(
  from: number,
  members: Int32Array,
  labels: Int32Array,
  parts: number,
  random: Random,
): Cell[] {
  const { order, starts } = groupByLabel(labels, parts);
  const cells = Array.from({ length: parts }, (_, part) => ({
    from: from + starts[part],
    to: from + starts[part + 1],
  }));
  const crowded = cells.findIndex((cell) => cell.to - cell.from > LOPSIDED * labels.length);
  if (crowded >= 0) {
    const dealt = labels.map((label) => (label === crowded ? random.integer(parts) : label));
    return divide(from, members, dealt, parts, random);
  }
  for (let at = 0; at < order.length; at++) order[at] = members[from + order[at]];
  members.set(order, from);
  return cells.filter((cell) => cell.to > cell.from);
}

/**
 * Splits the rows by the nearest of some random pivots, again and again, into small cells.
 * Every row is in a meeting with at least `width` others.
 */
export function findCells(
  space: Workspace,
  scorer: Scorer,
  rows: number,
  width: number,
  random: Random,
): Cells {
  const largest = Math.max(CELL_ROWS, 4 * width);
  // The pivots of a level follow the rows.
  const members = space.reserve(Int32Array, rows + Math.ceil((3 * rows) / largest));
  members.set(indicesBelow(rows));
  const nearest = new Candidates(space, rows, 1);
  const partOf = space.reserve(Int32Array, rows);
  const leaves: number[] = [];
  let pairs = 0;
  for (let cells: Cell[] = [{ from: 0, to: rows }]; cells.length > 0; nearest.clear()) {
    const ranges: number[] = [];
    const divisions: (() => Cell[])[] = [];
    let end = rows;
    for (const { from, to } of cells) {
      if (to - from <= largest) {
        // A small cell borrows from those beside it.
        const first = Math.max(0, Math.min(from, to - width - 1));
        const last = Math.max(to, first + width + 1);
        leaves.push(first, last, first, last);
        continue;
      }
      const parts = Math.min(MOST_PIVOTS, Math.ceil((2 * (to - from)) / largest));
      for (const [part, place] of random.sample(to - from, parts).entries()) {
        members[end++] = members[from + place];
        partOf[members[from + place]] = part;
      }
      for (let left = from; left < to; left += LEFT_BLOCK)
        ranges.push(left, Math.min(to, left + LEFT_BLOCK), end - parts, end);
      divisions.push(() => {
        const labels = new Int32Array(to - from);
        for (let place = from; place < to; place++) labels[place - from] = partOf[nearest.row(place, 0)];
        return divide(from, members, labels, parts, random);
      });
    }
    pairs += scorer.meet(nearest, { members, ranges, isMutual: false });
    cells = divisions.flatMap((division) => division());
  }
  return { members: members.subarray(0, rows), ranges: leaves, pairs };
}
