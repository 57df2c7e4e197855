import { sumOf, toPoints } from '@clusterlens/core';
import {
  coreDistances,
  DisjointSets,
  gower,
  pairwiseDistances,
  precomputed,
  spanningTree,
} from '@clusterlens/core-linalg';
import { graphSpanningTree } from '@clusterlens/core-linalg/internal';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { blobs } from '#fixtures';

const exactTree = (points, distance, minSamples) =>
  spanningTree(points, distance, { coreDistances: coreDistances(points, minSamples, distance) });

describe('graphSpanningTree', () => {
  it('spans the rows at little more than the least length, however the graph falls apart', () => {
    const scenes = fc.record({
      rows: fc.integer({ min: 5, max: 300 }),
      columns: fc.constantFrom(2, 9, 30),
      k: fc.integer({ min: 1, max: 20 }),
      neighbours: fc.constantFrom(1, 5, 15),
      minSamples: fc.constantFrom(1, 4),
      form: fc.constantFrom('plain', 'rounded', 'function', 'precomputed', 'gower'),
      seed: fc.nat(),
    });
    fc.assert(
      fc.property(scenes, ({ neighbours, minSamples, form, ...shape }) => {
        const data = blobs(shape).data.map((row) =>
          form === 'rounded' ? row.map((x) => Math.round(x / 4)) : row,
        );
        const distance = form === 'function' ? (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]) : 'euclidean';
        const points =
          form === 'gower'
            ? gower(data)
            : form === 'precomputed'
              ? precomputed(pairwiseDistances(data))
              : toPoints(data);
        const { from, to, lengths } = graphSpanningTree(
          points,
          { neighbours, distance, seed: 1 },
          minSamples,
        );
        const sets = new DisjointSets(shape.rows);
        expect(from.filter((row, edge) => sets.union(row, to[edge]))).toHaveLength(shape.rows - 1);
        expect(lengths).toEqual(lengths.toSorted());
        const least = sumOf(exactTree(points, distance, minSamples).lengths);
        expect(sumOf(lengths)).toBeGreaterThanOrEqual(least * (1 - 1e-12));
        expect(sumOf(lengths)).toBeLessThanOrEqual(least * 1.05);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it('finds a gap that is shorter than the way by a stray row', () => {
    const line = (first) => Array.from({ length: 30 }, (_, i) => [first + i / 100, 0]);
    const points = toPoints([...line(0), ...line(1.29), [0.79, 3]]);
    const { lengths } = graphSpanningTree(points, { neighbours: 5, distance: 'euclidean', seed: 1 });
    expect(lengths.at(-2)).toBeCloseTo(1, 9);
  });

  it('bridges two long curves near their narrowest gap, of 100', () => {
    const curve = (side) => Array.from({ length: 2000 }, (_, i) => [i, side * (50 + (i - 700) ** 2 / 1e4)]);
    const options = { neighbours: 10, distance: 'euclidean', seed: 1 };
    expect(graphSpanningTree(toPoints([...curve(1), ...curve(-1)]), options).lengths.at(-1)).toBeLessThan(
      100.5,
    );
  });
});
