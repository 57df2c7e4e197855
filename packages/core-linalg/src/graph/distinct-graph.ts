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

/** Like `takeRows`, but float32 rows stay so, as a large copy in float64 might not fit. */
function takeKeepingPrecision(points: Input | FloatRows, rows: readonly number[]): Input | FloatRows {
  if (!('data' in points && points.data instanceof Float32Array)) return takeRows(points as Input, rows);
  const { columns } = points;
  const data = new Float32Array(rows.length * columns);
  for (const [at, row] of rows.entries())
    data.set(points.data.subarray(row * columns, (row + 1) * columns), at * columns);
  return { data, rows: rows.length, columns };
}

/**
 * The neighbour graph, safe from copies. Where they fill half of a row's neighbours, as on a grid of whole numbers, each
 * value would become an island, so the graph is built again on the distinct rows, if there are at least `fewest`.
 */
export function distinctNeighbours(
  points: Input | FloatRows,
  options: NeighbourGraphOptions,
  fewest = 1,
): Omit<DistinctGraph, 'graph'> & { nearest: NeighbourGraph } {
  const nearest = findNeighbourGraph(points, options);
  const { distances, neighbours } = nearest;
  const nodeOf = firstCopies(nearest);
  const isCrowded = nodeOf.some(
    (_, row) => neighbours > 0 && distances[row * neighbours + (neighbours >> 1)] === 0,
  );
  const values = isCrowded ? encodeLabels(nodeOf) : undefined;
  if (!values || values.k < fewest) return { nearest, nodes: points as Input, nodeOf };
  const distinct = distinctNeighbours(takeKeepingPrecision(points, values.names), options);
  return { ...distinct, nodeOf: values.labels.map((label) => distinct.nodeOf[label]) };
}

/** UMAP's graph of the {@link distinctNeighbours}. */
export function distinctGraph(points: Input | FloatRows, options: NeighbourGraphOptions): DistinctGraph {
  const { nearest, nodes, nodeOf } = distinctNeighbours(points, options);
  return { graph: fuzzyUnionGraph(nearest), nodes, nodeOf };
}
