import { isMainThread } from 'node:worker_threads';
import { defineAlgorithm, defineDistance, InputError } from '@clusterlens/core';

const stripes = (points, k) => ({
  labels: Int32Array.from({ length: points.rows }, (_, i) => i % k),
  isMainThread,
});

/** Declared quadratic, so that a few thousand rows are worth a worker. */
const faulty = (id, misbehave, module = import.meta.url) =>
  defineAlgorithm({
    id,
    title: id,
    module,
    cost: 'quadratic',
    fit(points, { k }) {
      if (!isMainThread) misbehave();
      return stripes(points, k);
    },
  });

export const firstColumn = defineDistance({
  id: 'firstColumn',
  title: 'The gap in one column',
  module: import.meta.url,
  options: { times: { type: 'number', default: 1, description: 'A factor' } },
  between: (a, b, { times }) => times * Math.abs(a[0] - b[0]),
});

let computed = 0;
const countComputing = () => ++computed;
export const reports = defineAlgorithm({
  id: 'reports',
  title: 'Reports what it was given',
  module: import.meta.url,
  cost: 'quadratic',
  distances: 'any',
  fit: (points, { k, distance }, { use }) => ({
    ...stripes(points, k),
    gap: distance([0], [1]),
    computed: use(countComputing),
  }),
});

export const behaves = faulty('behaves', () => {});
export const unloadable = faulty('unloadable', () => {}, new URL('./missing.js', import.meta.url).href);
export const exits = faulty('exits', () => process.exit(3));
export const loops = faulty('loops', () => {
  for (;;);
});
export const refuses = faulty('refuses', () => {
  throw new InputError('refuses: no');
});
export const throws = faulty('throws', () => {
  throw new RangeError('out of range');
});
