import { distanceNames, InputError, TooLargeError, takeRows, toPoints, toRows } from '@clusterlens/core';
import {
  crossDistances,
  fitGower,
  gower,
  nearestRows,
  pairwiseDistances,
  precomputed,
  withDistances,
} from '@clusterlens/core-linalg';
import { describe, expect, it } from 'vitest';
import { blobs, euclidean, expectClose, plainCondensed, plainDistances, reference } from '#fixtures';

describe.each(distanceNames)('%s distance', (distance) => {
  const plain = plainDistances[distance];

  it.each([
    [2, 3],
    [9, 5],
    [33, 17],
  ])('matches its definition on %i x %i', (rows, columns) => {
    const { data } = blobs({ rows, columns });
    expectClose(pairwiseDistances(data, { distance }), plainCondensed(data, plain));
  });

  it('finds the nearest of many wide rows, the first of equal ones', () => {
    const [a, b] = [100, 150].map((rows) => blobs({ rows, columns: 100, seed: rows }).data);
    const expected = a.map((x) => b.map((y) => plain(x, y)));
    const { rows, distances } = nearestRows(toPoints(a), toPoints([...b, ...b]), distance);
    expect([...rows]).toEqual(expected.map((row) => row.indexOf(Math.min(...row))));
    expectClose(
      distances,
      expected.map((row) => Math.min(...row)),
    );
  });

  it('measures between two sets, and finds the nearest row', () => {
    const [a, b] = [19, 270].map((rows) => blobs({ rows, columns: 4, seed: rows }).data);
    const expected = a.map((x) => b.map((y) => plain(x, y)));
    expectClose(toRows(crossDistances(a, b, { distance })), expected);
    const { rows } = nearestRows(toPoints(a), toPoints(b), distance);
    expect([...rows]).toEqual(expected.map((row) => row.indexOf(Math.min(...row))));
  });
});

describe('distances', () => {
  const { data } = blobs({ rows: 300 });

  it('fill the triangle across strips', () => {
    const expected = plainCondensed(data, euclidean);
    expect(pairwiseDistances(data).every((value, at) => Math.abs(value - expected[at]) < 1e-12)).toBe(true);
  });

  it('come row by row in any order', () => {
    withDistances(toPoints(data), 'euclidean', (distances) => {
      for (const i of [5, 6, 7, 7, 2, 298, 299, 0])
        expectClose(distances.row(i)[40], euclidean(data[i], data[40]));
    });
  });

  it("may be the user's own function, whose values are checked", () => {
    const few = data.slice(0, 9);
    expectClose(pairwiseDistances(few, { distance: euclidean }), plainCondensed(few, euclidean));
    expect(() => pairwiseDistances(few, { distance: () => Number.NaN })).toThrow(/NaN for rows 1 and 2/);
  });

  it('refuse rows that cannot be compared, and a distance that does not exist', () => {
    expect(() => crossDistances([[1, 2]], [[1]])).toThrow(/2 numeric columns, the other 1/);
    expect(() => crossDistances(gower([[1], [2]]), [[5]])).toThrow(/gower/);
    expect(() => crossDistances(precomputed([1, 9, 9]), precomputed([9, 9, 1]))).toThrow(/two matrices/);
    expect(() => nearestRows(toPoints(data), toPoints(data), 'euclidian')).toThrow(InputError);
  });

  it('refuse a row without a direction', () => {
    expect(() =>
      pairwiseDistances(
        [
          [1, 2],
          [0, 0],
        ],
        { distance: 'cosine' },
      ),
    ).toThrow(/row 2 .* all zeros/);
    expect(() =>
      pairwiseDistances(
        [
          [0.1, 0.1, 0.1],
          [1, 2, 3],
        ],
        { distance: 'correlation' },
      ),
    ).toThrow(/row 1 .* constant/);
  });

  it('refuse a matrix that cannot fit, naming its size', () => {
    const tall = { data: new Float64Array(200_000), rows: 200_000, columns: 1 };
    expect(() => pairwiseDistances(tall)).toThrow(TooLargeError);
    expect(() => pairwiseDistances(tall)).toThrow(/160 GB/);
  });
});

describe('precomputed', () => {
  it('reads square and condensed forms alike, and can be resampled', () => {
    const square = precomputed([
      [0, 1, 2],
      [1, 0, 3],
      [2, 3, 0],
    ]);
    expect(square).toEqual(precomputed([1, 2, 3]));
    expect([...pairwiseDistances(takeRows(square, [2, 2, 1]))]).toEqual([0, 3, 3]);
  });

  it.each([
    [
      [
        [0, 1],
        [2, 0],
      ],
      /symmetric/,
    ],
    [
      [
        [1, 0.5],
        [0.5, 1],
      ],
      /not similarities/,
    ],
    [
      [
        [0, 1, 2],
        [1, 0, 3],
      ],
      /square/,
    ],
    [[1, 2], /n\(n − 1\)\/2/],
    [[1, -2, 3], /rows 1 and 3/],
  ])('refuses %j', (input, message) => {
    expect(() => precomputed(input)).toThrow(message);
  });
});

describe('gower', () => {
  const { table, gower: daisy } = reference('linalg');

  it("matches R's daisy on numbers, categories, missing cells and a constant column", () => {
    expectClose(pairwiseDistances(gower(table)), daisy);
    expectClose(pairwiseDistances(gower(table.map(Object.values))), daisy);
  });

  it('measures new rows on the ranges of the old, and counts an unseen category as different', () => {
    const old = [
      { x: 0, kind: 'a' },
      { x: 10, kind: 'b' },
    ];
    expect([...crossDistances(gower([{ kind: 'c', x: 5 }], fitGower(old)), gower(old)).data]).toEqual([
      0.75, 0.75,
    ]);
  });

  it('refuses repeated names and columns of unequal length', () => {
    const a = { name: 'a', values: [1, 2, 3] };
    expect(() => gower({ columns: [a, a] })).toThrow(/two columns are named "a"/);
    expect(() => gower({ columns: [a, { name: 'b', values: [1] }] })).toThrow(/"b" has 1 cells/);
  });

  it('refuses rows that share no column, and a word among numbers', () => {
    expect(() =>
      gower([
        [1, null],
        [null, 2],
      ]),
    ).toThrow(/rows 1 and 2/);
    expect(() => gower([{ x: 1 }, { x: 'many' }])).toThrow(InputError);
  });
});
