import { NotDefinedError } from '@clusterlens/core';
import { pairwiseDistances, precomputed } from '@clusterlens/core-linalg';
import {
  silhouette,
  silhouetteByCluster,
  silhouetteSamples,
  simplifiedSilhouette,
} from '@clusterlens/intrinsic-metrics';
import { describe, expect, it } from 'vitest';
import { blobs, expectClose, pitfall, plainDistances, rowsOf, tutorial } from '#fixtures';

const mean = (values) => values.reduce((a, b) => a + b) / values.length;

function plainWidths(data, labels, distance) {
  return data.map((row, i) => {
    const to = (label) =>
      mean(data.filter((_, j) => j !== i && labels[j] === label).map((other) => distance(row, other)));
    const a = to(labels[i]);
    const b = Math.min(...[...new Set(labels)].filter((label) => label !== labels[i]).map(to));
    return (b - a) / Math.max(a, b);
  });
}

describe.each(Object.keys(plainDistances))('under %s', (distance) => {
  // Enough columns to make several blocks.
  const { data, labels } = blobs({
    rows: 70,
    columns: distance === 'correlation' ? 5 : 1100,
    k: 4,
    separation: 0.4,
  });

  it('equals the plain formula', () => {
    expectClose(
      silhouetteSamples(data, labels, { distance }),
      plainWidths(data, labels, plainDistances[distance]),
    );
  });

  it('counts a whole weight as copies of the row', () => {
    const weights = data.map((_, row) => row % 3);
    const repeat = (values) => Array.from(values).flatMap((value, row) => Array(weights[row]).fill(value));
    expectClose(
      silhouette(data, labels, { distance, weights }),
      silhouette(repeat(data), repeat(labels), { distance }),
    );
  });
});

it('loses no digits to nearly parallel rows', () => {
  const angles = [0, 1e-7, 1e-6, 1.1e-6];
  const rows = angles.map((angle) => [Math.cos(angle), Math.sin(angle)]);
  const expected = plainWidths(angles, [0, 0, 1, 1], (a, b) => 2 * Math.sin((a - b) / 2) ** 2);
  expectClose(silhouetteSamples(rows, [0, 0, 1, 1], { distance: 'cosine' }), expected);
});

it('scores 0 for rows that all point the same way', () => {
  const rows = [1, 3, 7, 11, 13, 17].map((length) => [0.1 * length, 0.7 * length]);
  expect(silhouette(rows, [0, 0, 0, 1, 1, 1], { distance: 'cosine' })).toBe(0);
});

it('names the row that has no direction', () => {
  const { data, labels } = blobs({ rows: 1500 });
  data[1400] = [0, 0];
  expect(() => silhouette(data, labels, { distance: 'cosine' })).toThrow(/row 1401/);
});

it('gives the values of R for the best partitions of iris', () => {
  const example = tutorial('irisSilhouette');
  const data = rowsOf(example);
  expectClose(
    example.labels.map((labels) => silhouette(data, labels)),
    example.silhouette,
  );
  expectClose(silhouette(precomputed(pairwiseDistances(data)), example.labels[0]), example.silhouette[0]);
});

it('scores a row that is alone, and equal rows, 0', () => {
  const { input, expected } = pitfall('silhouette-singleton');
  expectClose(silhouetteSamples(input.X, input.labels), expected.X);
  expectClose(silhouette(input.X, input.labels), expected.mean);
  expectClose(silhouetteSamples(input.X2, input.labels2), expected.X2);
});

it.each(['exclude', 'singletons', 'cluster'])('treats noise by the policy %s', (noise) => {
  const { input, expected } = pitfall('noise-label');
  expectClose(silhouette(input.X, input.labels, { noise }), expected[noise]);
});

it('reports each cluster under its own label, and leaves noise out', () => {
  const result = silhouetteByCluster([[0], [50], [2], [9]], ['a', -1, 'a', 'b']);
  const [first, second] = pitfall('silhouette-singleton').expected.X;
  expect(Array.from(result.labels)).toEqual([0, -1, 0, 1]);
  expectClose(result.widths, [first, Number.NaN, second, 0]);
  expect(result.clusters).toEqual([
    { label: 'a', size: 2, mean: expect.closeTo((first + second) / 2, 12) },
    { label: 'b', size: 1, mean: 0 },
  ]);
});

it('has no value for one cluster, or one per row', () => {
  expect(() => silhouetteSamples([[0], [1], [2]], [0, 0, 0])).toThrow(NotDefinedError);
  expect(() => silhouette([[0], [1], [2]], [0, 1, 2])).toThrow(/silhouette: needs 2 to n − 1 clusters/);
});

it('judges a sample that depends only on the seed', () => {
  const { data, labels } = blobs({ rows: 2000, separation: 3 });
  const sampled = (seed) => silhouette(data, labels, { sampleSize: 300, seed });
  expect(sampled(1)).toBe(sampled(1));
  expect(sampled(1)).not.toBe(sampled(2));
  expect(sampled(1)).toBeCloseTo(silhouette(data, labels), 1);
});

it('measures the simplified silhouette to centroids', () => {
  // The centroids are 1, 11 and 30.
  const expected = mean([10 / 11, 8 / 9, 8 / 9, 10 / 11, 0]);
  expectClose(simplifiedSilhouette([[0], [2], [10], [12], [30]], [0, 0, 1, 1, 2]), expected);
});

it('says who refuses one cluster', () => {
  expect(() => silhouetteSamples([[0], [1], [2]], [0, 0, 0])).toThrow(/^silhouette: needs 2/);
});
