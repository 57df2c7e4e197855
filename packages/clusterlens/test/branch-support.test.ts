import {
  branchSupport,
  createRandom,
  dendrogramPlot,
  hierarchical,
  kmeans,
  pairwiseDistances,
  precomputed,
  treeSupport,
} from 'clusterlens';
import { describe, expect, it } from 'vitest';
import { branchFinder } from '../../stability/src/support/branch-finder';
import { multiscaleFit } from '../../stability/src/support/multiscale-fit';
import pvclust from './files/pvclust.json';

const method = { linkage: 'average', distance: 'correlation' } as const;

describe(`against pvclust ${pvclust.version}`, () => {
  it('gives its probabilities from its counts', () => {
    for (const [merge, counts] of pvclust.counts.entries()) {
      const fit = multiscaleFit(
        counts.map((count) => count / pvclust.resamples),
        pvclust.scales,
        pvclust.resamples,
      );
      expect(fit.unbiased).toBeCloseTo(pvclust.au[merge], 9);
      expect(fit.bootstrap).toBeCloseTo(pvclust.bp[merge], 9);
      expect(fit.standardError).toBeCloseTo(pvclust.se[merge], 9);
    }
  });

  it('gives its tree, and its probabilities within the error of resampling', async () => {
    const support = await branchSupport(pvclust.rows, { ...method, resamples: 500, threads: 1 });
    expect(support.scales).toEqual(pvclust.scales);
    for (const [merge, height] of pvclust.heights.entries()) {
      expect(support.tree.heights[merge]).toBeCloseTo(height, 9);
      expect(Math.abs(support.bootstrap[merge] - pvclust.bp[merge])).toBeLessThan(0.025);
      const error = Math.hypot(support.standardErrors[merge], pvclust.se[merge]);
      expect(Math.abs(support.unbiased[merge] - pvclust.au[merge])).toBeLessThanOrEqual(3.5 * error);
    }
    const written = dendrogramPlot(support.tree, { support }).layer[5].data.values.map(({ text }) =>
      Number(text),
    );
    expect(written.sort()).toEqual(
      support.unbiased
        .slice(0, -1)
        .map((p) => Math.floor(100 * p))
        .sort(),
    );
  });
});

it('finds the branches that two trees share, as comparing their sets of rows does', () => {
  const random = createRandom(2);
  const setsOf = ({ merges }) => {
    const sets = Array.from({ length: merges.length + 1 }, (_, row) => [row]);
    for (const [a, b] of merges) sets.push([...sets[a], ...sets[b]].sort());
    return sets.slice(merges.length + 1).map(String);
  };
  for (let trial = 0; trial < 20; trial++) {
    const [a, b] = [0, 1].map(
      () => hierarchical(Array.from({ length: 15 }, (_, i) => [i + 2 * random.normal()])).tree,
    );
    const shared = setsOf(a).flatMap((set, merge) => (setsOf(b).includes(set) ? merge : []));
    expect(branchFinder(a)(b).sort((x, y) => x - y)).toEqual(shared);
  }
});

it('gives the same bits on two threads', async () => {
  const run = async (threads) => ({
    ...(await branchSupport(pvclust.rows, { resamples: 20, threads })),
    threadsUsed: 0,
  });
  expect(await run(2)).toEqual(await run(1));
});

it('copes with counts that are mostly zero, under correlation', async () => {
  const counts = [0, 1, 2, 3].map((row) => Array.from({ length: 12 }, (_, j) => Number(j % 4 === row)));
  expect((await branchSupport(counts, { ...method, resamples: 20 })).unbiased.at(-1)).toBe(1);
});

it('refuses what has no columns to resample, and an algorithm with no tree', async () => {
  await expect(
    branchSupport([
      [1, 2],
      [3, 5],
      [0, 1],
    ]),
  ).rejects.toThrow('branchSupport: got 2 columns');
  await expect(branchSupport(precomputed(pairwiseDistances(pvclust.rows)))).rejects.toThrow(
    'no columns to resample',
  );
  await expect(treeSupport(pvclust.rows, { algorithm: kmeans })).rejects.toThrow('kmeans builds no tree');
});
