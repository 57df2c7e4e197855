import { checkAlgorithm } from '@clusterlens/core/testing';
import { datasets } from 'clusterlens';
import { expect, it } from 'vitest';
import { expectClose } from '#fixtures';
import { meanShift } from '../src';

const { data } = datasets.iris;

it('keeps the plugin contract', () => checkAlgorithm(meanShift));

// Expected values: scikit-learn 1.9.1, estimate_bandwidth and MeanShift on iris.
it("chooses scikit-learn's bandwidth", () => {
  expectClose(meanShift(data).bandwidth, 1.2020768127998687);
});

it("finds scikit-learn's modes and cluster sizes", () => {
  const { modes, labels } = meanShift(data, { bandwidth: 0.85 });
  const expected = [
    [4.98888889, 3.41111111, 1.48, 0.24666667],
    [6.05957447, 2.83404255, 4.58723404, 1.5],
    [6.63333333, 3.06666667, 5.54814815, 2.1],
  ];
  expectClose(
    modes.toSorted((a, b) => a[0] - b[0]),
    expected,
    1e-7,
  );
  expect(modes[labels[0]][2]).toBeCloseTo(1.48); // The first row is a setosa, with short petals.
  const sizes = [0, 1, 2].map((cluster) => labels.filter((label) => label === cluster).length);
  expect(sizes.sort()).toEqual([39, 50, 61]);
});
