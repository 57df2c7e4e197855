import { InputError } from '@clusterlens/core';

/** The nearest other rows of each row. Those of row i are at i × `neighbours` and after, nearest first. */
export interface NeighbourGraph {
  readonly rows: Int32Array;
  readonly distances: Float64Array;
  /** The entries per row. */
  readonly neighbours: number;
  /** The number of rows. */
  readonly size: number;
}

/**
 * An undirected graph in compressed sparse rows. The edges of node i are at `starts[i]` up to `starts[i + 1]`, in no
 * particular order. Each edge is listed at both its ends with the same weight, and none joins a node to itself.
 */
export interface WeightedGraph {
  /** The number of nodes. */
  readonly size: number;
  readonly starts: Int32Array;
  /** The other end of each edge. */
  readonly indices: Int32Array;
  readonly weights: Float32Array;
}

/** Refuses a caller's graph if kernels could not read it. */
export function checkGraph(graph: WeightedGraph, who: string): WeightedGraph {
  const { size, starts, indices, weights } = Object(graph) as WeightedGraph;
  let isSound =
    starts?.length === size + 1 && starts[size] === indices?.length && starts[size] === weights?.length;
  isSound &&= starts[0] === 0 && starts.every((start, node) => !(start < starts[node - 1]));
  for (let at = 0; isSound && at < indices.length; at++) {
    isSound = indices[at] >= 0 && indices[at] < size && weights[at] >= 0 && weights[at] < Infinity;
  }
  if (isSound) return graph;
  throw new InputError(
    `${who}: this is no graph. Pass the result of neighbourGraph, or { size, starts, indices, weights } with indices below size and finite weights from 0.`,
  );
}
