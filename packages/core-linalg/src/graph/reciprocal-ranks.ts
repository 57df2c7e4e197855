import type { NeighbourGraph, WeightedGraph } from './graphs';
import { undirected } from './undirected';

/** Keeps the very nearest rows from outweighing all the others. */
const RANK_OFFSET = 3;

/**
 * Links each row to its r-th neighbour by 1 / (r + 2), and adds the two directions. Every doubling of the
 * neighbourhood then weighs about the same, so that one graph shows small groups and large ones.
 */
export function reciprocalRankGraph(graph: NeighbourGraph): WeightedGraph {
  const directed = new Float32Array(graph.rows.length);
  for (let at = 0; at < directed.length; at++) directed[at] = 1 / ((at % graph.neighbours) + RANK_OFFSET);
  return undirected(graph, directed, (a, b) => a + b);
}
