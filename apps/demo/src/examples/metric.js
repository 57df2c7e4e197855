import { defineMetric } from 'clusterlens';

// Prefers a k at which no cluster holds most of the rows.
export const largestShare = defineMetric({
  id: 'largestShare',
  title: 'Largest share',
  kind: 'intrinsic',
  range: [0, 1],
  better: 'lower',
  compute: ({ sizes, total }) => Math.max(...sizes) / total,
});
