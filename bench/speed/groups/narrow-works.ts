import { dbscan, gaussianMixture, hdbscan, hierarchical, kmeans, kmedoids } from '@clusterlens/algorithms';
import { type Clustering, type Points, toRows } from '@clusterlens/core';
import { pca } from '@clusterlens/core-linalg';
import { adjustedMutualInformation, adjustedRand } from '@clusterlens/extrinsic-metrics';
import {
  calinskiHarabasz,
  chooseK,
  daviesBouldin,
  gapStatistic,
  nbClustIndices,
  silhouette,
} from '@clusterlens/intrinsic-metrics';
import { bootstrapStability } from '@clusterlens/stability';
import type { Work } from '../race';

const NOT_NBCLUST_DEFAULTS = ['gap', 'gamma', 'gPlus', 'tau'];

const mean = (values: readonly number[]) => values.reduce((a, b) => a + b) / values.length;
const heights = (points: Points, linkage: 'ward.D2' | 'average' | 'single') =>
  hierarchical(points, { linkage }).tree.heights.slice(-100);
const clustersAndNoise = ({ k, labels }: Clustering) => [
  k,
  labels.reduce((sum, label) => sum + Number(label < 0), 0),
];

/** Our side of each race. */
export const works: Record<string, Work> = {
  async chooseK({ points }) {
    const metrics = [silhouette, calinskiHarabasz, daviesBouldin];
    const { fits } = await chooseK(points, { algorithm: kmeans.with({ nStart: 10 }), kMax: 10, metrics });
    return fits.map((fit) => (fit as ReturnType<typeof kmeans>).wcss);
  },
  async gap({ points }) {
    const options = { algorithm: kmeans.with({ nStart: 100 }), kMax: 10, references: 100 };
    const { logW, expectedLogW } = await gapStatistic(points, options);
    return [...logW, ...expectedLogW];
  },
  async bootstrap({ points, k }) {
    const options = {
      algorithm: kmeans.with({ nStart: 10 }),
      k,
      resamples: 100,
      duplicates: 'drop',
    } as const;
    return [mean((await bootstrapStability(points, options)).meanJaccard)];
  },
  async nbClust({ points }) {
    const metrics = nbClustIndices.filter(({ id }) => !NOT_NBCLUST_DEFAULTS.includes(id));
    const { scores } = await chooseK(points, { algorithm: hierarchical, kMax: 10, metrics });
    return [...scores.calinskiHarabasz, ...scores.wcss, ...scores.silhouette];
  },
  lloyd: ({ points, k }) => [kmeans(points, { init: toRows({ ...points, rows: k }) }).wcss],
  silhouette: ({ points, labels }) => [silhouette(points, labels)],
  cosineSilhouette: ({ points, labels }) => [silhouette(points, labels, { distance: 'cosine' })],
  ward: ({ points }) => heights(points, 'ward.D2'),
  average: ({ points }) => heights(points, 'average'),
  single: ({ points }) => heights(points, 'single'),
  kmeans: ({ points, k }) => [kmeans(points, { k }).wcss],
  spherical: ({ points, k }) => [
    silhouette(points, kmeans(points, { k, distance: 'cosine' }).labels, { distance: 'cosine' }),
  ],
  centroidIndices: ({ points, labels }) => [calinskiHarabasz(points, labels), daviesBouldin(points, labels)],
  pca: ({ points }) => pca(points, { components: 2 }).variances,
  kmedoids: ({ points, k }) => [kmedoids(points, { k }).cost],
  mixture: ({ points, k }) => [-gaussianMixture(points, { k, nStart: 3 }).logLikelihood],
  dbscan: ({ points }) => clustersAndNoise(dbscan(points, { eps: 0.2, minPoints: 10 })),
  hdbscan: ({ points }) => clustersAndNoise(hdbscan(points, { minClusterSize: 25 })),
  ari: ({ labels, otherLabels }) => [adjustedRand(labels, otherLabels)],
  negativeAri: ({ labels, otherLabels }) => [adjustedRand(labels, otherLabels)],
  ami: ({ labels, otherLabels }) => [adjustedMutualInformation(labels, otherLabels)],
};
