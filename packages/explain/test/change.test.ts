import { createRandom } from '@clusterlens/core';
import { compareClusterings, findDrift, summarizeColumns } from '@clusterlens/explain';
import { describe, expect, it } from 'vitest';

/** Two labellings from [before, after, rows] triples. */
const flows = (...triples) =>
  [0, 1].map((side) => triples.flatMap((triple) => Array(triple[2]).fill(triple[side]))) as [
    number[],
    number[],
  ];

describe('compareClusterings', () => {
  it.each([1, 2, 3])('undoes any renumbering, though some rows move (seed %i)', (seed) => {
    const random = createRandom(seed);
    const shuffled = random.sample(30, 30);
    const before = Array.from({ length: 3000 }, () => random.integer(30));
    const moved = before.map((label) => (random.next() < 0.1 ? random.integer(30) : label));
    const change = compareClusterings(
      before,
      moved.map((label) => shuffled[label]),
    );
    expect([...change.labels]).toEqual(moved);
    expect(change.clusters.every(({ status }) => status === 'kept')).toBe(true);
    expect(change.stayed).toBe(moved.filter((label, row) => label === before[row]).length / 3000);
  });

  it('tells a split and a merger, and gives the number to the larger part', () => {
    const { clusters, gone, moves } = compareClusterings(
      ...flows([0, 3, 60], [0, 0, 40], [1, 1, 30], [2, 1, 50]),
    );
    expect(clusters).toEqual([
      { label: 0, status: 'split', from: [0] },
      { label: 2, status: 'merged', from: [2, 1] },
      { label: 3, status: 'split', from: [0] },
    ]);
    expect(gone).toEqual([{ label: 1, into: [2] }]);
    expect(moves[2]).toEqual({ from: 0, to: 3, rows: 40 });
  });

  it('tells what is new and what has gone, and uses no number twice', () => {
    const [before, after] = flows([0, 0, 50], [1, 0, 1], [1, 1, 40], [-2, -2, 3]);
    const earlier = [0, 1].map((label) => ({ label, share: 0.5 }));
    const unusual = after.map((label) => label === 1);
    const { clusters, gone, labels } = compareClusterings(before, after, { earlier, unusual, nextLabel: 5 });
    expect(clusters).toEqual([
      { label: 0, status: 'kept', from: [0] },
      { label: 5, status: 'new', from: [] },
    ]);
    expect(gone).toEqual([{ label: 1, into: [] }]);
    expect([...new Set(labels)]).toEqual([0, 5, -2]);
  });

  it('refuses labels that are not cluster numbers, or not for the same rows', () => {
    expect(() => compareClusterings([0, 1], [0, 0.5])).toThrow(/whole numbers/);
    expect(() => compareClusterings([0, 1], [0])).toThrow(/1 labels for 2 rows/);
  });
});

describe('findDrift', () => {
  function month(seed, { growth = 1, online = 0.3 } = {}) {
    const random = createRandom(seed);
    return Array.from({ length: 1500 }, () => ({
      balance: growth * 1000 * Math.exp(random.normal()),
      visits: random.integer(3),
      channel: random.next() < online ? 'online' : 'shop',
    }));
  }
  const january = month(1);
  const baseline = JSON.parse(JSON.stringify(summarizeColumns(january)));

  it.each([2, 3, 4, 5])('finds none in another sample of the same (seed %i)', (seed) => {
    expect(findDrift(baseline, month(seed))).toEqual([]);
  });

  it('finds a number and a category that moved, and by how much', () => {
    // Normal curves one standard deviation apart differ by at most 2Φ(0.5) − 1 = 0.383.
    const [balance, channel] = findDrift(baseline, month(2, { growth: Math.E, online: 0.1 }));
    expect(balance).toMatchObject({ column: 'balance', shift: expect.closeTo(0.383, 1) });
    expect(balance.after / balance.before).toBeCloseTo(Math.E, 0);
    expect([channel.column, Math.abs(channel.shift)]).toEqual(['channel', expect.closeTo(0.2, 1)]);
  });

  it('sets fences that new rows keep within, also in many columns of rare counts', () => {
    const random = createRandom(6);
    const count = () => (random.next() < 0.02 ? Math.ceil(Math.exp(1.5 * random.normal())) : 0);
    const [earlier, later] = [0, 1].map(() =>
      Array.from({ length: 200 }, () => Array.from({ length: 1000 }, count)),
    );
    const summaries = summarizeColumns(earlier);
    const isOutside = (row) =>
      summaries.some((summary, j) => 'fences' in summary && row[j] > summary.fences[1]);
    expect(later.filter(isOutside).length).toBeLessThanOrEqual(2);
  });

  it('rests on no cell of the earlier data', () => {
    const { cuts, median, fences } = baseline[0];
    expect(january.filter(({ balance }) => [...cuts, median, ...fences].includes(balance))).toEqual([]);
  });
});
