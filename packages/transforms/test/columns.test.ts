import { createRandom, createRegistry, toRows } from '@clusterlens/core';
import { logTransform, oneHot, rankTransform, transforms, yeoJohnson } from '@clusterlens/transforms';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expectClose, reference } from '#fixtures';

const peers = reference('distances-and-transforms');
const column = (values) => values.map((value) => [value]);

it.each(peers.transforms)('$id with $options equals its peer', ({ id, options, ...expected }) => {
  const { points, apply } = createRegistry(transforms).get(id)(peers.rows, options);
  const tolerance = id === 'yeoJohnson' ? 1e-4 : 1e-9;
  expectClose(toRows(points), expected.fitted, tolerance);
  if (expected.new) expectClose(toRows(apply(peers.newRows)), expected.new, tolerance);
});

describe.each([logTransform, yeoJohnson, rankTransform].map((transform) => [transform.id, transform]))(
  '%s',
  (_, transform) => {
    it('stays finite and keeps the order, for any values and far beyond them', () => {
      const value = fc.oneof(
        fc.integer({ min: -3, max: 3 }),
        fc
          .tuple(fc.integer({ min: -999, max: 999 }), fc.integer({ min: -50, max: 100 }))
          .map(([digits, exponent]) => digits * 10 ** exponent),
      );
      const holds = (fitted, fresh) => {
        const { data } = transform(fitted.map((x) => [x, 1])).apply(
          fresh.sort((a, b) => a - b).map((x) => [x, 1]),
        );
        const mapped = data.filter((_, at) => at % 2 === 0);
        return mapped.every((y, i) => Number.isFinite(y) && !(y < mapped[i - 1] - 1e-9 * Math.abs(y)));
      };
      const values = fc.array(value, { minLength: 1 });
      fc.assert(fc.property(values, values, holds), { seed: 1, numRuns: 300 });
    });
  },
);

it('takes log1p of counts, and the same logarithm of measurements in any unit', () => {
  expectClose(logTransform(column([0, 9, 99])).points.data, [0, Math.log(10), Math.log(100)]);
  const inUnit = (unit) => [...logTransform(column([0, 0.5, 7.25, -300].map((x) => x * unit))).points.data];
  expectClose(inUnit(1e-9), inUnit(1));
});

it('keeps the digits of a column far from 0 under Yeo–Johnson', () => {
  const { data } = yeoJohnson(column([-1, 0, 1].map((x) => 1.7e12 + x))).points;
  expectClose(data, [-Math.sqrt(1.5), 0, Math.sqrt(1.5)]);
});

it('ranks many rows to within a sampling error, and new values between the fitted ones', () => {
  const random = createRandom(1);
  const values = Array.from({ length: 20_000 }, () => random.next());
  const { data } = rankTransform(column(values.map((u) => Math.exp(9 * u)))).points;
  expect(Math.max(...values.map((u, i) => Math.abs(data[i] - u)))).toBeLessThan(0.025);
  expect([...rankTransform(column([0, 10])).apply(column([-5, 5, 50])).data]).toEqual([0.25, 0.5, 0.75]);
});

describe('oneHot', () => {
  it('equals scikit-learn, also on missing and new categories', () => {
    const { points, apply } = oneHot(peers.oneHot.rows);
    expect(toRows(points)).toEqual(peers.oneHot.fitted);
    expect(toRows(apply(peers.oneHot.newRows))).toEqual(peers.oneHot.new);
  });

  it('passes numbers through, codes those it is told to, and pools rare categories', () => {
    const records = [10, 9, 10, 9, 3, 4].map((zone, age) => ({ age, zone }));
    const { state, apply } = oneHot(records, { categorical: ['zone'], maxLevels: 3 });
    expect(state.names).toEqual(['age', 'zone = 9', 'zone = 10', 'zone = (other)']);
    expect(
      toRows(
        apply([
          { zone: 10, age: 7 },
          { zone: 99, age: 8 },
        ]),
      ),
    ).toEqual([
      [7, 0, 1, 0],
      [8, 0, 0, 1],
    ]);
    expect(() => apply([{ zone: 9, age: null }])).toThrow('row 1 of "age" is missing');
  });
});
