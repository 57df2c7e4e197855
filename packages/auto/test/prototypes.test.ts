import { cellsOf, createRandom, takeRows, toPoints, toRows } from '@clusterlens/core';
import { gower, nearestRows, pairwiseDistances, precomputed } from '@clusterlens/core-linalg';
import { describe, expect, it } from 'vitest';
import { fitPrototypes } from '../src/model/prototypes';

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const shareRight = (labels, truth) =>
  labels.filter((label, row) => label === truth[row]).length / truth.length;

const spirals = (random) => (group) => {
  const angle = 1 + 12 * Math.sqrt(random.next());
  return [Math.cos, Math.sin].map((wave) => angle * wave(angle + Math.PI * group) + 0.2 * random.normal());
};
const blobs = (k, columns, apart) => (random) => {
  const centres = times(k, () => times(columns, () => apart * random.normal()));
  return (group) => centres[group].map((value) => value + random.normal());
};
/** Two halves of one cloud, cut along a wave. */
const wavyHalves = (random) => (group) => {
  const x = 3 * random.normal();
  return [x, Math.sin(2 * x) + (group ? 1 : -1) * Math.abs(random.normal())];
};
const flags = (random) => {
  const patterns = times(4, () => times(24, () => random.next() < 0.5));
  return (group) => patterns[group].map((flag) => Number(flag !== random.next() < 0.1));
};
const records = (random) => (group) => ({
  size: random.next() < 0.1 ? null : 5 * (group % 2) + random.normal(),
  age: 5 * (group % 2) + random.normal(),
  kind: 'abc'[group],
});
const differing = (a, b) => a.filter((value, j) => value !== b[j]).length;

describe.each([
  ['spirals', { rows: 1000, k: 2, drawer: spirals }],
  ['spirals, by Manhattan distance', { rows: 1000, k: 2, drawer: spirals, distance: 'manhattan' }],
  ['clusters that touch', { rows: 1500, k: 2, drawer: wavyHalves, fitted: 0.99, fresh: 0.93 }],
  ['40 clusters of 10 rows in 1,000 columns', { rows: 400, k: 40, drawer: blobs(40, 1000, 0.4) }],
  ['150 directions', { rows: 3000, k: 150, drawer: blobs(150, 64, 1.5), distance: 'cosine' }],
  ['flags, by a count of differences', { rows: 200, k: 4, drawer: flags, distance: differing, fresh: 0.97 }],
  ["records, by Gower's distance", { rows: 150, k: 3, drawer: records, code: gower }],
])('the prototypes of %s', (_, { rows, k, drawer, distance = 'euclidean', code = toPoints, ...least }) => {
  const random = createRandom(1);
  const truth = Int32Array.from(times(rows, (row) => row % k));
  const all = code([...truth, ...truth].map(drawer(random)));
  const [points, fresh] = [0, rows].map((first) =>
    takeRows(
      all,
      times(rows, (row) => first + row),
    ),
  );
  const { prototypes, clusters, labels } = fitPrototypes(points, truth, { distance, random });
  const predict = (some) => nearestRows(some, prototypes, distance).rows.map((at) => clusters[at]);

  it('give the fitted rows their labels, and nearly all new rows', () => {
    expect(predict(points)).toEqual(labels);
    expect(shareRight(labels, truth)).toBeGreaterThanOrEqual(least.fitted ?? 1);
    expect(shareRight(predict(fresh), truth)).toBeGreaterThanOrEqual(least.fresh ?? 0.995);
  });

  it('are far fewer than the rows, and none is a row unless several rows share it', () => {
    expect(prototypes.rows).toBeLessThan(rows / 3);
    const cells = toRows(cellsOf(points)).map(String);
    const copies = toRows(cellsOf(prototypes)).map(
      (row) => cells.filter((other) => other === String(row)).length,
    );
    expect(copies.filter((count) => count === 1 || count === 2)).toEqual([]);
  });
});

describe('fitPrototypes', () => {
  const options = { distance: 'euclidean', random: createRandom(1) };
  const fit = (rows, labels, more) =>
    fitPrototypes(toPoints(rows), Int32Array.from(labels), { ...options, ...more });

  it.each([
    ['evenly spaced rows', [0, 1, 2, 10, 11, 12], [0, 0, 0, 1, 1, 1]],
    ['clusters of one and two rows', [0, 1, 100, 101, 300], [0, 1, 2, 2, 3]],
    ['repeated rows', [0, 0, 0, 1, 1, 1, 7, 7, 7, 9, 9, 9], times(12, (row) => Number(row > 5))],
  ])('keeps every cluster of %s, and no row', (_, values, truth) => {
    const { prototypes, labels } = fit(
      values.map((value) => [value]),
      truth,
    );
    expect([...labels]).toEqual(truth);
    expect(prototypes.data.filter((value) => values.includes(value))).toHaveLength(0);
  });

  it('mends with rows what averages cannot, only if it may', () => {
    const [rows, stripes] = [times(40, (row) => [row]), times(40, (row) => row % 2)];
    expect(fit(rows, stripes).holdsRows).toBe(false);
    expect(fit(rows, stripes, { mayHoldRows: true })).toMatchObject({
      holdsRows: true,
      labels: Int32Array.from(stripes),
    });
  });

  it('takes the numbers of rows under precomputed distances', () => {
    const truth = Int32Array.of(0, 0, 1, 1, 0);
    const distances = precomputed(pairwiseDistances([[0], [1], [5], [6], [9]]));
    expect(fitPrototypes(distances, truth, options).labels).toEqual(truth);
  });
});
