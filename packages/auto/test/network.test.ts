import { createRandom, toPoints } from '@clusterlens/core';
import { createRunner } from '@clusterlens/core-linalg';
import { describe, expect, it } from 'vitest';
import { neighbourGraph } from '../src/search/boundaries/graph';
import boundaryNetwork from '../src/search/boundaries/weights.json';
import { candidatesOf } from '../src/search/candidate';
import { fieldOf } from '../src/search/choice/field';
import choiceNetwork from '../src/search/choice/weights.json';
import { judgeOf } from '../src/search/division';
import { fitsOf } from '../src/search/fits';
import { oddsFrom } from '../src/search/network';

describe('oddsFrom', () => {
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
  ])('weighs signs %s', (_, signs, odds) => expect(oddsFrom(network, signs)).toEqual([odds]));
});

it('measures exactly the signs that the weights were fitted to', async () => {
  const random = createRandom(3);
  const sample = toPoints(
    Array.from({ length: 90 }, (_, i) => [6 * (i % 3) + random.normal(), random.normal()]),
  );
  const runner = createRunner('test');
  const fits = await fitsOf({ sample, distance: 'euclidean', random, kMax: 4 }, runner);
  const atBoundaries = [];
  const judge = judgeOf(neighbourGraph(fits.points), (signs) => {
    atBoundaries.push(signs);
    return 0;
  });
  const { entries, signsOf } = fieldOf(judge.graph, fits, await candidatesOf(judge, fits, 4, runner));

  for (const [signs, { ranges }] of [
    [atBoundaries[0], boundaryNetwork],
    [signsOf(entries[0]), choiceNetwork],
  ]) {
    expect(Object.keys(signs)).toEqual(Object.keys(ranges));
    expect(Object.values(signs).filter((value) => !Number.isFinite(value))).toEqual([]);
  }
});
