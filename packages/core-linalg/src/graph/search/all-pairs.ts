import { createRandom } from '@clusterlens/core';
import type { Workspace } from '../../wasm/workspace';
import { Candidates } from './candidates';
import { PACKED, type Scorer } from './scorers';

/** So many queries share one packing of the rows. */
const QUERY_BLOCK = 512;

const RUN = 32;

/** Rows in sorted order would each be nearer than the last, and all enter the lists. Short runs of them are quick to read. */
function shuffled(rows: number): Int32Array {
  const runs = Math.ceil(rows / RUN);
  const order = new Int32Array(rows);
  let end = 0;
  for (const run of createRandom().sample(runs, runs)) {
    for (let row = run * RUN; row < Math.min(rows, (run + 1) * RUN); row++) order[end++] = row;
  }
  return order;
}

/** Lets every two rows meet. */
export function meetAllPairs(space: Workspace, scorer: Scorer, lists: Candidates): void {
  const rows = lists.count;
  const ranges: number[] = [];
  for (let first = 0; first < rows; first += PACKED) {
    const end = Math.min(rows, first + PACKED);
    ranges.push(0, end, first, end);
  }
  scorer.meet(lists, { members: space.copy(Int32Array, shuffled(rows)), ranges, isMutual: true });
}

/** For each of the rows `asking`, the best `width` of the rows below `rows`. */
export function meetAllRows(
  space: Workspace,
  scorer: Scorer,
  asking: Int32Array,
  rows: number,
  width: number,
): Candidates {
  const lists = new Candidates(space, asking.length, width);
  const members = space.reserve(Int32Array, asking.length + rows);
  members.set(asking);
  members.set(shuffled(rows), asking.length);
  const step = Math.max(4 * PACKED, Math.ceil(rows / 16));
  const ranges: number[] = [];
  for (let left = 0; left < asking.length; left += QUERY_BLOCK) {
    for (let right = asking.length; right < members.length; right += step) {
      ranges.push(
        left,
        Math.min(asking.length, left + QUERY_BLOCK),
        right,
        Math.min(members.length, right + step),
      );
    }
  }
  scorer.meet(lists, { members, ranges, isMutual: false });
  return lists;
}
