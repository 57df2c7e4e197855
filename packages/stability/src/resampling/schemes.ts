import {
  createRandom,
  type Draw,
  deriveSeed,
  type Input,
  type Measured,
  type OptionSpecs,
  type OptionValues,
  type Random,
  type Resample,
  type Resampler,
  type Runner,
  resamplesOf,
  type Study,
  takeRows,
  toCoordinates,
} from '@clusterlens/core';
import { binomial } from './binomial';
import { createJitter, createNoise } from './perturbations';
import { listObservations, populationOf, type Sample, separately } from './population';
import { createSampler, drawWithReplacement } from './samplers';

/** Data to cluster in place of the original. Points beyond `rows` are made up, and are left out of comparisons. */
export interface DrawnSample extends Sample, Draw {}

/** The resamples of a study, by number. */
export type Scheme = (index: number) => Resample<DrawnSample>;

type Drawing = (random: Random) => DrawnSample;

/** The number of resamples, for every call that draws them. */
export const resamplesOption = {
  type: 'integer',
  min: 1,
  default: 100,
  description: 'How many resamples to cluster',
} as const;

/** The share of rows in a subsample. */
export const fractionOption = {
  type: 'number',
  min: 0.01,
  max: 1,
  default: 0.5,
  description: 'The share of the rows in a subsample',
} as const;

/** The options that choose a scheme and tune it. The tuning defaults are those of Hennig (2007). */
export const schemeOptions = {
  resamples: resamplesOption,
  scheme: {
    type: 'choice',
    choices: ['bootstrap', 'subsample', 'jitter', 'noise', 'bootstrapJitter'],
    default: 'bootstrap',
    description: 'How each resample is made',
  },
  duplicates: {
    type: 'choice',
    choices: ['keep', 'drop'],
    default: 'keep',
    description: 'Whether a row that the bootstrap draws twice counts twice',
  },
  fraction: fractionOption,
  jitter: {
    type: 'number',
    min: 0,
    max: 1,
    default: 0.05,
    description: 'The size of the jitter, as a quantile of the gaps between neighbouring rows',
  },
  noiseShare: {
    type: 'number',
    min: 0,
    max: 0.5,
    default: 0.05,
    description: 'The chance that noise replaces a row',
  },
  noiseReach: {
    type: 'number',
    above: 0,
    max: 1000,
    default: 4,
    description: 'How many standard deviations the noise reaches from the mean',
  },
} as const satisfies OptionSpecs;

/** The checked values of {@link schemeOptions}. */
type SchemeOptions = OptionValues<typeof schemeOptions>;

/** What a scheme is made from. */
interface SchemeSource extends Pick<Measured<Input>, 'points' | 'weights'> {
  readonly who: string;
  readonly options: SchemeOptions;
  readonly takesWeights?: boolean;
  readonly seed: number;
}

const withPoints = (sample: Sample, points: () => Input): DrawnSample => ({
  ...sample,
  fitRows: () => ({ points: points(), weights: sample.weights }),
});

/** These schemes move each observation on its own, so whole weights are spelt out as repeated rows. */
function perturbing({ who, options, ...measured }: SchemeSource): Drawing {
  const { scheme } = options;
  const points = toCoordinates(measured.points, `${who} with the ${scheme} scheme`);
  const population = populationOf(measured);
  const { size } = population;
  const observations = listObservations(who, population, 4 * points.columns);
  const listed = takeRows(points, observations);
  const sampleOf = (picks: Int32Array) =>
    separately(
      population,
      picks.map((pick) => observations[pick]),
    );
  if (scheme === 'noise') {
    const addNoise = createNoise(listed, options.noiseReach);
    return (random) => {
      const picks = random.sample(size, size);
      const kept = Math.max(1, size - binomial(size, options.noiseShare, random));
      const { rows, weights } = sampleOf(picks);
      return withPoints({ rows: rows.subarray(0, kept), weights }, () => addNoise(picks, kept, random));
    };
  }
  const addJitter = createJitter(listed, options.jitter);
  return (random) => {
    const picks = scheme === 'jitter' ? random.sample(size, size) : drawWithReplacement(size, random);
    return withPoints(sampleOf(picks), () => addJitter(picks, random));
  };
}

function sampling({ who, points, options, ...source }: SchemeSource): Drawing {
  const { scheme, duplicates, fraction } = options;
  // An algorithm that takes weights gets each repeated row once, with its count: a third fewer rows to cluster.
  const countsRepeats = source.takesWeights && scheme === 'bootstrap' && duplicates === 'keep';
  const weights = source.weights ?? (countsRepeats ? new Float64Array(points.rows).fill(1) : undefined);
  const sampler = createSampler(who, populationOf({ points, weights }));
  return (random) => {
    const sample =
      scheme === 'bootstrap' ? sampler.bootstrap(duplicates, random) : sampler.subsample(fraction, random);
    return withPoints(sample, () => takeRows(points, sample.rows));
  };
}

/** Draws the resamples of every scheme. */
export const schemeResampler: Resampler<SchemeSource, DrawnSample> = {
  metric: 'bootstrapJaccard',
  prepare(source) {
    const draw = ['bootstrap', 'subsample'].includes(source.options.scheme)
      ? sampling(source)
      : perturbing(source);
    return (index) => draw(createRandom(deriveSeed(source.seed, `resample ${index}`)));
  },
};

/** The scheme that the options ask for. */
export function createScheme(
  who: string,
  { algorithm, points, weights, runner: { seed } }: Study & { runner: Runner },
  given: Partial<SchemeOptions>,
): Scheme {
  // The scheme's own options alone, as the others need not be plain data.
  const options = Object.fromEntries(
    Object.entries(schemeOptions).map(([name, spec]) => [
      name,
      given[name as keyof SchemeOptions] ?? spec.default,
    ]),
  ) as SchemeOptions;
  return resamplesOf(schemeResampler, {
    who,
    points,
    weights,
    options,
    takesWeights: algorithm.weights,
    seed,
  });
}
