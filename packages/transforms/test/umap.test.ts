import { createRandom, takeRows, toPoints, toRows } from '@clusterlens/core';
import {
  crossDistances,
  fuzzyUnionGraph,
  nearestNeighbours,
  nearestRows,
  neighbourGraph,
  pairwiseDistances,
  precomputed,
  umapLayout,
} from '@clusterlens/core-linalg';
import { describe, expect, it } from 'vitest';
import { blobs, expectClose } from '#fixtures';
import { curveFor } from '../../core-linalg/src/umap/curve';
import { startOf } from '../../core-linalg/src/umap/start';
import { umap } from '../src';

const gap = (a, b) => Math.hypot(...a.map((value, j) => value - b[j]));

/** Venna & Kaski (2001), from its definition. */
function trustworthiness(rows, map, count = 5) {
  const near = nearestNeighbours(map, count, 'euclidean').rows;
  let penalty = 0;
  for (const [i, row] of rows.entries()) {
    const gaps = rows.map((other) => gap(row, other));
    for (const j of near.subarray(i * count, (i + 1) * count))
      penalty += Math.max(0, gaps.filter((value) => value < gaps[j]).length - count);
  }
  return 1 - (2 * penalty) / (rows.length * count * (2 * rows.length - 3 * count - 1));
}

const purity = (map, labels) =>
  nearestNeighbours(map, 1, 'euclidean').rows.filter((other, row) => labels[other] === labels[row]).length /
  map.rows;

describe('umap', () => {
  // umap-learn 0.5.12: find_ab_params(1, minDistance)
  it.for([
    [0, 1.932808, 0.790495],
    [0.1, 1.576943, 0.895061],
    [0.5, 0.58303, 1.334167],
    [1, 0.114976, 1.929237],
  ])('fits the curve of umap-learn for minDistance %d', ([minDistance, a, b]) => {
    expectClose(Object.values(curveFor(minDistance)), [a, b], 1e-4);
  });

  it('unrolls a sheet', () => {
    const random = createRandom();
    const rows = Array.from({ length: 600 }, () => {
      const angle = 4 + 8 * random.next();
      return [angle * Math.cos(angle), 10 * random.next(), angle * Math.sin(angle)];
    });
    expect(trustworthiness(rows, umap(rows).points)).toBeGreaterThan(0.99);
  });

  it.for([1, 2, 3, 10])('keeps separate groups apart in %i dimensions', (dimensions) => {
    const { data, labels } = blobs({ rows: 301, columns: 8, k: 5, separation: 20 });
    const { points } = umap(data, { dimensions });
    expect(points.columns).toBe(dimensions);
    expect(purity(points, labels)).toBeGreaterThan(0.97);
  });

  it('starts unlinked groups near those like them', () => {
    const random = createRandom();
    const rows = [0, 30, 1000, 1030].flatMap((x) => Array.from({ length: 40 }, () => [x + random.normal()]));
    const measure = (...sides) => crossDistances(...sides.map((side) => side.map((row) => rows[row])));
    const map = toRows(startOf(fuzzyUnionGraph(neighbourGraph(rows)), 2, random, measure));
    const between = (a, b) => gap(map[40 * a], map[40 * b]);
    expect(Math.max(between(0, 1), between(2, 3))).toBeLessThan(between(1, 2));
  });

  it('places new rows in their own group, each regardless of the others, and fitted rows where they are', () => {
    const { data, labels } = blobs({ rows: 300, columns: 5 });
    const rows = toRows(toPoints(data));
    const isNew = (_, row) => row % 7 === 0;
    const isOld = (_, row) => row % 7 !== 0;
    const { points, apply } = umap(rows.filter(isOld));
    const placed = apply(rows.filter(isNew));
    const old = labels.filter(isOld);
    expect(Array.from(nearestRows(placed, points, 'euclidean').rows, (row) => old[row])).toEqual([
      ...labels.filter(isNew),
    ]);
    expect(apply([rows[14]])).toEqual(takeRows(placed, [2]));
    expect(apply(rows.filter(isOld))).toEqual(points);
  });

  it('gives the same map for the same seed and distances, and another for another seed', () => {
    const { data } = blobs();
    const { points } = umap(data, { distance: 'manhattan' });
    expect(umap(precomputed(pairwiseDistances(data, { distance: 'manhattan' }))).points).toEqual(points);
    expect(umap(data, { distance: 'manhattan', seed: 2 }).points).not.toEqual(points);
  });

  it('places further rows of a precomputed matrix, whatever becomes of the map that it returned', () => {
    const all = precomputed(pairwiseDistances(blobs().data));
    const { points, apply } = umap(takeRows(all, [...new Array(80).keys()]));
    const map = structuredClone(points);
    points.data.fill(0);
    expect(
      nearestRows(apply(takeRows(all, [87, 88, 89])), map, 'euclidean').rows.map((row) => row % 3),
    ).toEqual(Int32Array.of(0, 1, 2));
  });

  it('lays out a graph that is already built, in any unit of weight, and refuses a broken one', () => {
    const { data } = blobs({ separation: 1 });
    const graph = fuzzyUnionGraph(neighbourGraph(data));
    const { points } = umap(data);
    expect(umapLayout(neighbourGraph(data))).toEqual(points);
    expect(umapLayout({ ...graph, weights: graph.weights.map((weight) => 1024 * weight) })).toEqual(points);
    expect(() => umapLayout({ ...graph, indices: graph.indices.map((node) => node + 1) })).toThrow(
      /no graph/,
    );
  });

  it.for([2, 40])('gives %i copies of a row one place, near the rows like it', (copies) => {
    const rows = Array.from({ length: 50 * copies }, (_, row) => [(row % 50) + (row % 50 < 25 ? 0 : 30)]);
    const map = toRows(umap(rows).points);
    expect(map).toEqual(map.map((_, row) => map[row % 50]));
    expect(trustworthiness(rows.slice(0, 50), toPoints(map.slice(0, 50)))).toBeGreaterThan(0.98);
  });

  it.for([1, 2, 3, 5, 40])('maps %i rows, equal or not', (rows) => {
    for (const step of [0, 1]) {
      const { points } = umap(Array.from({ length: rows }, (_, row) => [row * step, 1]));
      expect(points.data.filter((value) => Math.abs(value) < 100)).toHaveLength(2 * rows);
    }
  });
});
