import type { Points } from '@clusterlens/core';
import { nearestNeighbours, spanningTree } from '@clusterlens/core-linalg';
import { meanAt, meanOf } from '../summaries';
import { type Adjacency, adjacencyOf, type Edge } from './adjacency';

const NEIGHBOURS = 10;
/** Lengths under this share of the spanning tree's mean count as that, so that equal rows have a logarithm. */
const SHORTEST = 1e-3;

/** Euclidean rows, each linked to its nearest neighbours. A spanning tree keeps the whole connected. */
export interface ConnectivityGraph {
  readonly points: Points;
  /** Those in the densest places first. */
  readonly edges: readonly Edge[];
  readonly adjacency: Adjacency;
  /** Each row's distance to its fifth nearest row, and to its tenth. */
  readonly spacings: Float64Array;
  readonly reaches: Float64Array;
  /** The logarithms of how its distances grow from the nearest row to the fifth, and from there to the tenth. */
  readonly nearGrowth: Float64Array;
  readonly farGrowth: Float64Array;
  /** The mean logarithm of the reaches around each row, which falls steadily as the density rises. */
  readonly sparseness: Float64Array;
  readonly meanSparseness: number;
}

/** Links the rows, of which there must be two. */
export function connectivityGraph(points: Points): ConnectivityGraph {
  const count = Math.min(NEIGHBOURS, points.rows - 1);
  const near = nearestNeighbours(points, count, 'euclidean');
  const tree = spanningTree(points, 'euclidean');
  const shortest = SHORTEST * meanOf(tree.lengths) || 1;
  const [nearest, spacings, reaches] = [0, (count - 1) >> 1, count - 1].map((rank) =>
    new Float64Array(points.rows).map((_, row) => Math.max(shortest, near.distances[row * count + rank])),
  );
  const logReaches = reaches.map(Math.log);
  const sparseness = logReaches.map(
    (own, row) =>
      (own + count * meanAt(logReaches, near.rows.subarray(row * count, (row + 1) * count))) / (count + 1),
  );
  const link = (from: number, to: number, length: number) => {
    const room = length ** 2 + (spacings[from] ** 2 + spacings[to] ** 2) / 2;
    return { from, to, length: Math.max(shortest, length), room };
  };
  const inTree = Array.from(tree.from, (from, at) => link(from, tree.to[at], tree.lengths[at]));
  const toNearest = Array.from(near.rows, (to, at) => link(Math.floor(at / count), to, near.distances[at]));
  return {
    ...{ points, spacings, reaches, sparseness },
    edges: [...inTree, ...toNearest].sort((a, b) => a.room - b.room),
    adjacency: adjacencyOf(points.rows, inTree, toNearest),
    nearGrowth: spacings.map((spacing, row) => Math.log(spacing / nearest[row])),
    farGrowth: reaches.map((reach, row) => Math.log(reach / spacings[row])),
    meanSparseness: meanOf(sparseness),
  };
}
