import { checkResult, createRandom, type OptionSpec } from '@clusterlens/core';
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

/**
 * An approximation of `spanningTree`: the minimum spanning forest of the neighbour graph, joined up by short bridges.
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

  const sets = new DisjointSets(size);
  const tree = {
    from: new Int32Array(size - 1),
    to: new Int32Array(size - 1),
    lengths: new Float64Array(size - 1),
  };
  let edges = 0;
  const join = (from: number, to: number, length: number) => {
    if (!sets.union(from, to)) return;
    tree.from[edges] = from;
    tree.to[edges] = to;
    tree.lengths[edges++] = length;
  };
  const sorted = shortestFirst({ from: owners, to: rows, lengths: reaches });
  for (let at = 0; at < rows.length; at++) join(sorted.from[at], sorted.to[at], sorted.lengths[at]);
  if (edges === size - 1) return tree;

  // Borůvka's rounds, each of which at least halves the components.
  const search = {
    source: sourceOf(points, options.distance),
    options,
    cores,
    links: undirected(graph, new Float32Array(rows.length), Math.max),
  };
  const random = createRandom(options.seed);
  while (edges < size - 1) {
    for (const { from, to, length } of findBridges(search, sets, random)) join(from, to, length);
  }
  return shortestFirst(tree);
}
