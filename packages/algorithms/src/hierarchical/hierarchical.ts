import { defineAlgorithm, type Tree } from '@clusterlens/core';
import { queryNeighbours } from '@clusterlens/core-linalg';
import { onGraphOption } from '@clusterlens/core-linalg/internal';
import { joinsOf } from './joins';
import { cutTree, treeOf } from './tree';

const cutAt = (tree: Tree, k: number) => ({ labels: cutTree(tree, { k }), tree });

/**
 * Agglomerative clustering with R's eight linkages and Genie. Without `k`, the tree is left whole for `cutTree`.
 * @param data Rows of numbers, or a dissimilarity.
 * @param options The `linkage`, the `distance`, and `k` to cut the tree at.
 * @example
 * const { labels, tree } = hierarchical(data, { k: 3, linkage: 'average' });
 */
export const hierarchical = defineAlgorithm({
  id: 'hierarchical',
  title: 'Hierarchical clustering',
  description:
    'Merges the nearest clusters into a tree, which can be cut at any k. A new row joins its nearest row.',
  reference: { authors: 'Müllner', year: 2011 },
  module: import.meta.url,
  distances: 'any',
  cost: 'quadratic',
  keepsRows: true,
  float32: true,
  options: {
    linkage: {
      type: 'choice',
      choices: [
        'ward.D2',
        'ward.D',
        'single',
        'complete',
        'average',
        'mcquitty',
        'centroid',
        'median',
        'genie',
      ],
      default: 'ward.D2',
      description: 'How the distance between two clusters is measured',
    },
    giniThreshold: {
      type: 'number',
      default: 0.3,
      min: 0,
      max: 1,
      description: 'For Genie linkage: how unequal the sizes may become',
    },
    neighbours: {
      ...onGraphOption,
      description: `For single and Genie linkage. ${onGraphOption.description}`,
    },
  },
  defaultK: () => 1,
  fit: (points, options) => cutAt(treeOf(joinsOf(points, options)), options.k),
  fitRange(points, options) {
    const tree = treeOf(joinsOf(points, options));
    return options.ks.map((k) => cutAt(tree, k));
  },
  predict: ({ labels }, points, { fitted, options }) =>
    queryNeighbours(fitted, points, { ...options, neighbours: 1 }).rows.map((row) => labels[row]),
});
