import { createRandom, toRows } from '@clusterlens/core';
import { impute, logTails, pcaTransform, pickColumns, tfIdf } from '@clusterlens/transforms';
import { describe, expect, it } from 'vitest';

const draw = (count, make) => Array.from({ length: count }, (_, at) => make(at));

describe('logTails', () => {
  const random = createRandom(1);
  const logs = draw(2000, () => 1.5 * random.normal());
  const rows = logs.map((log, at) => [
    Math.exp(log),
    random.normal(),
    -Math.log(random.next()),
    random.normal() + (at < 100 ? 30 : 0),
  ]);

  it('changes a log-normal column, and no normal, exponential or grouped one', () => {
    const { points, state } = logTails(rows);
    expect(state.columns.map(Boolean)).toEqual([true, false, false, false]);
    const steps = toRows(points)
      .map(([value], at) => value - logs[at])
      .sort((a, b) => a - b);
    expect(steps[1800] - steps[200]).toBeLessThan(0.15);
  });

  it('changes an exponential column too, beside two log-normal ones', () => {
    const { state } = logTails(rows.map((row) => [...row, row[0] ** 0.9]));
    expect(state.columns.map(Boolean)).toEqual([true, false, true, false, true]);
  });

  it('ignores shifts and units', () => {
    const moved = logTails(rows.map(([amount]) => [1e3 * amount + 1e6]));
    for (const [at, [value]] of toRows(logTails(rows).points).entries())
      expect(moved.points.data[at]).toBeCloseTo(value, 5);
  });
});

describe('impute', () => {
  const table = draw(100, (at) => ({ x: (at % 2) * 10 + at / 100, y: (at % 2) * 50 + at / 100 }));

  it('fills a cell from the rows that are like its own', () => {
    const { apply } = impute(table, { from: 'similar' });
    const filled = toRows(
      apply([
        { x: 0.5, y: null },
        { x: 10.5, y: null },
      ]),
    );
    expect(filled.map(([, y]) => Math.floor(y))).toEqual([0, 50]);
  });

  it('replaces one wild cell and a repeated code, but no far group', () => {
    const wildRows = (values) => {
      const rows = draw(400, (at) => ({ x: values[at] ?? at / 400 }));
      return toRows(impute(rows, { wild: true }).points).filter(([x], at) => x !== rows[at].x).length;
    };
    expect(wildRows([-500])).toBe(1);
    expect(wildRows(draw(6, () => 9999))).toBe(6);
    expect(wildRows(draw(6, (at) => 100 + at))).toBe(0);
  });
});

it('half-whitening takes the root of each variance', () => {
  // The two columns are uncorrelated, with variances 16 and 1.
  const rows = [
    [4, 1],
    [4, -1],
    [-4, 1],
    [-4, -1],
    [0, 0],
  ];
  const [first] = toRows(pcaTransform(rows, { halfWhiten: true }).points);
  expect(first.map((value) => Number(Math.abs(value).toFixed(9)))).toEqual([2, 1]);
});

it('pickColumns refuses a place that the rows lack', () => {
  expect(toRows(pickColumns([[1, 2, 3]], { places: [2, 0] }).points)).toEqual([[3, 1]]);
  expect(() => pickColumns([[1, 2]], { places: [2] })).toThrow(/from 0 to 1/);
});

it('tfIdf joins the forms of a word by their first letters', () => {
  const { state } = tfIdf(['the payment failed', 'the payments failing'], {
    stemLength: 4,
    stopWords: 'english',
  });
  expect(state.terms).toEqual(['fail', 'paym']);
});
