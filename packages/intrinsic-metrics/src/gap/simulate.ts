import {
  createRandom,
  deriveSeed,
  type GapResult,
  type OptionValues,
  type Points,
  type Resampler,
  type Runner,
  resamplesOf,
  type Study,
  sumOf,
} from '@clusterlens/core';
import { wcss } from '../indices/wcss';
import { withinDispersion } from '../indices/within-dispersion';
import { countObservations } from '../statistics/counts';
import { drawReference, type ReferenceBox, referenceBox } from './reference-box';
import { gapPicks, gapRules } from './rules';

/** The options that the gap statistic has, whether called or used as a metric. */
export const gapOptions = {
  references: { type: 'integer', min: 2, default: 100, description: 'The number of uniform reference sets' },
  reference: {
    type: 'choice',
    choices: ['pca', 'uniform'],
    default: 'pca',
    description: 'Draw them in a box along the principal axes, or along the columns',
  },
  power: { type: 'integer', min: 1, max: 2, default: 2, description: 'The power of the distances in W' },
  rule: {
    type: 'choice',
    choices: gapRules,
    default: 'Tibs2001SEmax',
    description: 'How k is read off the curve',
  },
} as const;

/** Weights stand for copies of rows, but beyond this many more copies hardly change a reference curve. */
const MOST_COPIES = 5000;

/** The rows of a reference set, and ln of the weight that each stands for. */
function referenceSize({ points, weights }: Study<Points>) {
  const rows = Math.min(
    Math.round(countObservations(points.rows, weights)),
    Math.max(points.rows, MOST_COPIES),
  );
  return { rows, logWeight: weights ? Math.log(sumOf(weights) / rows) : 0 };
}

const referenceSeed = (seed: number, index: number) => deriveSeed(seed, `gap reference ${index}`);

/** Draws the reference sets, which need nothing of the data but its box. */
export const referenceSets: Resampler<{ box: ReferenceBox; rows: number; seed: number }> = {
  metric: 'gap',
  prepare:
    ({ box, rows, seed }) =>
    (index) => ({
      fitRows: () => ({
        points: drawReference(box, rows, createRandom(referenceSeed(seed, index)).stream('points')),
      }),
    }),
};

/** The mean and standard deviation of the values that are finite, if there are two. */
function summarize(values: readonly (number | null)[]) {
  const finite = values.filter((value): value is number => Number.isFinite(value));
  if (finite.length < 2) return undefined;
  const mean = sumOf(finite) / finite.length;
  const sd = Math.sqrt(sumOf(finite.map((value) => (value - mean) ** 2)) / (finite.length - 1));
  return { mean, sd, se: sd * Math.sqrt(1 + 1 / finite.length) };
}

/** Clusters the data and each reference set for every k, and compares their dispersions. */
export async function simulateGap(
  study: Study<Points>,
  ks: readonly number[],
  { references, reference, power, rule }: OptionValues<typeof gapOptions>,
  runner: Runner,
): Promise<GapResult> {
  const { algorithm, points, weights } = study;
  const box = referenceBox(study, reference);
  const { rows, logWeight } = referenceSize(study);
  const shared = { algorithm, ks, labelsOnly: true, metrics: [power === 2 ? wcss : withinDispersion] };
  const { seed } = runner;
  const referenceAt = resamplesOf(referenceSets, { box, rows, seed });
  const job = (index: number) =>
    index === 0
      ? { ...shared, points, weights, seed }
      : { ...shared, resample: referenceAt(index), seed: referenceSeed(seed, index) };
  const curves: (number | null)[][] = [];
  await runner.fitEach(references + 1, job, (outcome) => {
    curves.push(outcome.curves[0].values.map((value) => (value === null ? null : Math.log(value))));
  });

  const [logW, ...simulated] = curves;
  const summaries = ks.map((_, at) => summarize(simulated.map((curve) => curve[at])));
  const expectedLogW = summaries.map((summary) => (summary ? summary.mean + logWeight : null));
  const curve = {
    ks: [...ks],
    logW,
    expectedLogW,
    gap: expectedLogW.map((expected, at) =>
      expected === null || logW[at] === null ? null : expected - logW[at],
    ),
    sd: summaries.map((summary) => summary?.sd ?? null),
    se: summaries.map((summary) => summary?.se ?? null),
  };
  const picks = gapPicks(curve);
  return { k: picks[rule], rule, ...curve, picks, references, threadsUsed: runner.threadsUsed };
}
