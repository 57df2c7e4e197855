import { defineTransform } from '@clusterlens/core';
import { checkTransform } from '@clusterlens/core/testing';
import { expect, it } from 'vitest';

const mapped = (points, map) => ({ ...points, data: points.data.map(map) });
const transform = (parts) =>
  defineTransform({
    id: 'mine',
    title: 'Mine',
    fit: ({ data }) => ({ first: data[0] }),
    apply: ({ first }, points) => mapped(points, (value) => value - first),
    ...parts,
  });

it('passes a sound transform', async () => {
  await expect(checkTransform(transform())).resolves.toBeUndefined();
});

it.each([
  ['unseeded chance', { fit: () => ({ first: Math.random() }) }, /same seed/],
  [
    'rows changed in place',
    { apply: (_, points) => ({ ...points, data: points.data.fill(1) }) },
    /change a copy/,
  ],
  [
    'a view of the data in the state',
    { fit: ({ data }) => ({ first: 0, row: data.subarray(0, 2) }) },
    /Copy rows with slice/,
  ],
  [
    'learning in apply',
    { apply: (_, points) => mapped(points, (value) => value - points.data[0]) },
    /on its own/,
  ],
  ['a state that is not plain', { fit: () => ({ first: 0, seen: new Set() }) }, /a Set cannot be saved/],
  [
    'NaN beyond the fitted range',
    { apply: (_, points) => mapped(points, Math.log) },
    /gave rows that cannot be used/,
  ],
  ['a false sparse', { sparse: true }, /takes sparse rows/],
])('finds %s', async (_, parts, message) => {
  await expect(checkTransform(transform(parts))).rejects.toThrow(message);
});
