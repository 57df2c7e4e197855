import { defineDistance, InputError } from '@clusterlens/core';
import { checkDistance } from '@clusterlens/core/testing';
import { expect, it } from 'vitest';
import { euclidean } from '#fixtures';

const distance = (parts) =>
  defineDistance({ id: 'mine', title: 'Mine', between: (a, b) => euclidean([...a], [...b]), ...parts });
const refusing = (isBad) => (a, b) => {
  if (isBad(a) || isBad(b)) throw new InputError('mine: no');
  return euclidean([...a], [...b]);
};

it.each([
  ['one-way distances', { between: (a, b) => Math.max(0, a[0] - b[0]) }, /both must agree/],
  ['a similarity', { between: (a, b) => 1 / (1 + Math.abs(a[0] - b[0])) }, /not a similarity/],
  ['a row sorted in place', { between: (a, b) => Math.abs(a.sort()[0] - b.sort()[0]) }, /Change neither row/],
  [
    '0/0',
    { between: (a, b) => Math.abs(a[0] - b[0]) / (a[0] + a.at(-1) + b[0] + b.at(-1)) },
    /a row of zeros: It gave NaN/,
  ],
  ['pairs that disagree', { pairs: () => () => 1 }, /pairs must agree/],
  [
    'a wrong form',
    { euclideanForm: { rows: (points) => points, distance: (length) => 2 * length } },
    /euclideanForm must agree/,
  ],
  ['a false angular', { angular: true }, /remove angular/],
  [
    'a false scalable',
    { scalable: true, between: refusing((row) => row.some((x) => x < 0)) },
    /values below 0/,
  ],
])('finds %s', async (_, parts, message) => {
  await expect(checkDistance(distance(parts))).rejects.toThrow(message);
});

it('runs on the data that it is given, for a distance that takes no other', async () => {
  const picky = distance({ between: refusing((row) => row.length !== 6) });
  await expect(checkDistance(picky)).rejects.toThrow('as { data }');
  await expect(
    checkDistance(picky, {
      data: [
        [1, 2, 3, 4, 5, 6],
        [6, 5, 4, 3, 2, 1],
      ],
    }),
  ).resolves.toBeUndefined();
});
