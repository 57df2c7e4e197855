import { indicesBelow } from '@clusterlens/core';
import { boruvkaKernels } from '../generated/boruvka';
import { forestFields } from '../generated/layouts';
import { inParallel } from '../threads/in-parallel';
import { type SpanningTree, shortestFirst } from './edges';
import type { KdTree } from './kd-tree';

/** Borůvka's algorithm on a k-d tree: about O(n log n) where boxes rule most rows out. */
export function boruvka(tree: KdTree, coreDistances: Float64Array): SpanningTree {
  const { space, rows } = tree;
  const places = 8 * tree.packets;
  const cores = tree.byPlace(coreDistances);
  const edges = { from: space.i32(rows - 1), to: space.i32(rows - 1), lengths: space.f64(rows - 1) };
  const forest = space.struct(forestFields, {
    tree: tree.address,
    cores,
    leastCores: tree.leastPerNode(cores),
    components: space.copy(Int32Array, indicesBelow(places)),
    nodeComponents: space.reserve(Int32Array, tree.nodes).fill(-1),
    partners: space.copy(Int32Array, indicesBelow(rows)),
    lengths: space.reserve(Float64Array, rows),
    floors: space.copy(Float64Array, cores),
    holders: space.reserve(Int32Array, rows),
    bounds: space.f64(places),
    edges: 0,
    edgeFrom: edges.from,
    edgeTo: edges.to,
    edgeLengths: edges.lengths,
  }).byteOffset;
  const { chooseEdges, findEdges, takeEdges } = boruvkaKernels();
  const scratch = tree.scratch(16 + 2 * 256);
  do {
    // Edges left over from the last round bound the searches of this one.
    chooseEdges(forest);
    inParallel(findEdges, tree.searches(), forest, scratch);
    chooseEdges(forest);
  } while (takeEdges(forest) < rows - 1);
  return shortestFirst(edges);
}
