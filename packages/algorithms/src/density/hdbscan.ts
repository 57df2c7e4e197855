import {
  cellsOf,
  checkK,
  type Distance,
  defineAlgorithm,
  encodeLabels,
  type Input,
  isDissimilarity,
  NOISE,
  type Points,
  rowOf,
} from '@clusterlens/core';
import { coreDistances, queryNeighbours, spanningTree } from '@clusterlens/core-linalg';
import { graphSpanningTree, inFloat64, onGraphOption } from '@clusterlens/core-linalg/internal';
import { type CondensedTree, condense, type DenseCluster } from './condensed-tree';

/** What `hdbscan` finds. */
export interface HdbscanModel {
  labels: Int32Array;
  /** How firmly each row belongs to its cluster: 1 in the densest part, less towards the edge, and 0 for noise. */
  strengths: Float64Array;
  /** For each cluster, the distance at which it would merge with another. */
  reaches: number[];
}

/** Under a dissimilarity, different rows can be 0 apart. `predict` looks for a row's own copy among this many. */
const LOOKALIKES = 16;

/** For each cluster, the selected one that holds it, or −1. A cluster is selected if it outweighs all choices below it. */
function selectByExcessOfMass(clusters: readonly DenseCluster[]): Int32Array {
  const below = new Float64Array(clusters.length);
  const selected = new Int32Array(clusters.length).fill(NOISE);
  for (const [cluster, { parent, birth, size, mass }] of clusters.slice(0, -1).entries()) {
    const stability = Math.max(0, mass - size / birth);
    if (stability >= below[cluster]) selected[cluster] = cluster;
    below[parent] += Math.max(stability, below[cluster]);
  }
  for (let cluster = clusters.length - 2; cluster >= 0; cluster--) {
    const above = selected[clusters[cluster].parent];
    if (above !== NOISE) selected[cluster] = above;
  }
  return selected;
}

/** A row's density on leaving, over the cluster's highest. Copies are infinitely dense, so they do not set that scale. */
function membershipStrengths(
  { homes, exits, clusters }: CondensedTree,
  labels: Int32Array,
  chosen: number[],
): Float64Array {
  const labelOf = new Map(chosen.map((cluster, label) => [cluster, label]));
  const densest = new Float64Array(chosen.length).fill(Infinity);
  for (const { parent, birth } of clusters) {
    const label = labelOf.get(parent);
    if (label !== undefined) densest[label] = birth;
  }
  for (let row = 0; row < labels.length; row++) {
    const label = labels[row];
    if (homes[row] === chosen[label] && exits[row] > 0) densest[label] = Math.min(densest[label], exits[row]);
  }
  return exits.map((exit, row) => (labels[row] === NOISE ? 0 : Math.min(1, densest[labels[row]] / exit)));
}

const isCopy = (a: Points, i: number, b: Points, j: number) =>
  rowOf(a, i).every((value, column) => Object.is(value, b.data[j * b.columns + column]));

const exactTree = (points: Input, minSamples: number, distance: Distance) =>
  spanningTree(points, distance, { coreDistances: coreDistances(points, minSamples, distance) });

/**
 * HDBSCAN: of the clusters that DBSCAN gives at any radius, the set that lasts longest. The whole data is never one.
 * Tied distances take effect together, as in the paper, so the order of the rows does not matter.
 * @param data Rows of numbers, or a dissimilarity.
 * @param options Chiefly `minClusterSize` and the `distance`.
 * @example
 * const { labels, strengths } = hdbscan(data, { minClusterSize: 10 });
 */
export const hdbscan = defineAlgorithm({
  id: 'hdbscan',
  title: 'HDBSCAN',
  description: 'Clusters of any shape and of differing density. Rows in sparse places are noise.',
  reference: { authors: 'Campello, Moulavi & Sander', year: 2013 },
  module: import.meta.url,
  findsK: true,
  suits: { maxColumns: 24 },
  distances: 'any',
  cost: 'quadratic',
  keepsRows: true,
  float32: true,
  options: {
    minClusterSize: { type: 'integer', default: 5, min: 2, description: 'The fewest rows in a cluster' },
    minSamples: {
      type: 'integer',
      min: 1,
      description: 'The rows, itself included, that measure the density at a row; by default, minClusterSize',
    },
    neighbours: onGraphOption,
  },
  fit(points, options): HdbscanModel {
    const { minClusterSize, minSamples = Math.min(minClusterSize, points.rows), neighbours } = options;
    checkK('hdbscan', minSamples, points.rows, 'minSamples');
    const edges = neighbours
      ? graphSpanningTree(points, { ...options, neighbours }, minSamples)
      : exactTree(inFloat64(points), minSamples, options.distance);
    const tree = condense(edges, minClusterSize);
    const selected = selectByExcessOfMass(tree.clusters);
    const { labels, names } = encodeLabels(tree.homes.map((home) => selected[home] ?? NOISE));
    return {
      labels,
      strengths: membershipStrengths(tree, labels, names),
      reaches: names.map((cluster) => tree.clusters[cluster].birth),
    };
  },
  predict({ labels, reaches }, points, { fitted, options }) {
    const count = isDissimilarity(fitted) ? Math.min(LOOKALIKES, fitted.rows) : 1;
    const { rows, distances } = queryNeighbours(fitted, points, { ...options, neighbours: count });
    return new Int32Array(points.rows).map((_, query) => {
      const first = query * count;
      const copy =
        count > 1
          ? rows
              .subarray(first, first + count)
              .find((row) => isCopy(cellsOf(points as Input), query, cellsOf(fitted as Input), row))
          : undefined;
      const label = labels[copy ?? rows[first]];
      return label !== NOISE && distances[first] < reaches[label] ? label : NOISE;
    });
  },
});
