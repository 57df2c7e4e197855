import { defineTransform, type Input, type Points, takeRows } from '@clusterlens/core';
import {
  crossDistances,
  findNeighbourGraph,
  fuzzyUnionGraph,
  neighboursOption,
  placeInMap,
  queryNeighbours,
  umapLayout,
  umapLayoutOptions,
} from '@clusterlens/core-linalg';

/** What {@link umap} learns. */
export interface UmapState {
  /** The map. */
  readonly points: Points;
  /** The rows that it shows, among which new rows find their neighbours. */
  readonly fitted: Input;
}

/**
 * UMAP: a map of few dimensions in which each row lies near its nearest neighbours. Sizes of clusters and the gaps
 * between them say little. `apply` places new rows among their neighbours, and leaves the map as it is.
 *
 * @param data Rows of numbers, sparse rows, or a dissimilarity.
 * @param options `dimensions`, `neighbours`, `minDistance`, `epochs`, `distance` and `seed`.
 * @example
 * const { points, apply } = umap(embeddings, { distance: 'cosine' });
 */
export const umap = defineTransform({
  id: 'umap',
  title: 'UMAP',
  description: 'A map of few dimensions that keeps each row near its nearest neighbours.',
  reference: { authors: 'McInnes, Healy & Melville', year: 2018 },
  module: import.meta.url,
  distances: 'any',
  sparse: true,
  keepsRows: true,
  options: { ...umapLayoutOptions, neighbours: neighboursOption },
  fit(fitted, options): UmapState {
    const { dimensions, minDistance, epochs, seed, distance } = options;
    const graph = fuzzyUnionGraph(findNeighbourGraph(fitted, options));
    const measure = (from: number[], to: number[]) =>
      crossDistances(takeRows(fitted, from), takeRows(fitted, to), { distance });
    return { points: umapLayout(graph, { dimensions, minDistance, epochs, seed, measure }), fitted };
  },
  apply: ({ points, fitted }, rows, { options }) =>
    placeInMap(points, queryNeighbours(fitted, rows, options), options.minDistance),
});
