import { createRequire } from 'node:module';
import { toRows } from '@clusterlens/core';
import type { Work } from '../race';

type Skmeans = (
  rows: number[][],
  k: number,
  centers: number[][],
  iterations: number,
) => { centroids: number[][]; idxs: number[] };

const sumOfSquares = (rows: number[][], labels: number[], centers: number[][]) =>
  rows.reduce((sum, row, i) => row.reduce((total, x, j) => total + (x - centers[labels[i]][j]) ** 2, sum), 0);

/** The JavaScript peers' side of their races. */
export const npmPeers: Record<string, Work> = {
  async 'ml-kmeans'({ points, k }) {
    const { kmeans } = await import('ml-kmeans');
    const rows = toRows(points);
    const { clusters, centroids } = kmeans(rows, k, {
      initialization: rows.slice(0, k),
      maxIterations: 1000,
      tolerance: 0,
    });
    return [sumOfSquares(rows, clusters, centroids)];
  },
  skmeans({ points, k }) {
    const skmeans: Skmeans = createRequire(import.meta.url)('skmeans');
    const rows = toRows(points);
    const { idxs, centroids } = skmeans(rows, k, structuredClone(rows.slice(0, k)), 1000);
    return [sumOfSquares(rows, idxs, centroids)];
  },
  async 'ml-hclust'({ points }) {
    const { agnes } = await import('ml-hclust');
    const heights: number[] = [];
    agnes(toRows(points), { method: 'average' }).traverse(({ height }) => void heights.push(height));
    return heights.sort((a, b) => a - b).slice(-100);
  },
};
