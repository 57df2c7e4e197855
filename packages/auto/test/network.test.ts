import { describe, expect, it } from 'vitest';
import { logitsOf } from '../src/search/network';

describe('logitsOf', () => {
  // With x and y scaled to run from -1 to 1, this is max(0, x + y) - 2 max(0, x - y + 0.5) + 3.
  const network = {
    ranges: { x: [0, 4], y: [10, 20] },
    layers: [
      [
        [1, 1, 0],
        [1, -1, 0.5],
      ],
      [[1, -2, 3]],
    ],
  };

  it.each([
    ['within their ranges', { y: 20, x: 3 }, 4.5],
    ['that switch a unit off', { x: 1, y: 10 }, 1],
    ['beyond their ranges as the ends', { x: Infinity, y: -50 }, -2],
    ['that have no value as the middle', { x: Number.NaN, y: 15 }, 2],
  ])('weighs features %s', (_, features, odds) => expect(logitsOf(network, features)).toEqual([odds]));
});
