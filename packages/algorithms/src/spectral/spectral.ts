import { defineAlgorithm, type FloatRows, type Input, type Points, type Random } from '@clusterlens/core';
import {
  connectedComponents,
  type NeighbourGraphOptions,
  neighboursOption,
  neighbourVote,
} from '@clusterlens/core-linalg';
import { distinctGraph, graphSpectrum, squaredLength } from '@clusterlens/core-linalg/internal';
import { requireDistinctRows } from '../distinct-rows';
import { kmeans } from '../kmeans/kmeans';
import { componentJoiner } from './join-components';

/** What `spectral` finds. */
export interface SpectralModel {
  labels: Int32Array;
  /** The k + 1 least eigenvalues of the normalized Laplacian. A leap to the last one speaks for this k. */
  eigenvalues: number[];
  /** How many parts of the graph no edge joins. */
  components: number;
}

/** Tighter eigenvectors move hardly a row to another cluster. */
const TOLERANCE = 0.03;

/**
 * How many eigenvectors are computed for k: 12, 26, 52 and so on, which fill the solver's panels. All k up to one of
 * these share a decomposition, and a fit of one k is the same to the bit as its fit in a range.
 */
function vectorsFor(k: number): number {
  return k < 12 ? 12 : 26 * 2 ** Math.max(0, Math.ceil(Math.log2((k + 1) / 26)));
}

/** The first k columns of each row's node, at unit length (Ng, Jordan & Weiss 2002). */
function embed({ data: source, columns }: Points, k: number, nodeOf: Int32Array): Points {
  const data = new Float64Array(nodeOf.length * k);
  for (let row = 0; row < nodeOf.length; row++) {
    const first = nodeOf[row] * columns;
    const length = Math.sqrt(squaredLength(source, first, first + k)) || 1;
    for (let j = 0; j < k; j++) data[row * k + j] = source[first + j] / length;
  }
  return { data, rows: nodeOf.length, columns: k };
}

function fitRange(
  points: Input | FloatRows,
  options: NeighbourGraphOptions & { ks: readonly number[] },
  { random }: { random: Random },
): SpectralModel[] {
  const { graph, nodes, nodeOf } = distinctGraph(points, options);
  const components = connectedComponents(graph);
  const spectra = new Map<number, ReturnType<typeof graphSpectrum>>();
  let join: ((k: number) => Int32Array) | undefined;

  return options.ks.map((k) => {
    requireDistinctRows('spectral', { data: new Float64Array(nodeOf), rows: points.rows, columns: 1 }, k);
    if (k < components.k || graph.size === 1) {
      join ??= componentJoiner(nodes, components, options.distance, random.stream('gaps'));
      const joined = join(k);
      const eigenvalues = new Array(Math.min(k + 1, graph.size)).fill(0);
      return { labels: nodeOf.map((node) => joined[node]), eigenvalues, components: components.k };
    }
    const count = Math.min(vectorsFor(k), graph.size);
    const { values, vectors } =
      spectra.get(count) ??
      graphSpectrum(graph, { count, components, tolerance: TOLERANCE }, random.stream(count));
    spectra.set(count, { values, vectors });
    return {
      labels:
        k === components.k
          ? nodeOf.map((node) => components.labels[node])
          : kmeans(embed(vectors, k, nodeOf), { k, seed: options.seed }).labels,
      eigenvalues: values
        .slice(0, k + 1)
        .map((value, at) => (at < components.k ? 0 : Math.max(0, 1 - value))),
      components: components.k,
    };
  });
}

/**
 * Spectral clustering: k-means on the leading eigenvectors of the neighbour graph. It cuts where few edges cross, so
 * clusters may have any shape. A new row takes the vote of its nearest fitted rows.
 *
 * @param data Rows of numbers, sparse rows, or a dissimilarity.
 * @param options `k`, `neighbours`, `distance` and `seed`.
 * @example
 * const { labels, eigenvalues } = spectral(rings, { k: 2 });
 */
export const spectral = defineAlgorithm({
  id: 'spectral',
  title: 'Spectral',
  description: 'Clusters of any shape, by cutting the neighbour graph where few edges cross.',
  reference: { authors: 'Ng, Jordan & Weiss', year: 2002 },
  module: import.meta.url,
  distances: 'any',
  sparse: true,
  float32: true,
  keepsRows: true,
  suits: { minRows: 50, maxRows: 2000, minColumns: 25 },
  options: { neighbours: neighboursOption },
  fit: (points, options, context) => fitRange(points, { ...options, ks: [options.k] }, context)[0],
  fitRange,
  predict: ({ labels }, points, { fitted, options }) => neighbourVote(fitted, labels, points, options),
});
