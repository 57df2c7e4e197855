import { defineExtrinsicMetric } from '@clusterlens/core';
import { pairRatio, pairs } from '../statistics/pairs';

/**
 * (RI − expected RI) / (1 − expected RI), in exact integers until the last division.
 * @param input Two labellings of the same rows, or their contingency table.
 * @example
 * adjustedRand(['a', 'a', 'b', 'b'], [1, 1, 0, 0]); // 1
 */
export const adjustedRand = defineExtrinsicMetric({
  id: 'adjustedRand',
  title: 'Adjusted Rand index',
  description: 'The Rand index corrected for chance: 1 for the same partition, about 0 for unrelated ones.',
  kind: 'extrinsic',
  reference: { authors: 'Hubert & Arabie', year: 1985 },
  range: [-0.5, 1],
  better: 'higher',
  compute(comparison) {
    const { both, truthOnly, predictedOnly, neither } = comparison.use(pairs);
    return pairRatio(
      2n * (both * neither - truthOnly * predictedOnly),
      (both + truthOnly) * (truthOnly + neither) + (both + predictedOnly) * (predictedOnly + neither),
    );
  },
});
