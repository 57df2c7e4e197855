import { writeSync } from 'node:fs';
import { defineAlgorithm, defineDistance, InputError } from '@clusterlens/core';

export const dawdles = defineAlgorithm({
  id: 'dawdles',
  title: 'Says that it has begun, and blocks its thread',
  module: import.meta.url,
  options: { seconds: { type: 'number', default: 0, description: 'For how long' } },
  fit({ rows }, { k, seconds }) {
    writeSync(1, `dawdling for ${seconds}\n`);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000 * seconds);
    return { labels: Int32Array.from({ length: rows }, (_, row) => row % k), pid: process.pid };
  },
});

export const refuses = defineAlgorithm({
  id: 'refuses',
  title: 'Refuses',
  module: import.meta.url,
  fit() {
    throw new InputError('refuses: no');
  },
});

export const firstColumn = defineDistance({
  id: 'firstColumn',
  title: 'The gap in one column',
  module: import.meta.url,
  between: (a, b) => Math.abs(a[0] - b[0]),
});
