import { defineAlgorithm, type Input, type Points, type Random } from '@clusterlens/core';
import {
  connectedComponents,
  findNeighbourGraph,
  fuzzyUnionGraph,
  graphSpectrum,
  type NeighbourGraph,
  type NeighbourGraphOptions,
  neighboursOption,
  neighbourVote,
} from '@clusterlens/core-linalg';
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

const TOLERANCE = 0.01;

/**
 * How many eigenvectors are computed for k: 12, 26, 52 and so on, which fill the solver's panels. All k up to one of
 * these share a decomposition, and a fit of one k is the same to the bit as its fit in a range.
 */
function vectorsFor(k: number): number {
  return k < 12 ? 12 : 26 * 2 ** Math.max(0, Math.ceil(Math.log2((k + 1) / 26)));
}

/** The first k columns, with each row at unit length (Ng, Jordan & Weiss 2002). Equal rows get one place. */
function embed({ data: source, rows, columns }: Points, k: number, nearest: NeighbourGraph): Points {
  const data = new Float64Array(rows * k);
  for (let row = 0; row < rows; row++) {
    const [twin, gap] = [nearest.rows[row * nearest.neighbours], nearest.distances[row * nearest.neighbours]];
    let squares = 0;
    for (let j = 0; j < k; j++) squares += source[row * columns + j] * source[row * columns + j];
    for (let j = 0; j < k; j++)
      data[row * k + j] =
        gap === 0 && twin < row ? data[twin * k + j] : source[row * columns + j] / Math.sqrt(squares || 1);
  }
  return { data, rows, columns: k };
}

function fitRange(
  points: Input,
  options: NeighbourGraphOptions & { ks: readonly number[] },
  { random }: { random: Random },
): SpectralModel[] {
  const nearest = findNeighbourGraph(points, options);
  const graph = fuzzyUnionGraph(nearest);
  const components = connectedComponents(graph);
  const spectra = new Map<number, ReturnType<typeof graphSpectrum>>();
  let join: ((k: number) => Int32Array) | undefined;

  return options.ks.map((k) => {
    if (k < components.k || points.rows === 1) {
      join ??= componentJoiner(points, components, options.distance, random.stream('gaps'));
      return { labels: join(k), eigenvalues: new Array(k + 1).fill(0), components: components.k };
    }
    const count = Math.min(vectorsFor(k), points.rows);
    const spectrum =
      spectra.get(count) ??
      graphSpectrum(graph, { count, components, tolerance: TOLERANCE }, random.stream(count));
    spectra.set(count, spectrum);
    const embedding = embed(spectrum.vectors, k, nearest);
    requireDistinctRows('spectral', embedding, k);
    return {
      labels: kmeans(embedding, { k, seed: options.seed }).labels,
      eigenvalues: spectrum.values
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
  keepsRows: true,
  suits: { minRows: 50, minColumns: 25 },
  options: { neighbours: neighboursOption },
  fit: (points, options, context) => fitRange(points, { ...options, ks: [options.k] }, context)[0],
  fitRange,
  predict: ({ labels }, points, { fitted, options }) => neighbourVote(fitted, labels, points, options),
});
