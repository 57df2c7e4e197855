// The methods whose agreement is counted. Each fails in its own way, so what they share is in the data.
import {
  cutTree,
  gaussianMixture,
  hierarchical,
  kmeans,
  leiden,
  leidenPartitions,
} from '@clusterlens/algorithms';
import { type ClusterAlgorithm, ImpossibleKError, type Points } from '@clusterlens/core';
import { pca, type WeightedGraph } from '@clusterlens/core-linalg';
import { broadGraph, localGraph, type Neighbourhoods, smoothed } from './neighbourhoods';

const SMOOTHED_COMPONENTS = 32;
const MIXTURE = { components: 6, mostK: 10 };

/** A way to cluster the rows at any scale. */
export interface Method {
  readonly algorithm: ClusterAlgorithm;
  readonly title: string;
  /** What sets the scale. */
  readonly knob: 'k' | 'resolution';
  /** Does the work that all scales share. What it returns gives no labels where the rows cannot have so many clusters. */
  ready(rows: Neighbourhoods, seed: number): (settings: readonly number[]) => (Int32Array | undefined)[];
}

/** The points on their leading principal components, if they have more columns than that. */
export const leading = (points: Points, components: number): Points =>
  points.columns > components ? pca(points, { components }).scores : points;

/** Calls an algorithm once per k, on what `input` makes of the rows. */
const atEachK = (
  algorithm: ClusterAlgorithm,
  input: (rows: Neighbourhoods) => Points,
  { title = algorithm.title, mostK = Infinity } = {},
): Method => ({
  ...{ algorithm, title, knob: 'k' },
  ready(rows, seed) {
    const points = input(rows);
    return (ks) =>
      ks.map((k) => {
        try {
          return k > mostK ? undefined : algorithm(points, { k, seed }).labels;
        } catch (error) {
          if (error instanceof ImpossibleKError) return undefined;
          throw error;
        }
      });
  },
});

const communities = (title: string, graphOf: (rows: Neighbourhoods) => WeightedGraph): Method => ({
  ...{ algorithm: leiden as ClusterAlgorithm, title, knob: 'resolution' },
  ready: (rows, seed) => (resolutions) =>
    leidenPartitions(graphOf(rows), { resolutions, seed }).map(({ labels }) => labels),
});

const quickKmeans = (nStart: number) =>
  kmeans.with({ nStart, refine: false, maxIterations: 30, tolerance: 1e-4 }) as ClusterAlgorithm;

export const broadCommunities = (): Method => communities('Leiden on broad neighbourhoods', broadGraph);

export const localCommunities = (): Method => communities('Leiden on the nearest neighbours', localGraph);

export const plainKmeans = (nStart: number): Method => atEachK(quickKmeans(nStart), ({ points }) => points);

export const smoothedKmeans = (): Method =>
  atEachK(quickKmeans(1), smoothed, { title: 'k-means of neighbourhood means' });

export const smoothedWard = (): Method => ({
  ...{
    algorithm: hierarchical as ClusterAlgorithm,
    title: "Ward's linkage of neighbourhood means",
    knob: 'k',
  },
  ready(rows) {
    const { tree } = hierarchical(leading(smoothed(rows), SMOOTHED_COMPONENTS));
    return (ks) => ks.map((k) => (k > rows.points.rows ? undefined : cutTree(tree, { k })));
  },
});

export const tiedMixture = (): Method =>
  atEachK(
    gaussianMixture.with({ covariance: 'tied', nStart: 1, tolerance: 1e-4 }) as ClusterAlgorithm,
    ({ points }) => leading(points, MIXTURE.components),
    MIXTURE,
  );
