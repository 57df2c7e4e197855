/** The distances between rows of any measurements. Cosine is 1 − cosine similarity; correlation is 1 − Pearson's r. */
export const distanceNames = [
  'euclidean',
  'squaredEuclidean',
  'manhattan',
  'chebyshev',
  'cosine',
  'correlation',
] as const;

/** Every distance that a call takes by name, with no registry. */
export const distanceIds = [...distanceNames, 'hamming', 'jaccard', 'haversine', 'dtw'] as const;

/** The name of a built-in distance. */
export type DistanceName = (typeof distanceIds)[number];

/** A distance that the SIMD kernels measure. */
export type KernelName = (typeof distanceNames)[number] | 'hamming';

/** A built-in distance's name, a distance plugin, or your own symmetric function of two rows. */
export type Distance = DistanceName | ((a: Float64Array, b: Float64Array) => number);

/** A distance plugin that a kernel measures, as that kernel's name. Any other value as it is. */
export const byKernelName = <Value>(distance: Value): Value | KernelName =>
  (typeof distance === 'function' && Object(distance).kernel) || distance;
