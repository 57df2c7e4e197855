import { createRandom, ImpossibleKError, InputError, takeRows, toDense, toSparse } from '@clusterlens/core';
import {
  crossDistances,
  nearestNeighbours,
  neighbourGraph,
  pairwiseDistances,
} from '@clusterlens/core-linalg';
import { describe, expect, it } from 'vitest';
import { expectClose } from '#fixtures';
import { kmeans, leiden, spectral } from '../src';

const random = createRandom(5);
const groups = Int32Array.from({ length: 150 }, (_, row) => row % 3);
const dense = Array.from(groups, (group) =>
  Array.from({ length: 60 }, (_, j) => {
    if (j % 3 === group) return j < 3 ? 3 : random.next() < 0.3 ? 1 + random.next() : 0;
    return random.next() < 0.02 ? random.normal() : 0;
  }),
);
const sparse = toSparse(dense);

describe.each(['euclidean', 'squaredEuclidean', 'cosine'])('sparse rows under %s distance', (distance) => {
  it('have the distances of their dense form, also from dense rows', () => {
    expectClose(pairwiseDistances(sparse, { distance }), pairwiseDistances(dense, { distance }));
    const few = dense.slice(0, 3);
    expectClose(
      crossDistances(few, sparse, { distance }).data,
      crossDistances(few, dense, { distance }).data,
    );
  });

  it.for([5, 149])('have its %i nearest neighbours, even those that share no column', (neighbours) => {
    const [found, expected] = [sparse, dense].map((data) => neighbourGraph(data, { neighbours, distance }));
    expectClose(found.distances, expected.distances);
    const all = crossDistances(dense, dense, { distance }).data;
    expectClose(
      Array.from(found.rows, (row, at) => all[Math.floor(at / neighbours) * 150 + row]),
      expected.distances,
    );
    expect(new Set(found.rows.subarray(0, neighbours)).size).toBe(neighbours);
  });

  it('go through k-means as their dense form does', () => {
    const weights = dense.map((_, row) => row % 4);
    const options = { init: dense.slice(0, 11), distance, weights };
    const [found, expected] = [sparse, dense].map((data) => kmeans(data, options));
    expect([found.labels, found.iterations]).toEqual([expected.labels, expected.iterations]);
    for (const field of ['centers', 'sizes', 'withinSS', 'totalSS'])
      expectClose(found[field], expected[field]);
  });

  it('find a copy at exactly 0', () => {
    const found = nearestNeighbours(sparse, 1, distance, { queries: takeRows(sparse, [7, 99]) });
    expect([...found.rows, ...found.distances]).toEqual([7, 99, 0, 0]);
  });

  it.for([kmeans.with({ k: 3 }), spectral.with({ k: 3 }), leiden.with({ resolution: 0.3 })])(
    'are clustered by $id',
    (algorithm) => {
      const { labels, predict } = algorithm(sparse, { distance });
      expect(labels).toEqual(groups);
      for (const rows of [sparse, toDense(sparse)]) expect(predict(rows)).toEqual(groups);
    },
  );
});

it('puts empty sparse rows at a cosine distance of 0 from each other and 1 from the rest', () => {
  expect([
    ...pairwiseDistances(
      toSparse([
        [0, 0],
        [0, 0],
        [0, 2],
      ]),
      { distance: 'cosine' },
    ),
  ]).toEqual([0, 1, 1]);
});

it('keeps empty rows together in cosine k-means, and predicts them', () => {
  const rows = toSparse([...dense, ...new Array(20).fill(new Array(60).fill(0))]);
  for (const k of [2, 4]) {
    const { labels, predict } = kmeans(rows, { k, distance: 'cosine' });
    expect(new Set(labels.slice(150)).size).toBe(1);
    expect(predict(rows)).toEqual(labels);
  }
  expect(() => kmeans(takeRows(rows, [0, 0, 150, 151]), { k: 3, distance: 'cosine' })).toThrow(
    ImpossibleKError,
  );
});

it('refuses a distance that dot products cannot give', () => {
  expect(() => neighbourGraph(sparse, { distance: 'chebyshev' })).toThrow(InputError);
  expect(() => kmeans(sparse, { k: 2, distance: 'correlation' })).toThrow(InputError);
});
