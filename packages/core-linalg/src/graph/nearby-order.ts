import type { NeighbourGraph } from './graphs';

/**
 * The nodes breadth first, so that those which are worked on together share their neighbours, and the cache.
 * The links of node i are at `starts[i]` up to `starts[i + 1]`, and hold the other node above `flagBits` of flags.
 */
export function nearbyOrder(starts: Int32Array, links: Int32Array, flagBits = 0): Int32Array {
  const size = starts.length - 1;
  const order = new Int32Array(size + 1);
  const isSeen = new Uint8Array(size);
  for (let head = 0, tail = 0, unseen = 0; head < size; head++) {
    if (head === tail) {
      while (isSeen[unseen]) unseen++;
      isSeen[unseen] = 1;
      order[tail++] = unseen;
    }
    const node = order[head];
    for (let at = starts[node], end = starts[node + 1]; at < end; at++) {
      const other = links[at] >> flagBits;
      order[tail] = other;
      tail += isSeen[other] ^ 1;
      isSeen[other] = 1;
    }
  }
  return order.subarray(0, size);
}

/** The same links between rows that are numbered in {@link nearbyOrder}, and the new number of each row. */
export function renumberNearby({ rows, neighbours, size }: NeighbourGraph): {
  links: Omit<NeighbourGraph, 'distances'>;
  numbers: Int32Array;
} {
  const starts = new Int32Array(size + 1).map((_, row) => row * neighbours);
  const order = nearbyOrder(starts, rows);
  const numbers = new Int32Array(size);
  for (let place = 0; place < size; place++) numbers[order[place]] = place;
  const renumbered = new Int32Array(rows.length);
  for (let row = 0, from = 0; row < size; row++) {
    for (let to = numbers[row] * neighbours, end = to + neighbours; to < end; to++)
      renumbered[to] = numbers[rows[from++]];
  }
  return { links: { rows: renumbered, neighbours, size }, numbers };
}
