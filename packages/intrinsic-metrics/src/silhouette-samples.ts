import { type Data, type Labels, metricValue, partitionFor, type SilhouetteResult } from '@clusterlens/core';
import { silhouette } from './indices/silhouette';
import { clusterMeans } from './statistics/counts';
import { widths } from './statistics/widths';

type SilhouetteOptions = Parameters<typeof silhouette>[2];

/** The silhouette of every row and every cluster, with the options of `silhouette`. */
export function silhouetteByCluster(
  data: Data,
  labels: Labels,
  options?: SilhouetteOptions,
): SilhouetteResult {
  const partition = partitionFor(silhouette, data, labels, options);
  const mean = metricValue(silhouette.id, () => silhouette.compute(partition, {}));
  const judged = partition.use(widths);
  const means = clusterMeans(partition, judged);
  const result = {
    mean,
    widths: new Float64Array(labels.length).fill(Number.NaN),
    labels: new Int32Array(labels.length).fill(-1),
    clusters: means.map((mean, c) => ({ label: partition.names[c], size: partition.sizes[c], mean })),
  };
  for (let at = 0; at < judged.length; at++) {
    const row = partition.inputRows?.[at] ?? at;
    result.widths[row] = judged[at];
    result.labels[row] = partition.labels[at];
  }
  return result;
}

/**
 * One silhouette width per row; NaN for a row left out as noise or unassigned, by a weight of 0 or by sampling.
 * @param data Rows of numbers, or a dissimilarity.
 * @param labels One per row, with −1 for noise.
 * @param options As for `silhouette`.
 * @example
 * const widths = silhouetteSamples(data, kmeans(data, { k: 3 }).labels);
 */
export const silhouetteSamples = (data: Data, labels: Labels, options?: SilhouetteOptions): Float64Array =>
  silhouetteByCluster(data, labels, options).widths;
