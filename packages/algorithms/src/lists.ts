import type { ClusterAlgorithm } from '@clusterlens/core';
import { dbscan } from './density/dbscan';
import { hdbscan } from './density/hdbscan';
import { hierarchical } from './hierarchical/hierarchical';
import { kmeans } from './kmeans/kmeans';
import { miniBatchKmeans } from './kmeans/mini-batch-kmeans';
import { kmedoids } from './kmedoids/kmedoids';
import { latentClass } from './latent-class/latent-class';
import { leiden } from './leiden/leiden';
import { gaussianMixture } from './mixture/gaussian-mixture';
import { spectral } from './spectral/spectral';

/** Every algorithm of this package. */
export const algorithms: readonly ClusterAlgorithm[] = [
  kmeans,
  miniBatchKmeans,
  hierarchical,
  kmedoids,
  gaussianMixture,
  latentClass,
  dbscan,
  hdbscan,
  leiden,
  spectral,
];
