import { fastcluster, type Group, type Race, shape, sklearn } from '../race';
import { works } from './narrow-works';

const kmeans = (rows: number, columns: number, k: number): Race => ({
  title: `k-means, 10 starts, k = ${k}`,
  work: 'kmeans',
  ...shape(rows, columns, k),
  peer: sklearn,
  tolerance: 0.005,
  better: 'lower',
});

const race = (
  title: string,
  work: string,
  peer: Race['peer'],
  rows: number,
  columns: number,
  k = 8,
): Race => ({
  title,
  work,
  peer,
  ...shape(rows, columns, k),
});

const races: readonly Race[] = [
  kmeans(50, 2, 2),
  kmeans(150, 4, 3),
  kmeans(2_000_000, 1, 2),
  kmeans(2_000_000, 2, 8),
  kmeans(200_000, 50, 10),
  kmeans(10_000, 1536, 10),
  kmeans(30_000, 2, 1000),
  { ...kmeans(200_000, 2, 8), title: 'k-means, 10 starts, k = 8, mostly duplicates', data: 'rounded' },
  race('spherical k-means, k = 20, with its silhouette', 'spherical', undefined, 100_000, 384, 20),
  race('silhouette', 'silhouette', sklearn, 50, 2, 2),
  race('silhouette', 'silhouette', sklearn, 20_000, 2),
  race('silhouette, k = 1,000', 'silhouette', sklearn, 20_000, 50, 1000),
  race('silhouette', 'silhouette', sklearn, 5000, 1536),
  race('silhouette', 'silhouette', sklearn, 60_000, 16),
  race('Calinski-Harabasz and Davies-Bouldin', 'centroidIndices', sklearn, 2_000_000, 16),
  race('ward.D2', 'ward', fastcluster, 20_000, 2),
  race('ward.D2', 'ward', fastcluster, 3000, 1536),
  race('ward.D2', 'ward', fastcluster, 60_000, 16),
  race('average linkage', 'average', fastcluster, 5000, 384),
  race('single linkage', 'single', fastcluster, 20_000, 16),
  { ...race('HDBSCAN', 'hdbscan', sklearn, 10_000, 50), tolerance: 0.005 },
  {
    ...race('Gaussian mixture, full, 3 starts, k = 8', 'mixture', sklearn, 500_000, 2),
    tolerance: 1e-5,
    better: 'lower',
  },
  {
    ...race('Gaussian mixture, full, 3 starts, k = 8', 'mixture', sklearn, 20_000, 50),
    tolerance: 1e-4,
    better: 'lower',
  },
  race('PCA, 2 components', 'pca', sklearn, 20_000, 384),
  // On these shapes scikit-learn is randomised, and less exact.
  { ...race('PCA, 2 components', 'pca', sklearn, 1800, 1024), tolerance: 0.1 },
  { ...race('PCA, 2 components', 'pca', sklearn, 100, 4000), tolerance: 0.1 },
];

/** The same work on small, tall, wide and awkward data, to show where the speed holds and where it does not. */
export const shapes: Group = { name: 'narrow', table: 'shapes', races, works };
