import { clusterMembers, clusterSizes, encodeLabels } from '@clusterlens/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';

it('numbers any labels by first appearance, and keeps noise', () => {
  const label = fc.constantFrom<number | string | boolean>(
    -1,
    0,
    1,
    2,
    7,
    0.5,
    -3,
    2 ** 32,
    '1',
    '-1',
    '__proto__',
    true,
  );
  const property = fc.property(fc.array(label, { minLength: 1, maxLength: 30 }), (input) => {
    const names = [...new Set(input)].filter((name) => name !== -1);
    const labels = Int32Array.from(input, (name) => names.indexOf(name));
    expect(encodeLabels(input)).toEqual({ labels, names, k: names.length });
  });
  fc.assert(property, { seed: 1 });
});

it('can treat -1 as a label like any other', () => {
  expect([...encodeLabels([-1, 4, -1], 'compare', false).labels]).toEqual([0, 1, 0]);
});

it('names the label that it refuses', () => {
  expect(() => encodeLabels([0, Number.NaN], 'score')).toThrow('score: label 2 is NaN');
});

it('leaves noise out of sizes and members', () => {
  const labels = Int32Array.of(0, -1, 1, 0);
  expect(clusterSizes(labels, 2)).toEqual([2, 1]);
  expect(clusterSizes(labels, 2, Float64Array.of(0.5, 9, 2, 1))).toEqual([1.5, 2]);
  expect(clusterMembers(labels, 2)).toEqual([[0, 3], [2]]);
});
