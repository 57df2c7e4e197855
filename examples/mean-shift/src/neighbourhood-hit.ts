import { defineMetric, type Family, type Input, NotDefinedError } from '@clusterlens/core';
import { nearestNeighbours } from '@clusterlens/core-linalg';

const NEIGHBOURS = 10;

/** Neighbours do not depend on labels, so a sweep finds them once for every k. */
const neighbours = ({ points, distance }: Family<Input>) =>
  nearestNeighbours(points, NEIGHBOURS, distance).rows;

/**
 * The share of each row's ten nearest neighbours that are in its cluster. It falls as k grows, so it votes for
 * the k after which it starts to fall fastest.
 */
export const neighbourhoodHit = defineMetric({
  id: 'neighbourhoodHit',
  title: 'Neighbourhood hit',
  description: "The share of each row's ten nearest neighbours that are in its cluster.",
  module: import.meta.url,
  kind: 'intrinsic',
  range: [0, 1],
  better: 'higher',
  pick: 'knee',
  distances: 'any',
  cost: 'quadratic',
  compute({ points, labels, k, family }) {
    if (k < 2) throw new NotDefinedError('needs at least 2 clusters');
    if (points.rows <= NEIGHBOURS) throw new NotDefinedError(`needs more than ${NEIGHBOURS} rows`);
    const rows = family.use(neighbours);
    const hits = rows.filter((other, at) => labels[other] === labels[Math.floor(at / NEIGHBOURS)]);
    return hits.length / rows.length;
  },
});
