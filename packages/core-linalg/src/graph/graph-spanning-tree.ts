import type { OptionSpec } from '@clusterlens/core';
import { checkResult } from '@clusterlens/core/internal';
import { DisjointSets } from '../disjoint-sets';
import { type SpanningTree, shortestFirst } from '../neighbours/edges';
import { findBridges } from './bridges';
import { findNeighbourGraph, type NeighbourGraphOptions } from './neighbour-graph';
import { type Rows, sourceOf } from './search/source';
import { undirected } from './undirected';

/** The `neighbours` option of a method that is exact unless asked to run on the neighbour graph. */
export const onGraphOption = {
  type: 'integer',
  min: 1,
  description:
    'Runs on a graph of so many nearest rows, such as 15: approximate, and far faster on many wide rows',
} as const satisfies OptionSpec;

/** So many of the last merges of large parts are checked for a shorter link. */
const CHECKED_MERGES = 64;

/** Kruskal's algorithm. */
function spanningForest(edges: SpanningTree, size: number): SpanningTree {
  const { from, to, lengths } = shortestFirst(edges);
  const sets = new DisjointSets(size);
  let kept = 0;
  for (let edge = 0; edge < from.length; edge++) {
    if (!sets.union(from[edge], to[edge])) continue;
    from[kept] = from[edge];
    to[kept] = to[edge];
    lengths[kept++] = lengths[edge];
  }
  return { from: from.slice(0, kept), to: to.slice(0, kept), lengths: lengths.slice(0, kept) };
}

/**
 * The forest without its last merges of large parts. The rows of a large part may list only one another, so the graph
 * can miss its shortest link to the next, and join them by way of some stray row.
 */
function trustedParts({ from, to }: SpanningTree, size: number, neighbours: number): DisjointSets {
  const [all, trusted] = [new DisjointSets(size), new DisjointSets(size)];
  const sizes = new Int32Array(size).fill(1);
  const doubtful: number[] = [];
  for (let edge = 0; edge < from.length; edge++) {
    const [a, b] = [sizes[all.find(from[edge])], sizes[all.find(to[edge])]];
    all.union(from[edge], to[edge]);
    sizes[all.find(from[edge])] = a + b;
    if (Math.min(a, b) > neighbours) doubtful.push(edge);
    else trusted.union(from[edge], to[edge]);
  }
  for (const edge of doubtful.slice(0, -CHECKED_MERGES)) trusted.union(from[edge], to[edge]);
  return trusted;
}

/**
 * An approximation of `spanningTree`: the minimum spanning forest of the neighbour graph, with short bridges between its parts.
 * No edge is shorter than the radius that holds `minSamples` rows around either end, itself included.
 */
export function graphSpanningTree(
  points: Rows,
  options: NeighbourGraphOptions,
  minSamples = 1,
): SpanningTree {
  checkResult('graphSpanningTree', points, ['rows', 'columns'], 'rows as toInput gives them');
  const graph = findNeighbourGraph(points, {
    ...options,
    neighbours: Math.max(options.neighbours, minSamples - 1),
  });
  const { rows, distances, neighbours, size } = graph;
  const cores = new Float64Array(size).map((_, row) =>
    minSamples > 1 ? distances[row * neighbours + minSamples - 2] : 0,
  );
  const owners = new Int32Array(rows.length);
  const reaches = new Float64Array(rows.length);
  for (let at = 0; at < rows.length; at++) {
    owners[at] = at / neighbours;
    reaches[at] = Math.max(distances[at], cores[owners[at]], cores[rows[at]]);
  }

  const forest = spanningForest({ from: owners, to: rows, lengths: reaches }, size);
  const sets = trustedParts(forest, size, neighbours);
  const links = undirected(graph, new Float32Array(rows.length), Math.max);
  const bridges = findBridges({ source: sourceOf(points, options.distance), options, cores, links }, sets);
  const edges = {
    from: Int32Array.from([...forest.from, ...bridges.map(({ from }) => from)]),
    to: Int32Array.from([...forest.to, ...bridges.map(({ to }) => to)]),
    lengths: Float64Array.from([...forest.lengths, ...bridges.map(({ length }) => length)]),
  };
  return spanningForest(edges, size);
}
