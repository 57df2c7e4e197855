import { createRandom } from '@clusterlens/core';
import { clearGroups } from './awkward';
import { type Case, times } from './case';

const groupSizes = [
  [20, 20],
  [30, 30, 30],
  [400, 40],
  [100, 100, 100, 100, 100],
  [300, 150, 75, 40],
  times(9, () => 60),
  [6000, 3900, 100],
];

/** Round Gaussian groups whose two closest centres are 7 standard deviations apart, and more in wide data. */
export function* separatedCases(seed: number): Generator<Case> {
  for (const columns of [2, 3, 5, 10, 20, 50, 100, 500]) {
    for (const sizes of groupSizes) {
      yield clearGroups(
        sizes,
        columns,
        createRandom(seed).stream(`groups of ${sizes.join('+')} x ${columns}`),
      );
    }
  }
}
