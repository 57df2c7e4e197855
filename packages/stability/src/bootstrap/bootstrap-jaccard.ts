import { defineMetric, encodeLabels, sumOf } from '@clusterlens/core';
import { curveOf, finestOfBest, ONE_CLUSTER } from '../curve';
import { fitResamples, noResampleHad } from '../resampling/fit-resamples';
import { createScheme, schemeOptions, schemeResampler } from '../resampling/schemes';
import { bestJaccards } from './recovery';

/** The mean over clusters of `bootstrapStability`'s `meanJaccard`. Every k is fitted on the same resamples. */
export const bootstrapJaccard = defineMetric({
  id: 'bootstrapJaccard',
  title: 'Mean bootstrap Jaccard',
  description: 'How closely the clusters come back in resamples of the rows, on average.',
  kind: 'sweep',
  module: import.meta.url,
  reference: { authors: 'Hennig', year: 2007 },
  range: [0, 1],
  better: 'higher',
  pick: finestOfBest('higher'),
  distances: 'any',
  weights: true,
  options: schemeOptions,
  resampler: schemeResampler,
  async refit(refitting, options) {
    const scored = refitting.ks.flatMap((k) => {
      const labels = k > 1 && refitting.labelsAt(k);
      const original = labels && encodeLabels(labels);
      return original && original.k > 0 ? [{ k, original, sum: 0, counted: 0 }] : [];
    });
    const scheme = createScheme('bootstrapJaccard', refitting, options);
    const ks = scored.map(({ k }) => k);
    await fitResamples({ ...refitting, ks }, scheme, options.resamples, ({ labels }, sample, place) => {
      const entry = scored[place];
      const jaccards = bestJaccards(entry.original, sample, labels).subarray(0, -1);
      entry.sum += sumOf(jaccards) / jaccards.length;
      entry.counted++;
    });
    return curveOf(
      refitting.ks.map((k) => {
        const entry = scored[ks.indexOf(k)];
        if (!entry) return k === 1 ? ONE_CLUSTER : `the data has no partition for k = ${k}`;
        return entry.counted > 0 ? entry.sum / entry.counted : noResampleHad(k);
      }),
    );
  },
});
