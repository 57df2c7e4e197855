import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { deepestValley, valleyDepth } from '../src/search/boundaries/valley';

const evenly = (rows, from) => Float64Array.from({ length: rows }, (_, i) => from + i);

describe('valleyDepth', () => {
  it('is the likelihood ratio of two Poisson rates, in standard errors', () => {
    // One spacing in 0.85 x 20, beside 40 spacings in 40.
    const pooled = 41 / 57;
    const expected = Math.sqrt(2 * (40 * Math.log(1 / pooled) + Math.log(1 / 17 / pooled)));
    expect(valleyDepth(evenly(41, 10), evenly(41, 10), 0, 0)).toBeCloseTo(expected, 12);
  });
});

describe('deepestValley', () => {
  it('finds none in a single hill, wherever it is cut', () => {
    const hill = Float64Array.from({ length: 200 }, (_, i) => Math.log((i + 0.5) / (199.5 - i)));
    const property = fc.property(fc.integer({ min: 1, max: 199 }), (cut) => {
      const left = hill.slice(0, cut).map((place) => -place);
      return deepestValley(left.reverse(), hill.subarray(cut)).depth === 0;
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });
});
