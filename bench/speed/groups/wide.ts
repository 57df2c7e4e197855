import { kmeans } from '@clusterlens/algorithms';
import { takeRows } from '@clusterlens/core';
import { pca } from '@clusterlens/core-linalg';
import { type Group, onEmbeddings, sklearn } from '../race';

/** k-means and PCA of embeddings. The peer works in float32, so it agrees to fewer digits. */
export const wide: Group = {
  name: 'wide',
  table: 'wide',
  races: [
    {
      title: 'k-means, k = 150, 20 iterations from given centres',
      work: 'wideLloyd',
      ...onEmbeddings,
      peer: sklearn,
      tolerance: 1e-4,
    },
    {
      title: 'PCA, 50 components with scores',
      work: 'widePca',
      ...onEmbeddings,
      peer: sklearn,
      tolerance: 1e-4,
    },
  ],
  works: {
    wideLloyd: ({ rows, k }) => [
      kmeans(rows, { init: takeRows(rows, [...Array(k).keys()]), maxIterations: 20 }).wcss,
    ],
    widePca: ({ rows }) => pca(rows, { components: 50 }).variances,
  },
};
