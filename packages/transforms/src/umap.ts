import { defineTransform, type FloatRows, type Input, type Points, takeRows } from '@clusterlens/core';
import { crossDistances, neighboursOption, queryNeighbours, umapLayout } from '@clusterlens/core-linalg';
import { distinctGraph, placeInMap, umapLayoutOptions } from '@clusterlens/core-linalg/internal';

/** What {@link umap} learns. */
export interface UmapState {
  /** The map. */
  readonly points: Points;
  /** The rows that it shows, among which new rows find their neighbours. */
  readonly fitted: Input | FloatRows;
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
  scaling: 'before',
  distances: 'any',
  sparse: true,
  float32: true,
  keepsRows: true,
  options: { ...umapLayoutOptions, neighbours: neighboursOption },
  fit(fitted, options): UmapState {
    const { dimensions, minDistance, epochs, seed, distance } = options;
    const { graph, nodes, nodeOf } = distinctGraph(fitted, options);
    const measure = (from: number[], to: number[]) =>
      crossDistances(takeRows(nodes, from), takeRows(nodes, to), { distance });
    const map = umapLayout(graph, { dimensions, minDistance, epochs, seed, measure });
    return { points: takeRows(map, nodeOf), fitted };
  },
  apply: ({ points, fitted }, rows, { options }) =>
    placeInMap(points, queryNeighbours(fitted, rows, options), options.minDistance),
});
