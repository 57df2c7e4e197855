import { encodeLabels, type FloatRows, type Input, takeRows } from '@clusterlens/core';
import { DisjointSets } from '../disjoint-sets';
import { fuzzyUnionGraph } from './fuzzy-union';
import type { NeighbourGraph, WeightedGraph } from './graphs';
import { findNeighbourGraph, type NeighbourGraphOptions } from './neighbour-graph';

/** UMAP's graph of some rows, in which equal rows answer to one node. */
export interface DistinctGraph {
  readonly graph: WeightedGraph;
  /** The row behind each node. */
  readonly nodes: Input;
  /** For each row, the node that stands for it and all its copies. */
  readonly nodeOf: Int32Array;
}

/** For each row, the first of the rows at distance 0 from it. */
export function firstCopies({ rows, distances, neighbours, size }: NeighbourGraph): Int32Array {
  const copies = new DisjointSets(size);
  for (let at = 0; at < rows.length; at++)
    if (distances[at] === 0) copies.union(Math.floor(at / neighbours), rows[at]);
  return new Int32Array(size).map((_, row) => copies.find(row));
}

/**
 * UMAP's graph, safe from copies. Where they fill half of a row's neighbours, as on a grid of whole numbers, each value
 * would become an island, so the graph is built again on the distinct rows.
 */
export function distinctGraph(points: Input | FloatRows, options: NeighbourGraphOptions): DistinctGraph {
  const nearest = findNeighbourGraph(points, options);
  const { distances, neighbours } = nearest;
  const nodeOf = firstCopies(nearest);
  const isCrowded = nodeOf.some(
    (_, row) => neighbours > 0 && distances[row * neighbours + (neighbours >> 1)] === 0,
  );
  if (!isCrowded) return { graph: fuzzyUnionGraph(nearest), nodes: points as Input, nodeOf };
  const { labels, names } = encodeLabels(nodeOf);
  const distinct = distinctGraph(takeRows(points as Input, names), options);
  return { ...distinct, nodeOf: labels.map((label) => distinct.nodeOf[label]) };
}
