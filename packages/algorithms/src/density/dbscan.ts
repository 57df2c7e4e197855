import { defineAlgorithm, NOISE, takeRows } from '@clusterlens/core';
import { withNeighbourhoods } from '@clusterlens/core-linalg';
import { suggestEps } from './suggest-eps';

/** What `dbscan` finds. */
export interface DbscanModel {
  labels: Int32Array;
  /** The radius used: the caller's, or the suggested one. */
  eps: number;
  /** The core rows, ascending. */
  core: Int32Array;
}

/** Turns each core row's component, named by its first row, into a number from 0. Returns the core rows. */
function numberInPlace(components: Int32Array): Int32Array {
  const core = new Int32Array(components.length);
  let cores = 0;
  for (let row = 0, clusters = 0; row < components.length; row++) {
    const first = components[row];
    if (first === NOISE) continue;
    components[row] = first === row ? clusters++ : components[first];
    core[cores++] = row;
  }
  return core.slice(0, cores);
}

/**
 * DBSCAN. Core rows within `eps` of each other form a cluster. Any other row within `eps` of a core row joins its
 * cluster (of several, the one whose first core row comes first), and the rest are noise. O(n) memory for any `eps`.
 * @param data Rows of numbers, or a dissimilarity.
 * @param options The radius `eps`, `minPoints` and the `distance`.
 * @example
 * const { labels, k } = dbscan(data, { eps: 0.5 }); // −1 is noise
 */
export const dbscan = defineAlgorithm({
  id: 'dbscan',
  title: 'DBSCAN',
  description: 'Clusters of any shape and of similar density. Rows in sparse places are noise.',
  reference: { authors: 'Ester, Kriegel, Sander & Xu', year: 1996 },
  module: import.meta.url,
  findsK: true,
  distances: 'any',
  cost: 'quadratic',
  keepsRows: true,
  suits: { maxColumns: 12 },
  options: {
    eps: {
      type: 'number',
      above: 0,
      description: 'The radius of a neighbourhood; by default, suggested from the neighbour distances',
    },
    minPoints: {
      type: 'integer',
      default: 5,
      min: 1,
      description: 'The rows within eps, itself included, that make a row a core row',
    },
  },
  fit(points, { minPoints, distance, eps = suggestEps(points, minPoints, distance) }): DbscanModel {
    return withNeighbourhoods(points, distance, eps, (near) => {
      const clusters = near.components(near.crowded(minPoints));
      const core = numberInPlace(clusters);
      return { labels: near.lowestLabels(clusters), eps, core };
    });
  },
  predict({ labels, eps, core }, points, { fitted, options }) {
    if (core.length === 0) return new Int32Array(points.rows).fill(NOISE);
    const clusters = Int32Array.from(core).map((row) => labels[row]);
    return withNeighbourhoods(takeRows(fitted, core), options.distance, eps, (near) =>
      near.lowestLabels(clusters, points),
    );
  },
});
