import { createRandom, toPoints } from '@clusterlens/core';
import { expect, it } from 'vitest';
import { coordinatesOf } from '../src/search/coordinates';

it('spreads a score scale over its whole step, although a few values lie between its steps', () => {
  const scores = [...Array.from({ length: 600 }, (_, i) => [1 + (i % 3)]), [1.5], [2.4]];
  const values = coordinatesOf(toPoints(scores), 'euclidean', createRandom(1)).data.toSorted();
  // 600 even draws from 0.5 to 3.5 leave a widest gap near 3 ln(600) / 600 = 0.03. Half a step would leave 0.5.
  expect(Math.max(...values.subarray(1).map((value, at) => value - values[at]))).toBeLessThan(0.1);
  expect(values.at(-1) - values[0]).toBeCloseTo(3, 1);
});
