// One round of nearest-neighbour descent (Dong, Charikar & Li 2011): the neighbours of each row meet one another.
import type { Workspace } from '../../wasm/workspace';
import { nearbyOrder } from '../nearby-order';
import type { Candidates } from './candidates';
import type { Scorer } from './scorers';

/** Meetings are listed and held in batches of about so many members. */
const BATCH = 2 ** 20;

/** Whom each row lists, and who lists it, as the round begins. An entry is twice the row, plus 1 if it is new. */
interface Links {
  readonly outgoing: Int32Array;
  readonly starts: Int32Array;
  readonly incoming: Int32Array;
}

/** Reads the first `reach` entries of each list, which are new no longer. */
function takeLinks(space: Workspace, lists: Candidates, reach: number): Links {
  const { count, words } = lists;
  const outgoing = space.reserve(Int32Array, count * reach);
  const incoming = space.reserve(Int32Array, count * reach);
  const starts = space.i32(count + 1);
  for (let row = 0, link = 0; row < count; row++) {
    for (let at = lists.at(row, 0), end = at + 2 * reach; at < end; at += 2) {
      const entry = words[at];
      outgoing[link++] = entry;
      starts[entry >> 1]++;
      words[at] = entry & ~1;
    }
  }
  for (let row = 1; row <= count; row++) starts[row] += starts[row - 1];
  for (let row = 0, link = 0; row < count; row++) {
    for (const end = link + reach; link < end; link++) {
      const entry = outgoing[link];
      incoming[--starts[entry >> 1]] = (row << 1) | (entry & 1);
    }
  }
  return { outgoing, starts, incoming };
}

/** Lists groups of rows as meetings: the old ones first, which have met before, and then the new ones. */
class Batch {
  readonly members: Int32Array;
  readonly ranges: Int32Array;
  filled = 0;
  meetings = 0;

  constructor(space: Workspace, reach: number) {
    this.members = space.reserve(Int32Array, BATCH + 2 * reach + 2);
    this.ranges = space.reserve(Int32Array, 4 * Math.ceil(BATCH / reach + 1));
  }

  add(entries: Int32Array, count: number): void {
    const { members, ranges, filled } = this;
    let firstNew = filled;
    for (let at = 0, last = filled + count - 1; at < count; at++) {
      const isNew = entries[at] & 1;
      members[firstNew] = members[last] = entries[at] >> 1;
      firstNew += isNew ^ 1;
      last -= isNew;
    }
    if (firstNew === filled + count) return;
    const at = 4 * this.meetings++;
    this.filled += count;
    ranges[at] = filled;
    ranges[at + 1] = ranges[at + 3] = this.filled;
    ranges[at + 2] = firstNew;
  }
}

/**
 * Lets the first `reach` candidates of each row meet, along with the rows that list it, unless they have met before.
 * Returns about how many pairs met, and the rows in an order that keeps neighbours together.
 */
export function descend(space: Workspace, scorer: Scorer, lists: Candidates, reach: number) {
  const { outgoing, starts, incoming } = takeLinks(space, lists, reach);
  const order = nearbyOrder(starts, incoming, 1);
  const batch = new Batch(space, reach);
  const group = new Int32Array(2 * reach);
  const listedBy = new Int32Array(lists.count).fill(-1);
  let pairs = 0;
  const hold = () => {
    const ranges = batch.ranges.subarray(0, 4 * batch.meetings);
    pairs += scorer.meet(lists, { members: batch.members, ranges, isMutual: true });
    batch.filled = batch.meetings = 0;
  };
  for (let turn = 0; turn < order.length; turn++) {
    const row = order[turn];
    for (let rank = 0; rank < reach; rank++) {
      group[rank] = outgoing[row * reach + rank];
      listedBy[group[rank] >> 1] = row;
    }
    // A row that many others list meets them in several groups, so that its cost grows only with their number.
    let at = starts[row];
    do {
      let count = reach;
      for (; at < starts[row + 1] && count < group.length; at++) {
        group[count] = incoming[at];
        count += +(listedBy[incoming[at] >> 1] !== row);
      }
      batch.add(group, count);
      if (batch.filled >= BATCH) hold();
    } while (at < starts[row + 1]);
  }
  hold();
  return { pairs, order };
}
