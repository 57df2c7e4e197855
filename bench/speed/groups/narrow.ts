import { fastcluster, type Group, type Peer, type Race, shape, sklearn } from '../race';
import { works } from './narrow-works';

const r = (name: string): Peer => ({ name: `R ${name}`, runtime: 'r' });
const npm = (name: Peer['runtime']): Peer => ({ name, runtime: name });

const lloyd = { title: 'k-means from given centres, k = 32', work: 'lloyd', ...shape(200_000, 16, 32) };
const silhouette = { title: 'silhouette', work: 'silhouette', ...shape(20_000, 16, 8), peer: sklearn };
const ward = { title: 'ward.D2', work: 'ward', ...shape(20_000, 16, 8), peer: fastcluster };
const average = { title: 'average linkage', work: 'average', ...shape(10_000, 16, 8), peer: fastcluster };

const races: readonly Race[] = [
  {
    title: 'chooseK, k = 2..10, 10 starts, silhouette + CH + DB',
    work: 'chooseK',
    ...shape(20_000, 16, 6),
    peer: sklearn,
    tolerance: 0.01,
    better: 'lower',
  },
  {
    title: 'gap, k ≤ 10, 100 references, 100 starts',
    work: 'gap',
    ...shape(150, 4, 3),
    peer: r('clusGap'),
    tolerance: 0.01,
  },
  {
    title: 'bootstrap, 100 resamples, k-means k = 8, 10 starts',
    work: 'bootstrap',
    ...shape(10_000, 10, 8),
    peer: r('fpc'),
    tolerance: 0.03,
  },
  {
    title: "NbClust's 26 default indices, Ward, k = 2..10",
    work: 'nbClust',
    ...shape(1200, 8, 4),
    peer: r('NbClust'),
    tolerance: 1e-3,
  },
  { ...lloyd, peer: sklearn },
  silhouette,
  {
    ...silhouette,
    title: 'silhouette, cosine',
    work: 'cosineSilhouette',
    ...shape(10_000, 384, 8),
  },
  { ...silhouette, title: 'silhouette, Euclidean', ...shape(10_000, 384, 8) },
  ward,
  average,
  {
    title: 'k-medoids with its distances, k = 10',
    work: 'kmedoids',
    ...shape(8000, 16, 10),
    peer: { name: 'kmedoids (Rust)', runtime: 'python' },
    tolerance: 0.005,
    better: 'lower',
  },
  {
    title: 'Gaussian mixture, full, 3 starts, k = 6',
    work: 'mixture',
    ...shape(50_000, 8, 6),
    peer: sklearn,
    tolerance: 1e-5,
    better: 'lower',
  },
  { title: 'DBSCAN', work: 'dbscan', ...shape(200_000, 3, 8), peer: r('dbscan') },
  { title: 'HDBSCAN', work: 'hdbscan', ...shape(30_000, 3, 8), peer: sklearn, tolerance: 0.005 },
  { title: 'adjusted Rand index', work: 'ari', data: 'labels', ...shape(5_000_000, 1, 10), peer: sklearn },
  {
    title: 'adjusted Rand index, some labels negative',
    work: 'negativeAri',
    data: 'labels',
    ...shape(5_000_000, 1, 10),
    peer: r('aricode'),
  },
  {
    title: 'adjusted mutual information, 50 x 78 clusters',
    work: 'ami',
    data: 'labels',
    ...shape(1_000_000, 1, 50),
    peer: sklearn,
  },
  { ...silhouette, threads: 1 },
  { ...ward, threads: 1 },
  { ...lloyd, peer: npm('ml-kmeans'), threads: 1 },
  { ...lloyd, peer: npm('skmeans'), threads: 1, tolerance: 1e-4 },
  { ...average, rows: 2000, peer: npm('ml-hclust'), threads: 1 },
];

/** Everyday work, mostly on a few columns. */
export const narrow: Group = { name: 'narrow', table: 'main', races, works };
