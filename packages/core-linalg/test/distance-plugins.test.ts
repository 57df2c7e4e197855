import { createRandom, defineDistance, toPoints } from '@clusterlens/core';
import {
  coreDistances,
  cosine,
  crossDistances,
  distanceOf,
  gower,
  gowerDistance,
  haversine,
  nearestNeighbours,
  nearestRows,
  pairwiseDistances,
  spanningTree,
  withNeighbourhoods,
} from '@clusterlens/core-linalg';
import { describe, expect, it } from 'vitest';
import { blobs, expectClose, reference } from '#fixtures';

it.each(reference('distances-and-transforms').distances)(
  '$id with $options equals its peer',
  ({ id, options, rows, expected }) => {
    const distance = distanceOf(id).with(options);
    expectClose(pairwiseDistances(rows, { distance }), expected);
    expectClose(
      crossDistances([rows[0]], rows.slice(1), { distance }).data,
      expected.slice(0, rows.length - 1),
    );
    expectClose(distance(rows[0], rows[1]), expected[0]);
  },
);

describe.each([
  ['haversine', (random) => [Math.round(180 * random.next()) - 90, Math.round(360 * random.next())]],
  ['hamming', (random) => Array.from({ length: 12 }, () => 7 * random.integer(3))],
])('a search under %s equals one pair by pair', (distance, draw) => {
  const random = createRandom(1);
  const points = toPoints(Array.from({ length: 300 }, () => draw(random)));
  const queries = toPoints(Array.from({ length: 20 }, () => draw(random)));
  const plain = (a, b) =>
    distance === 'hamming' ? a.filter((x, j) => x !== b[j]).length / a.length : haversine(a, b);
  const both = (search) => expect(search(distance)).toEqual(search(plain));

  it('for neighbours', () => {
    both((by) => nearestNeighbours(points, 5, by).distances);
    both((by) => nearestRows(queries, points, by).distances);
  });

  it('within a radius that rows lie on', () => {
    const radius = coreDistances(points, 4, distance)[0];
    both((by) =>
      withNeighbourhoods(points, by, radius, (near) => [
        near.crowded(4),
        near.lowestLabels(new Int32Array(300), queries),
      ]),
    );
  });

  it('for a spanning tree', () => {
    both((by) => spanningTree(points, by, { coreDistances: coreDistances(points, 4, distance) }).lengths);
  });
});

it('refuses places that are not on the globe', () => {
  expect(() =>
    pairwiseDistances(
      [
        [151, -33],
        [0, 0],
      ],
      { distance: 'haversine' },
    ),
  ).toThrow('Pass latitude (−90 to 90) first');
  expect(() => pairwiseDistances([[1, 2, 3]], { distance: 'haversine' })).toThrow('got 3 columns');
});

it('takes a plugin wherever it takes a name, with the options bound to it', () => {
  const { data } = blobs({ rows: 9, columns: 3 });
  const minkowski = defineDistance({
    id: 'minkowski',
    title: 'Minkowski',
    options: { p: { type: 'number', default: 2, description: 'The power' } },
    between: (a, b, { p }) => a.reduce((sum, x, j) => sum + Math.abs(x - b[j]) ** p, 0) ** (1 / p),
  });
  expectClose(pairwiseDistances(data, { distance: minkowski.with({ p: 1 }) }), [
    ...pairwiseDistances(data, { distance: 'manhattan' }),
  ]);
  expect(nearestNeighbours(toPoints(data), 2, cosine)).toEqual(
    nearestNeighbours(toPoints(data), 2, 'cosine'),
  );
  expect(
    [minkowski, (a, b) => a[0] - b[0], 'haversine', 'manhattan'].map((by) => distanceOf(by).scalable),
  ).toEqual([false, false, false, true]);
});

it("measures Gower's distance only on a coded table", () => {
  expect([...pairwiseDistances(gower([[0], [5], [10]]), { distance: gowerDistance })]).toEqual([0.5, 1, 0.5]);
  expect(() => pairwiseDistances([[0], [5]], { distance: gowerDistance })).toThrow('Pass gower(table)');
});
