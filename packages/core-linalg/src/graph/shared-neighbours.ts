import { checkResult } from '@clusterlens/core/internal';
import type { NeighbourGraph, WeightedGraph } from './graphs';
import { undirected } from './undirected';

/**
 * Links two rows if either lists the other, by the Jaccard index of their neighbourhoods (Levine et al. 2015).
 * A neighbourhood includes its own row, so no weight is 0.
 */
export function sharedNeighbourGraph(graph: Omit<NeighbourGraph, 'distances'>): WeightedGraph {
  checkResult('sharedNeighbourGraph', graph, ['neighbours'], 'the result of neighbourGraph');
  const { rows, neighbours, size } = graph;
  const directed = new Float32Array(rows.length);
  const isNear = new Uint8Array(size);
  for (let row = 0; row < size; row++) {
    const first = row * neighbours;
    isNear[row] = 1;
    for (let at = first; at < first + neighbours; at++) isNear[rows[at]] = 1;
    for (let at = first; at < first + neighbours; at++) {
      let shared = 1;
      for (let far = rows[at] * neighbours, end = far + neighbours; far < end; far++)
        shared += isNear[rows[far]];
      directed[at] = shared / (2 * (neighbours + 1) - shared);
    }
    isNear[row] = 0;
    for (let at = first; at < first + neighbours; at++) isNear[rows[at]] = 0;
  }
  return undirected(graph, directed, Math.max);
}
