import {
  deriveSeed,
  ImpossibleKError,
  type Input,
  type PlainClustering,
  type Refitting,
} from '@clusterlens/core';
import type { Sample } from './population';
import type { Scheme } from './schemes';

/** What resampling needs of a sweep or of a single study. */
export type Resampling = Omit<Refitting<Input>, 'labelsAt'>;

/**
 * Clusters `count` resamples for each k, and hands over each fit with the place of its k in `ks`.
 * A resample that cannot have some k is left out for that k. Resolves to the last reason for that, if any.
 */
export async function fitResamples(
  { algorithm, ks, runner }: Resampling,
  scheme: Scheme,
  count: number,
  receive: (fit: PlainClustering, sample: Sample, place: number) => void,
): Promise<string> {
  const waiting: Sample[] = [];
  let refusal = '';
  await runner.fitEach(
    count,
    (index) => {
      const resample = scheme(index);
      waiting.push({ rows: resample.rows, weights: resample.weights });
      return { algorithm, resample, ks, seed: deriveSeed(runner.seed, `fit ${index}`), labelsOnly: true };
    },
    ({ fits }) => {
      const [sample] = waiting.splice(0, 1);
      for (const [place, fit] of fits.entries()) {
        if (typeof fit === 'string') refusal = fit;
        else receive(fit, sample, place);
      }
    },
  );
  return refusal;
}

/** Why a k has no score. */
export const noResampleHad = (k: number): string => `no resample had enough distinct rows for ${k} clusters`;

/** Refuses to report on no resamples at all. */
export function requireResamples(who: string, counted: number, refusal: string): void {
  if (counted === 0)
    throw new ImpossibleKError(`${who}: no resample could be clustered. In the last, ${refusal}`);
}
