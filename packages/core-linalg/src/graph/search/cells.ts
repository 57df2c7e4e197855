import type { Random } from '@clusterlens/core';
import { groupByLabel } from '../../contingency/tally';
import type { Workspace } from '../../wasm/workspace';
import { Candidates } from './candidates';
import type { Scorer } from './scorers';

const MOST_PIVOTS = 256;
const LEFT_BLOCK = 1024;

/** A part that keeps this share of its cell, as copies do, is halved blindly. */
const LOPSIDED = 0.9;

/** A range of the members, and the first place and number of its pivots. */
interface Cell {
  readonly from: number;
  readonly to: number;
}

/** Sorts the members of a cell by their nearest pivot, and returns the parts. */
function divide(
  { from, to }: Cell,
  members: Int32Array,
  nearest: Candidates,
  partOf: Int32Array,
  parts: number,
): Cell[] {
  const labels = new Int32Array(to - from);
  for (let place = from; place < to; place++) labels[place - from] = partOf[nearest.row(place, 0)];
  const { order, starts } = groupByLabel(labels, parts);
  for (let at = 0; at < order.length; at++) order[at] = members[from + order[at]];
  members.set(order, from);
  const cells: Cell[] = [];
  for (let part = 0; part < parts; part++) {
    const [first, end] = [from + starts[part], from + starts[part + 1]];
    const middle = end - first > LOPSIDED * (to - from) ? (first + end) >> 1 : first;
    if (middle > first) cells.push({ from: first, to: middle });
    if (end > middle) cells.push({ from: middle, to: end });
  }
  return cells;
}

/**
 * Splits the rows by the nearest of some random pivots, again and again, into cells of at most `largest` rows, and
 * lets the rows of each cell meet. This fills every list. Returns about how many pairs met.
 */
export function meetInCells(
  space: Workspace,
  scorer: Scorer,
  lists: Candidates,
  largest: number,
  random: Random,
): number {
  const rows = lists.count;
  const members = space.copy(Int32Array, random.sample(rows, rows));
  const nearest = new Candidates(space, rows, 1);
  const partOf = space.reserve(Int32Array, rows);
  const leaves: number[] = [];
  let pairs = 0;
  for (let cells: Cell[] = [{ from: 0, to: rows }]; cells.length > 0; nearest.clear()) {
    const ranges: number[] = [];
    const divisions: (() => Cell[])[] = [];
    for (const cell of cells) {
      const { from, to } = cell;
      if (to - from <= largest) {
        // A small cell borrows from those beside it.
        const first = Math.max(0, Math.min(from, to - lists.width - 1));
        const end = Math.max(to, first + lists.width + 1);
        leaves.push(first, end, first, end);
        continue;
      }
      // The members of a cell are still in random order, so any run of them will do as pivots.
      const parts = Math.min(MOST_PIVOTS, Math.ceil((2 * (to - from)) / largest));
      const pivots = from + random.integer(to - from - parts);
      for (let part = 0; part < parts; part++) partOf[members[pivots + part]] = part;
      for (let left = from; left < to; left += LEFT_BLOCK)
        ranges.push(left, Math.min(to, left + LEFT_BLOCK), pivots, pivots + parts);
      divisions.push(() => divide(cell, members, nearest, partOf, parts));
    }
    pairs += scorer.meet(nearest, { members, ranges, isMutual: false });
    cells = divisions.flatMap((division) => division());
  }
  return pairs + scorer.meet(lists, { members, ranges: leaves, isMutual: true });
}
