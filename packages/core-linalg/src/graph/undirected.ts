import { groupByLabel } from '../contingency/tally';
import type { NeighbourGraph, WeightedGraph } from './graphs';

/** Links two rows if either lists the other. `directed` has a weight per entry; `both` combines those of a mutual pair. */
export function undirected(
  graph: Omit<NeighbourGraph, 'distances'>,
  directed: Float32Array,
  both: (a: number, b: number) => number,
): WeightedGraph {
  const { rows, neighbours, size } = graph;
  const incoming = groupByLabel(rows, size);
  const starts = new Int32Array(size + 1);
  const indices = new Int32Array(2 * rows.length);
  const weights = new Float32Array(indices.length);
  const slots = new Int32Array(size).fill(-1);
  let end = 0;
  for (let row = 0; row < size; row++) {
    for (let at = row * neighbours; at < (row + 1) * neighbours; at++, end++) {
      slots[rows[at]] = end;
      indices[end] = rows[at];
      weights[end] = directed[at];
    }
    for (let at = incoming.starts[row]; at < incoming.starts[row + 1]; at++) {
      const entry = incoming.order[at];
      const other = Math.floor(entry / neighbours);
      const slot = slots[other];
      if (slot >= starts[row]) weights[slot] = both(weights[slot], directed[entry]);
      else {
        indices[end] = other;
        weights[end++] = directed[entry];
      }
    }
    starts[row + 1] = end;
  }
  return { size, starts, indices: indices.subarray(0, end), weights: weights.subarray(0, end) };
}
