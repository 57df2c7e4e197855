import { spectral } from '@clusterlens/algorithms';
import { type Points, rowOf, takeRows } from '@clusterlens/core';
import { crossDistances, nearestNeighbours } from '@clusterlens/core-linalg';
import { adjustedRand } from '@clusterlens/extrinsic-metrics';
import { umap } from '@clusterlens/transforms';
import { type Group, onEmbeddings, shape, sklearn } from '../race';

/** A map is judged on every so many rows, by so many neighbours. As in maps.py. */
const STRIDE = 25;
const NEIGHBOURS = 5;

/** Venna & Kaski (2001): 1 if each row's neighbours in the map are its true ones, and less by how far off they rank. */
function trustworthiness(points: Points, map: Points): number {
  const { rows } = points;
  const distances = crossDistances(points, points);
  const penalty = nearestNeighbours(map, NEIGHBOURS, 'euclidean').rows.reduce((sum, other, at) => {
    const own = rowOf(distances, Math.floor(at / NEIGHBOURS));
    const rank = own.reduce((nearer, distance) => nearer + Number(distance < own[other]), 0);
    return sum + Math.max(0, rank - NEIGHBOURS);
  }, 0);
  return 1 - (2 * penalty) / (rows * NEIGHBOURS * (2 * rows - 3 * NEIGHBOURS - 1));
}

/** UMAP, scored by trustworthiness, and spectral clustering, by the adjusted Rand index. Both include their graph. */
export const maps: Group = {
  name: 'maps',
  table: 'wide',
  races: [
    {
      title: 'UMAP to two dimensions',
      work: 'umap',
      ...onEmbeddings,
      peer: { name: 'umap-learn', runtime: 'python' },
      better: 'higher',
      tolerance: 0.02,
    },
    {
      title: 'spectral clustering, k = 10',
      work: 'spectral',
      ...shape(20_000, 16, 10),
      peer: sklearn,
      better: 'higher',
      tolerance: 0.02,
    },
  ],
  works: {
    umap({ rows }) {
      const { points } = umap(rows);
      const judged = Array.from({ length: Math.ceil(rows.rows / STRIDE) }, (_, at) => at * STRIDE);
      return () => [trustworthiness(takeRows(rows, judged), takeRows(points, judged))];
    },
    spectral({ points, k, labels }) {
      const fit = spectral(points, { k });
      return () => [adjustedRand(labels, fit.labels)];
    },
  },
};
