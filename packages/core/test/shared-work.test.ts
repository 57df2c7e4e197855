import { defineAlgorithm, runFitJob, toPoints, withSharedWork } from '@clusterlens/core';
import { expect, it, vi } from 'vitest';

function setUp() {
  const total = vi.fn(({ points }, power) => points.data.reduce((sum, value) => sum + value ** power, 0));
  const algorithm = defineAlgorithm({
    id: 'totalling',
    title: 'Totalling',
    options: { power: { type: 'integer', default: 1, description: 'The power' } },
    fit: ({ rows }, { power }, { use }) => ({ labels: new Int32Array(rows), total: use(total, power) }),
  });
  return { total, algorithm, points: toPoints([[1], [2], [3]]) };
}

it('computes a statistic once per set of parameters, for every fit on shared rows', () => {
  const { total, algorithm, points } = setUp();
  const shared = withSharedWork(points);
  expect([1, 2, 1, 2].map((power) => algorithm(shared, { k: 1, power }).total)).toEqual([6, 14, 6, 14]);
  runFitJob({ algorithm, points: shared, ks: [1, 2, 3], seed: 1 });
  expect(total).toHaveBeenCalledTimes(2);
});

it('shares within a sweep, and never between calls', () => {
  const { total, algorithm, points } = setUp();
  runFitJob({ algorithm, points, ks: [1, 2, 3], seed: 1 });
  expect(total).toHaveBeenCalledTimes(1);
  points.data[0] = 10;
  expect(algorithm(points, { k: 1 }).total).toBe(15);
});
