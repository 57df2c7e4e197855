import { type Input, NotDefinedError, type Partition, sumOf } from '@clusterlens/core';

/**
 * The n behind degrees of freedom. A weight of 3 is three observations, but a weight of 0.01 is still one,
 * so that weights which sum to 1 leave n − k positive.
 */
export function countObservations(rows: number, weights: Float64Array | undefined): number {
  return weights ? sumOf(weights.map((weight) => weight && Math.max(weight, 1))) : rows;
}

/** {@link countObservations} of a partition. */
export const observations = ({ points, weights }: Partition<Input>): number =>
  countObservations(points.rows, weights);

/** Refuses one cluster, and one cluster per row. Returns n. */
export function requireClusters(partition: Partition<Input>): number {
  const { k } = partition;
  const n = partition.use(observations);
  if (k < 2 || k >= n) throw new NotDefinedError(`needs 2 to n − 1 clusters, but got ${k} for ${n} rows`);
  return n;
}

/** Each cluster's weighted mean of one value per row. */
export function clusterMeans({ labels, sizes, weights }: Partition<Input>, values: Float64Array): number[] {
  const sums = new Float64Array(sizes.length);
  for (let row = 0; row < labels.length; row++)
    sums[labels[row]] += values[row] * (weights ? weights[row] : 1);
  return sizes.map((size, cluster) => sums[cluster] / size);
}

/** The mean over rows, from one mean per cluster. */
export const overallMean = ({ sizes, total }: Partition<Input>, means: readonly number[]): number =>
  sumOf(means.map((mean, cluster) => mean * sizes[cluster])) / total;
