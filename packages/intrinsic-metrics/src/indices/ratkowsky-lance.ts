import { defineMetric, NotDefinedError, sumOf } from '@clusterlens/core';
import { requireSpread, sumsOfSquares } from '../statistics/moments';

/** The mean over columns of √(between / total sum of squares), over √k. O(nd). */
export const ratkowskyLance = defineMetric({
  id: 'ratkowskyLance',
  title: 'Ratkowsky–Lance index',
  description: 'How much of each column the clusters explain, with a penalty for k.',
  kind: 'intrinsic',
  module: import.meta.url,
  reference: { authors: 'Ratkowsky & Lance', year: 1978 },
  range: [0, 1],
  better: 'higher',
  weights: true,
  compute(partition) {
    requireSpread(partition);
    const { betweenByColumn, totalByColumn } = partition.use(sumsOfSquares);
    const constant = totalByColumn.indexOf(0);
    if (constant >= 0) throw new NotDefinedError(`column ${constant + 1} is constant`);
    const explained = betweenByColumn.map((between, j) => Math.sqrt(between / totalByColumn[j]));
    return sumOf(explained) / explained.length / Math.sqrt(partition.k);
  },
});
