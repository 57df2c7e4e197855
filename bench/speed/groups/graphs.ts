import { leiden } from '@clusterlens/algorithms';
import { type FloatRows, takeRows } from '@clusterlens/core';
import { type NeighbourGraph, neighbourGraph, queryNeighbours } from '@clusterlens/core-linalg';
import { adjustedRand } from '@clusterlens/extrinsic-metrics';
import { type Group, onEmbeddings } from '../race';

/** Recall is judged on every so many rows. As in graphs.py. */
const STRIDE = 200;

function recall(points: FloatRows, { rows, neighbours }: NeighbourGraph): number {
  const judged = Array.from({ length: Math.ceil(points.rows / STRIDE) }, (_, at) => at * STRIDE);
  // Each row finds itself too.
  const count = neighbours + 1;
  const truth = queryNeighbours(points, takeRows(points, judged), {
    neighbours: count,
    distance: 'euclidean',
  });
  const found = truth.rows.filter((other, at) => {
    const first = judged[Math.floor(at / count)] * neighbours;
    return rows.subarray(first, first + neighbours).includes(other);
  });
  return found.length / judged.length / neighbours;
}

const scored = { ...onEmbeddings, better: 'higher', tolerance: 0.02 } as const;

/** The neighbour graph, scored by recall, and Leiden, by the adjusted Rand index. */
export const graphs: Group = {
  name: 'graphs',
  table: 'wide',
  races: [
    {
      title: '15 nearest neighbours',
      work: 'neighbours',
      ...scored,
      peer: { name: 'pynndescent', runtime: 'python' },
    },
    {
      title: 'Leiden, graph included',
      work: 'leiden',
      ...scored,
      peer: { name: 'pynndescent and igraph', runtime: 'python' },
    },
  ],
  works: {
    neighbours({ rows }) {
      const graph = neighbourGraph(rows);
      return () => [recall(rows, graph)];
    },
    leiden({ rows, labels }) {
      const fit = leiden(rows);
      return () => [adjustedRand(labels, fit.labels)];
    },
  },
};
