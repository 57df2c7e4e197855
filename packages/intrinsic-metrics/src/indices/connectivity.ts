import { defineMetric, type Family, type Input, NotDefinedError } from '@clusterlens/core';
import { nearestNeighbours } from '@clusterlens/core-linalg';

const NEIGHBOURS = 10;

const neighbourRows = ({ points, distance }: Family<Input>) =>
  nearestNeighbours(points, NEIGHBOURS, distance).rows;

/** The sum of 1 / r over each row's r-th nearest neighbours, r = 1..10, that lie in another cluster. */
export const connectivity = defineMetric({
  id: 'connectivity',
  title: 'Connectivity',
  description:
    'How often near neighbours are put in different clusters. Suits any shape, and favours few clusters.',
  kind: 'intrinsic',
  module: import.meta.url,
  reference: { authors: 'Handl, Knowles & Kell', year: 2005 },
  range: [0, Infinity],
  better: 'lower',
  distances: 'any',
  cost: 'quadratic',
  compute({ labels, family }) {
    if (labels.length <= NEIGHBOURS) {
      throw new NotDefinedError(`needs more than ${NEIGHBOURS} rows, but got ${labels.length}`);
    }
    const neighbours = family.use(neighbourRows);
    const strays = new Int32Array(NEIGHBOURS);
    for (let row = 0, at = 0; row < labels.length; row++) {
      for (let rank = 0; rank < NEIGHBOURS; rank++)
        if (labels[neighbours[at++]] !== labels[row]) strays[rank]++;
    }
    return strays.reduce((total, count, rank) => total + count / (rank + 1), 0);
  },
});
