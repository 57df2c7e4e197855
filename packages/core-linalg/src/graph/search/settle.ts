// Scores only rank the candidates roughly. Here the best are measured exactly, and put in order.
import type { Neighbours } from '../../neighbours/neighbour-lists';
import { EMPTY, type Found } from './candidates';
import type { Groups } from './groups';

/** The candidates that may be among the nearest, as a group for each list. */
export interface Shortlists extends Groups {
  /** The row or query that each group is for. */
  readonly owners: Int32Array;
  /** 1 for each owner whose list ended while its scores were still too close to call. */
  readonly isCutShort: Uint8Array;
  /** For each owner, the score of the last of the neighbours. */
  readonly lastScores: Int32Array;
}

/**
 * Takes the first `neighbours` of each list, and any further codes that `error` could have put behind them.
 * The lists belong to the rows from `firstRow` on.
 */
export function shortlist(
  { lists, order, rowOf }: Found,
  neighbours: number,
  error: number,
  firstRow = 0,
): Shortlists {
  const { count, width } = lists;
  const starts = new Int32Array(count + 1);
  const members = new Int32Array(count * (width + 1));
  const owners = new Int32Array(count);
  const isCutShort = new Uint8Array(count);
  const lastScores = new Int32Array(count);
  for (let group = 0, end = 0; group < count; starts[++group] = end) {
    const list = order[group];
    const owner = rowOf[firstRow + list] - firstRow;
    const last = lists.score(list, neighbours - 1);
    const limit = error ? Math.min(EMPTY - 1, (Math.sqrt(last) + 2 * error) ** 2) : -1;
    members[end++] = firstRow + owner;
    let rank = 0;
    for (; rank < neighbours || (rank < width && lists.score(list, rank) <= limit); rank++)
      members[end++] = rowOf[lists.row(list, rank)];
    owners[group] = owner;
    lastScores[owner] = last;
    isCutShort[owner] = Number(rank === width);
  }
  return { starts, members: members.subarray(0, starts[count]), owners, isCutShort, lastScores };
}

/** The `neighbours` nearest of each shortlist, given the distances of its members. Ties: lower row first. */
export function nearestOf(
  { starts, members, owners }: Shortlists,
  measured: Float64Array,
  neighbours: number,
): Neighbours {
  const rows = new Int32Array(owners.length * neighbours);
  const distances = new Float64Array(rows.length);
  for (let group = 0; group < owners.length; group++) {
    const first = starts[group] + 1;
    // They are all but sorted already.
    for (let next = first + 1; next < starts[group + 1]; next++) {
      const row = members[next];
      const distance = measured[next];
      let at = next;
      for (; at > first && (measured[at - 1] - distance || members[at - 1] - row) > 0; at--) {
        members[at] = members[at - 1];
        measured[at] = measured[at - 1];
      }
      members[at] = row;
      measured[at] = distance;
    }
    for (let rank = 0, to = owners[group] * neighbours; rank < neighbours; rank++, to++) {
      rows[to] = members[first + rank];
      distances[to] = measured[first + rank];
    }
  }
  return { rows, distances };
}
