import type { Edge } from './adjacency';
import type { ConnectivityGraph } from './connectivity';

/** Two clusters that touch, and the edges from one to the other. */
export interface Boundary {
  readonly a: number;
  readonly b: number;
  readonly crossings: Edge[];
}

/** A boundary in its graph, with the rows of its two sides: the smaller first. */
export interface ClusterPair {
  readonly graph: ConnectivityGraph;
  readonly labels: Int32Array;
  readonly crossings: readonly Edge[];
  readonly sides: readonly number[][];
}

/** Every pair of clusters with an edge between them. Noise has no boundaries. */
export function boundariesOf({ edges }: ConnectivityGraph, labels: Int32Array): Boundary[] {
  const boundaries = new Map<number, Boundary>();
  for (const edge of edges) {
    const a = Math.min(labels[edge.from], labels[edge.to]);
    const b = Math.max(labels[edge.from], labels[edge.to]);
    if (a === b || a < 0) continue;
    const key = a * labels.length + b;
    const known = boundaries.get(key);
    if (known) known.crossings.push(edge);
    else boundaries.set(key, { a, b, crossings: [edge] });
  }
  return [...boundaries.values()];
}

/** The length of the shortest crossing. */
export const gapOf = (crossings: ClusterPair['crossings']): number =>
  crossings.reduce((least, { length }) => Math.min(least, length), Infinity);

/** Gathers the rows on either side of a boundary. */
export function pairAt(
  graph: ConnectivityGraph,
  labels: Int32Array,
  { a, b, crossings }: Boundary,
): ClusterPair {
  const sides: number[][] = [[], []];
  for (let row = 0; row < labels.length; row++) {
    if (labels[row] === a || labels[row] === b) sides[labels[row] === a ? 0 : 1].push(row);
  }
  return { graph, labels, crossings, sides: sides.sort((x, y) => x.length - y.length || x[0] - y[0]) };
}
