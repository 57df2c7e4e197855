import { createRandom, defineMetric, InputError, NotDefinedError } from '@clusterlens/core';
import {
  adjustedMutualInformation,
  adjustedRand,
  compare,
  contingencyTable,
  extrinsicMetrics,
  normalizedMutualInformation,
  pairCounts,
  purity,
  rand,
  vMeasure,
} from '@clusterlens/extrinsic-metrics';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expectClose, pitfall, reference, tutorial } from '#fixtures';

const short = {
  ri: 'rand',
  ari: 'adjustedRand',
  fmi: 'fowlkesMallows',
  nmi: 'normalizedMutualInformation',
  ami: 'adjustedMutualInformation',
};
const expectScores = (scores, expected, tolerance = 1e-9) => {
  for (const [name, value] of Object.entries(expected))
    expectClose(scores[short[name] ?? name], value, tolerance);
};
const labellings = fc
  .array(fc.tuple(fc.integer({ min: -1, max: 4 }), fc.nat(5)), { minLength: 1, maxLength: 30 })
  .map((rows) => [rows.map(([a]) => a), rows.map(([, b]) => b)]);

describe.each(reference('extrinsic').cases)('reference case $name', (example) => {
  const table = example.contingency && contingencyTable(example.contingency);
  const score = (call) => (table ? call(table) : call(example.truth, example.predicted));

  it('has the reference scores, and 1 where identical partitions give 0/0', () => {
    const scores = {
      ...score(compare),
      amiMax: score(adjustedMutualInformation.with({ normalizer: 'max' })),
      nmiMax: score(normalizedMutualInformation.with({ normalizer: 'max' })),
    };
    const isIdentical = example.pairs.truthOnly === '0' && example.pairs.predictedOnly === '0';
    expect(Object.keys(scores).sort()).toEqual(Object.keys(example.values).sort());
    for (const [id, value] of Object.entries(example.values)) {
      expectClose(scores[id], value ?? (isIdentical ? 1 : example.sklearnWhereNull[id]));
    }
    for (const metric of extrinsicMetrics) expect(score(metric)).toBe(scores[metric.id]);
  });

  it('has the exact pair counts', () => {
    for (const [name, count] of Object.entries(score(pairCounts)))
      expect(String(count)).toBe(example.pairs[name]);
  });
});

describe('the worked examples', () => {
  it.each(['irisRand', 'randQuiz'])('reproduces %s', (id) => {
    const example = tutorial(id);
    const scores = compare(example.truth, example.labels ?? example.predicted);
    expectScores(scores, { ri: example.rand, ari: example.adjustedRand });
  });
});

describe('known pitfalls', () => {
  it('counts pairs beyond 2^32', () => {
    const { input, expected } = pitfall('pair-count-overflow');
    const { togetherInBoth, onlyInA, onlyInB, inNeither, ...scores } = expected;
    const from = (first) => new Int32Array(input.n).fill(1, first);
    const [a, b] = [from(100_000), from(120_000)];
    expect(Object.values(pairCounts(a, b))).toEqual(
      [togetherInBoth, onlyInA, onlyInB, inNeither].map(BigInt),
    );
    expectScores(compare(a, b), scores, 1e-8);
  });

  it('scores a labelling with one cluster', () => {
    const { input, expected } = pitfall('one-cluster-both');
    expectScores(compare(input.a, input.b), expected.ab);
    expectScores(compare(input.a, input.c), expected.ac);
  });

  it.each([2, 3, 4, 6])('gives %i singletons the best scores', (n) => {
    const a = [...Array(n).keys()];
    expectScores(compare(a, a.toReversed()), pitfall('all-singletons').expected);
  });

  it.each(['arithmetic', 'geometric', 'max', 'min'] as const)('normalises by the %s', (normalizer) => {
    const { input, expected } = pitfall('nmi-normaliser');
    expectClose(normalizedMutualInformation(input.a, input.b, { normalizer }), expected[normalizer].nmi);
    expectClose(adjustedMutualInformation(input.a, input.b, { normalizer }), expected[normalizer].ami);
  });
});

describe('compare', () => {
  it('counts pairs as a loop over all pairs does', () => {
    const property = fc.property(labellings, ([a, b]) => {
      const counts = [0n, 0n, 0n, 0n];
      for (let i = 0; i < a.length; i++) {
        for (let j = 0; j < i; j++) counts[(a[i] === a[j] ? 0 : 2) + (b[i] === b[j] ? 0 : 1)]++;
      }
      expect(Object.values(pairCounts(a, b))).toEqual(counts);
    });
    fc.assert(property, { seed: 1 });
  });

  it('gives the same scores for text, fractions and large numbers as for small integers', () => {
    const property = fc.property(labellings, ([a, b]) => {
      for (const rename of [String, (x) => x / 2, (x) => x * 2 ** 32, (x) => x * 1e-20]) {
        expectScores(compare(a.map<string | number>(rename), b), compare(a, b));
      }
    });
    fc.assert(property, { seed: 2, numRuns: 30 });
  });

  it('ignores empty rows and columns of a table', () => {
    const padded = contingencyTable([
      [0, 3, 0],
      [0, 0, 0],
      [0, 0, 2],
    ]);
    expectScores(compare(padded), compare([0, 0, 0, 1, 1], [0, 0, 0, 1, 1]));
  });

  it('keeps its digits when nearly every row is a singleton', () => {
    // The truth has the pairs {0, 1} and {2, 3}, the prediction only the first. Then I − EI and h − EI have closed forms.
    const n = 100_000;
    const predicted = Int32Array.from({ length: n }, (_, i) => (i === 1 ? 0 : i));
    const chance = 2 / ((n * (n - 1)) / 2);
    expectClose(adjustedMutualInformation(predicted.with(3, 2), predicted), (1 - chance) / (1.5 - chance));
  });

  it('weighs completeness by beta', () => {
    // Homogeneity is 1 and completeness 1/2.
    expectClose(vMeasure([0, 0, 1, 1], [0, 1, 2, 3], { beta: 2 }), (3 * 0.5) / (2 + 0.5));
  });

  it('treats whole weights as repeated rows, and counts no pairs of fractional ones', () => {
    const random = createRandom(1);
    const [a, b, weights] = [3, 4, 3].map((bound) => Array.from({ length: 30 }, () => random.integer(bound)));
    const repeat = (labels) => labels.flatMap((label, i) => Array(weights[i]).fill(label));
    expectScores(compare(contingencyTable(a, b, { weights })), compare(repeat(a), repeat(b)));
    const fractional = contingencyTable(a, b, { weights: weights.map((weight) => weight / 7) });
    expectClose(purity(fractional), purity(repeat(a), repeat(b)));
    expect(() => rand(fractional)).toThrow(NotDefinedError);
  });

  it('runs a metric of your own that reads the labels', () => {
    const sameLast = defineMetric({
      id: 'sameLast',
      title: 'Same last label',
      kind: 'extrinsic',
      range: [0, 1],
      better: 'higher',
      compute: ({ truth, predicted }) => Number(truth.at(-1) === predicted.at(-1)),
    });
    expect(compare(['a', 'b'], [-1, 7], { metrics: [sameLast, rand] })).toEqual({ sameLast: 1, rand: 1 });
    expect(() => sameLast(contingencyTable([[1]]))).toThrow(/sameLast: needs the labels/);
  });

  it.each([
    [[[0, 1], [0]], /adjustedRand: got 1 labels for 2 rows/],
    [[[], []], /got no labels/],
    [[[0, 1]], /got no labels/],
    [[null, [0]], /got no labels/],
    [
      [
        [0, null],
        [0, 1],
      ],
      /adjustedRand: label 2 is null/,
    ],
    [[[0, 1], Float64Array.of(0, Number.NaN)], /label 2 is NaN/],
    [[[0], [0], { beta: 1 }], /no option "beta"/],
  ])('refuses %j', (input, message) => {
    const call = () => Reflect.apply(adjustedRand, undefined, input);
    expect(call).toThrow(InputError);
    expect(call).toThrow(message);
  });

  it('refuses a list of metrics that would lose a score', () => {
    expect(() => compare([0], [0], { metrics: [vMeasure, vMeasure.with({ beta: 2 })] })).toThrow(
      /vMeasure twice/,
    );
  });
});
