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
