import type { Random } from '@clusterlens/core';
import { checkResult } from '@clusterlens/core/internal';
import { type EigenProblem, type Eigenpairs, sparseEigen } from '../sparse/sparse-eigen';
import type { Components } from './components';
import type { WeightedGraph } from './graphs';

/** The total weight of each node's edges. */
export function degreesOf({ size, starts, weights }: WeightedGraph): Float64Array {
  const degrees = new Float64Array(size);
  for (let node = 0; node < size; node++)
    for (let at = starts[node]; at < starts[node + 1]; at++) degrees[node] += weights[at];
  return degrees;
}

/** What {@link graphSpectrum} is asked for. */
export interface SpectrumRequest extends Pick<EigenProblem, 'count' | 'tolerance' | 'mostProducts'> {
  /** No more than `count` of them. By default, the graph is connected. */
  readonly components?: Components;
}

/**
 * The leading eigenpairs of a random walk on a graph in which every node has an edge: 1 − λ are the least eigenvalues
 * of the normalized Laplacian, and the vectors are those of Shi & Malik (2000). Each component gives one with λ = 1.
 */
export function graphSpectrum(graph: WeightedGraph, request: SpectrumRequest, random: Random): Eigenpairs {
  checkResult('graphSpectrum', graph, ['weights'], 'a graph from fuzzyUnionGraph or sharedNeighbourGraph');
  const { size, starts, indices, weights } = graph;
  const { components = { labels: new Int32Array(size), k: 1 }, ...wanted } = request;
  const roots = degreesOf(graph).map(Math.sqrt);
  const values = new Float64Array(weights.length);
  const known = { data: new Float64Array(components.k * size), rows: components.k, columns: size };
  for (let node = 0; node < size; node++) {
    known.data[components.labels[node] * size + node] = roots[node];
    for (let at = starts[node]; at < starts[node + 1]; at++)
      values[at] = weights[at] / (roots[node] * roots[indices[at]]);
  }
  const matrix = { rows: size, columns: size, starts, indices, values };
  const pairs = sparseEigen({ matrix, least: -1, known, ...wanted }, random);
  const { data, columns } = pairs.vectors;
  for (let at = 0; at < data.length; at++) data[at] /= roots[Math.floor(at / columns)];
  return pairs;
}
