import {
  type Input,
  type Measured,
  type OptionSpecs,
  type OptionValues,
  type Random,
  type Study,
  takeRows,
  toCoordinates,
} from '@clusterlens/core';
import { binomial } from './binomial';
import { createJitter, createNoise } from './perturbations';
import { listObservations, populationOf, type Sample, separately } from './population';
import { createSampler, drawWithReplacement } from './samplers';

/** Data to cluster in place of the original. Points beyond `rows` are made up, and are left out of comparisons. */
export interface Resample extends Sample {
  readonly points: Input;
}

/** Makes one resample. */
export type Scheme = (random: Random) => Resample;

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

/** A sample with its points. */
export const withPoints = (points: Input, sample: Sample): Resample => ({
  ...sample,
  points: takeRows(points, sample.rows),
});

/** These schemes move each observation on its own, so whole weights are spelt out as repeated rows. */
function perturbing(who: string, measured: Measured<Input>, options: SchemeOptions): Scheme {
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
      return { rows: rows.subarray(0, kept), weights, points: addNoise(picks, kept, random) };
    };
  }
  const addJitter = createJitter(listed, options.jitter);
  return (random) => {
    const picks = scheme === 'jitter' ? random.sample(size, size) : drawWithReplacement(size, random);
    return { ...sampleOf(picks), points: addJitter(picks, random) };
  };
}

/** The scheme that the options ask for. */
export function createScheme(who: string, study: Study, options: SchemeOptions): Scheme {
  const { scheme, duplicates, fraction } = options;
  if (scheme !== 'bootstrap' && scheme !== 'subsample') return perturbing(who, study, options);
  // An algorithm that takes weights gets each repeated row once, with its count: a third fewer rows to cluster.
  const countsRepeats = study.algorithm.weights && scheme === 'bootstrap' && duplicates === 'keep';
  const weights = study.weights ?? (countsRepeats ? new Float64Array(study.points.rows).fill(1) : undefined);
  const sampler = createSampler(who, populationOf({ ...study, weights }));
  return (random) =>
    withPoints(
      study.points,
      scheme === 'bootstrap' ? sampler.bootstrap(duplicates, random) : sampler.subsample(fraction, random),
    );
}
