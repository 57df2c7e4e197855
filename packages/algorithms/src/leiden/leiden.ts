import { defineAlgorithm } from '@clusterlens/core';
import { neighboursOption, neighbourVote } from '@clusterlens/core-linalg';
import { distinctNeighbours } from '@clusterlens/core-linalg/internal';
import { leidenPartitions, resolutionOption } from './partitions';

/** What `leiden` finds. */
export interface LeidenModel {
  labels: Int32Array;
  /** Of the shared-neighbour graph, at the resolution used. */
  modularity: number;
}

/**
 * Leiden communities of the neighbour graph, whose links are weighted by the share of neighbours that two rows have
 * in common. Every cluster is connected. A new row takes the vote of its nearest fitted rows.
 *
 * @param data Rows of numbers, or a dissimilarity.
 * @param options `resolution`, `neighbours`, `distance` and `seed`.
 * @example
 * const { labels, k, modularity } = leiden(embeddings, { distance: 'cosine', resolution: 0.5 });
 */
export const leiden = defineAlgorithm({
  id: 'leiden',
  title: 'Leiden',
  description: 'Groups of rows that share their nearest neighbours. Suits embeddings and other wide data.',
  reference: { authors: 'Traag, Waltman & van Eck', year: 2019 },
  module: import.meta.url,
  findsK: true,
  distances: 'any',
  sparse: true,
  keepsRows: true,
  float32: true,
  options: { resolution: resolutionOption, neighbours: neighboursOption },
  fit(points, options): LeidenModel {
    const { resolution, seed } = options;
    // Too few distinct rows would all be one another's neighbours. Each is then a cluster.
    const { nearest, nodeOf } = distinctNeighbours(points, options, 2 * options.neighbours);
    const [{ labels, modularity }] = leidenPartitions(nearest, { resolutions: [resolution], seed });
    return { labels: nodeOf.map((node) => labels[node]), modularity };
  },
  predict: ({ labels }, points, { fitted, options }) => neighbourVote(fitted, labels, points, options),
});
