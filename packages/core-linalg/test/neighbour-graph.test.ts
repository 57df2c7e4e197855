import { createRandom, indicesBelow, takeRows, withSharedWork } from '@clusterlens/core';
import {
  findNeighbourGraph,
  nearestNeighbours,
  neighbourGraph,
  queryNeighbours,
} from '@clusterlens/core-linalg';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

const CELLS = {
  normal: (random) => random.normal(),
  fading: (random, _, column) => random.normal() / (1 + column),
  binary: (random, _, column) => (column ? random.integer(2) : 2),
  tenths: (random, _, column) => (column ? random.integer(3) / 10 : 1),
  copies: (_, row, column) => Math.sin((1 + (row % 5)) * (column + 1)),
  offset: (random) => 1e6 + random.normal(),
  outlier: (random, row) => random.normal() * (row === 1 ? 1e9 : 1),
  specks: (random, row, column) =>
    Math.sin((1 + (row % 3)) * (column + 1)) + (1e-5 * random.normal()) / (1 + column),
};

function scene({ rows, columns, kind = 'normal', type = Float64Array, seed = 1 }) {
  const random = createRandom(seed);
  const cell = (_, at) => CELLS[kind](random, Math.floor(at / columns), at % columns);
  return { data: new type(rows * columns).map(cell), rows, columns };
}

const inFloat64 = (points) => takeRows(points, indicesBelow(points.rows));

/** Of the true neighbours of some rows, the share that the graph has. It also checks their distances. */
function recallOf(graph, points, distance) {
  const { neighbours } = graph;
  const probes = createRandom(7).sample(points.rows, 150);
  const truth = nearestNeighbours(inFloat64(points), neighbours + 1, distance, {
    queries: takeRows(points, probes),
  });
  let found = 0;
  for (const [probe, row] of probes.entries()) {
    const listed = graph.rows.subarray(row * neighbours, (row + 1) * neighbours);
    expect(new Set([row, ...listed]).size).toBe(neighbours + 1);
    const { distances } = nearestNeighbours(takeRows(points, listed), neighbours, distance, {
      queries: takeRows(points, [row]),
    });
    expect(graph.distances.subarray(row * neighbours, (row + 1) * neighbours)).toEqual(distances);
    found += distances.filter((value) => value <= truth.distances[(probe + 1) * (neighbours + 1) - 1]).length;
  }
  return found / probes.length / neighbours;
}

const scenes = fc.record({
  rows: fc.integer({ min: 250, max: 400 }),
  columns: fc.integer({ min: 17, max: 70 }),
  kind: fc.constantFrom(...Object.keys(CELLS)),
  type: fc.constantFrom(Float32Array, Float64Array),
  distance: fc.constantFrom('euclidean', 'squaredEuclidean', 'cosine', 'correlation', 'manhattan'),
  neighbours: fc.integer({ min: 1, max: 30 }),
  seed: fc.nat(),
});

describe('neighbourGraph', () => {
  it('equals the plain search on small data, bit for bit, whatever the ties and scales', () => {
    fc.assert(
      fc.property(scenes, ({ distance, neighbours, ...shape }) => {
        const points = scene(shape);
        const { rows, distances } = neighbourGraph(points, { neighbours, distance });
        const plain = nearestNeighbours(inFloat64(points), neighbours, distance);
        expect(`${rows} ${distances}`).toBe(`${plain.rows} ${plain.distances}`);
      }),
      { seed: 1, numRuns: 80 },
    );
  });

  const manhattan = (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) + Math.abs(a[2] - b[2]);
  it.each([
    ['no groups', { rows: 34_000, columns: 64, kind: 'fading', type: Float32Array }, 'cosine'],
    ['groups too tight for 16 bits', { rows: 22_000, columns: 128, kind: 'specks' }, 'euclidean'],
    ['too many directions for a descent', { rows: 13_000, columns: 40 }, 'manhattan'],
    ['a function', { rows: 8000, columns: 3 }, manhattan],
  ])('finds 19 in 20 neighbours in large data with %s', (_, shape, distance) => {
    const points = scene(shape);
    expect(recallOf(neighbourGraph(points, { distance }), points, distance)).toBeGreaterThan(0.95);
  });

  it('links each of few rows to all the others, unless more were asked for', () => {
    expect([...neighbourGraph([[0], [1], [5]]).rows]).toEqual([1, 2, 0, 2, 1, 0]);
    expect(() => neighbourGraph([[0], [1], [5]], { neighbours: 3 })).toThrow(/only 2 others/);
  });

  it('names a row that has no direction', () => {
    const points = scene({ rows: 300, columns: 20, type: Float32Array });
    points.data.fill(0, 20 * 123, 20 * 124);
    expect(() => neighbourGraph(points, { distance: 'cosine' })).toThrow(/row 124\b.* all zeros/);
  });

  it('is computed once for the plugins of a call', () => {
    const points = withSharedWork(scene({ rows: 30, columns: 2 }));
    const options = { neighbours: 5, distance: 'euclidean', seed: 1 };
    expect(findNeighbourGraph(points, options)).toBe(findNeighbourGraph(points, { ...options }));
  });
});

describe('queryNeighbours', () => {
  it('equals the plain search, bit for bit', () => {
    fc.assert(
      fc.property(scenes, ({ distance, neighbours, ...shape }) => {
        const [points, queries] = [scene(shape), scene({ ...shape, rows: 241, type: Float32Array, seed: 0 })];
        const { rows, distances } = queryNeighbours(points, queries, { neighbours, distance });
        const plain = nearestNeighbours(inFloat64(points), neighbours, distance, {
          queries: inFloat64(queries),
        });
        expect(`${rows} ${distances}`).toBe(`${plain.rows} ${plain.distances}`);
      }),
      { seed: 2, numRuns: 40 },
    );
  });
});
