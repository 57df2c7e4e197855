import { defineMetric } from '@clusterlens/core';
import { clusterMeans, overallMean } from '../statistics/counts';
import { widths } from '../statistics/widths';

/**
 * The mean of (b − a) / max(a, b): a is a row's mean distance to the rest of its cluster, and b that to the nearest
 * other cluster. A row alone in its cluster scores 0. O(n²d), but O(nkd) under cosine, correlation and squared Euclidean.
 * @param data Rows of numbers, or a dissimilarity.
 * @param labels One per row, with −1 for noise.
 * @param options Such as `distance`, `weights` and `sampleSize`.
 * @example
 * silhouette(data, kmeans(data, { k: 3 }).labels);
 */
export const silhouette = defineMetric({
  id: 'silhouette',
  title: 'Silhouette',
  description: 'How much nearer each row is to its own cluster than to the next one.',
  kind: 'intrinsic',
  module: import.meta.url,
  reference: { authors: 'Rousseeuw', year: 1987 },
  range: [-1, 1],
  better: 'higher',
  distances: 'any',
  weights: true,
  cost: 'quadratic',
  compute: (partition) => overallMean(partition, clusterMeans(partition, partition.use(widths))),
});
