import { dbscan, hierarchical, kmeans } from '@clusterlens/algorithms';
import { createRandom, defineAlgorithm, NotDefinedError } from '@clusterlens/core';
import { pairwiseDistances, precomputed } from '@clusterlens/core-linalg';
import { chooseK, gap, gapStatistic } from '@clusterlens/intrinsic-metrics';
import { describe, expect, it } from 'vitest';
import { blobs, expectClose, pitfall, reference, rowsOf } from '#fixtures';
import { gapPicks } from '../src/gap/rules';

const quick = { algorithm: hierarchical, kMax: 5, references: 10 };
const data = blobs({ rows: 60, columns: 3 }).data.map((row) => row.map((value) => Math.round(8 * value)));

describe.each(reference('seeds').cases.filter(({ id }) => id.startsWith('irisGap')))('$id', (example) => {
  it("agrees with R's clusGap within Monte Carlo error", async () => {
    const result = await gapStatistic(rowsOf(example), {
      algorithm: kmeans.with({ nStart: 25 }),
      power: example.dPower,
      reference: example.spaceH0 === 'original' ? 'uniform' : 'pca',
    });
    expectClose(
      result.logW.slice(0, 6).map((log) => log - Math.LN2),
      example.logW.slice(0, 6),
    );
    for (const [at, se] of example['SE.sim'].entries()) {
      // Each mean of 100 has an error of se / 10, so their difference has about se / 7.
      expect(Math.abs(result.expectedLogW[at] - Math.LN2 - example['E.logW'][at])).toBeLessThan((4 * se) / 7);
      expect(Math.abs(result.se[at] / se - 1)).toBeLessThan(0.35);
    }
  });

  it("reads R's curve as R does, by all five rules", () => {
    expect(gapPicks({ ks: example.k, gap: example.gap, se: example['SE.sim'] })).toEqual(example.picks);
  });
});

it('measures W with either power', async () => {
  const { input, expected } = pitfall('gap-d-power');
  const dispersions = async (power) =>
    (await gapStatistic(input.X, { ...quick, kMax: 3, power })).logW.map(Math.exp);
  expectClose(await dispersions(2), expected.withinSumOfSquares);
  expectClose(
    (await dispersions(1)).map((value) => value / 2),
    expected.clusGapPower1,
  );
});

it('finds three blobs, and one cluster in uniform data', async () => {
  const random = createRandom(2);
  expect((await gapStatistic(data, quick)).k).toBe(3);
  expect(
    (
      await gapStatistic(
        data.map(() => [random.next(), random.next()]),
        quick,
      )
    ).k,
  ).toBe(1);
});

it('finds directions under cosine', async () => {
  const rows = blobs({ columns: 8, separation: 4 }).data.map((row, i) => row.map((value) => value * (1 + i)));
  expect((await gapStatistic(rows, { ...quick, algorithm: kmeans.with({ distance: 'cosine' }) })).k).toBe(3);
});

it.each(['pca', 'uniform'])('ignores shifts and units with the %s box', async (reference) => {
  const gapOf = async (change) =>
    (
      await gapStatistic(
        data.map((row) => row.map(change)),
        { ...quick, reference },
      )
    ).gap;
  const plain = await gapOf((value) => value);
  expectClose(await gapOf((value) => value + 1.7e12), plain);
  expectClose(await gapOf((value) => value * 1e-9), plain);
});

it.each(['euclidean', 'cosine'])(
  'gives wide rows the same curve in their own few dimensions, under %s',
  async (distance) => {
    const data = blobs({ rows: 20, columns: 50 }).data;
    // An algorithm that names one distance may mind the columns, so its references are drawn in all of them.
    const inColumns = defineAlgorithm({
      id: 'inColumns',
      title: 'k-means',
      distances: [distance],
      fit: (points, { k }) => ({ labels: kmeans(points, { k, distance }).labels }),
    });
    const [few, all] = await Promise.all(
      [kmeans.with({ distance }), inColumns].map((algorithm) =>
        gapStatistic(data, { algorithm, kMax: 2, references: 3 }),
      ),
    );
    expectClose(few.expectedLogW, all.expectedLogW);
  },
);

it('counts a whole weight as copies of the row', async () => {
  const weights = data.map((_, row) => row % 4);
  const copies = data.flatMap((row, at) => Array(weights[at]).fill(row));
  const options = { ...quick, algorithm: kmeans, kMax: 3 };
  expectClose(
    (await gapStatistic(data, { ...options, weights })).gap,
    (await gapStatistic(copies, options)).gap,
  );
});

it('gives an infinite gap where clusters hold only equal rows, and none beyond', async () => {
  const result = await gapStatistic(pitfall('k-above-distinct').input.X, {
    algorithm: kmeans,
    kMax: 3,
    references: 10,
  });
  expect([result.k, ...result.gap.slice(1)]).toEqual([2, Infinity, null]);
  expect((await gapStatistic(Array(6).fill([1, 2]), { algorithm: kmeans, references: 3 })).k).toBe(1);
});

it('votes in chooseK with the same curve', async () => {
  const direct = await gapStatistic(data, { ...quick, rule: 'globalmax', seed: 4 });
  const metrics = [gap.with({ references: 10, rule: 'globalmax' })];
  const { k, scores } = await chooseK(data, { algorithm: hierarchical, kMax: 5, metrics, seed: 4 });
  expect([k, scores.gap]).toEqual([direct.k, direct.gap.slice(1)]);
});

it('refuses what it cannot simulate', async () => {
  await expect(gapStatistic(data, { algorithm: dbscan })).rejects.toThrow(/finds k itself/);
  await expect(gapStatistic(data, { ...quick, power: 3 })).rejects.toThrow(/power is 3/);
  await expect(gapStatistic(precomputed(pairwiseDistances(data)), quick)).rejects.toThrow(NotDefinedError);
});
