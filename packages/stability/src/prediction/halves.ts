import { createRandom, type Draw, deriveSeed, type Input, type Resampler, takeRows } from '@clusterlens/core';
import { populationOf, type Sample } from '../resampling/population';
import { createSampler } from '../resampling/samplers';

interface HalvesSource {
  readonly points: Input;
  readonly weights?: Float64Array;
  /** Whether the fit to one half is to assign the other. */
  readonly predicts?: boolean;
  readonly seed: number;
}

/** Resamples 2i and 2i + 1 are the two halves of one random split. */
export const halvesResampler: Resampler<HalvesSource, Draw & { halves: Sample[] }> = {
  metric: 'predictionStrength',
  prepare({ points, weights, predicts, seed }) {
    const sampler = createSampler('predictionStrength', populationOf({ points, weights }));
    return (index) => {
      const side = index % 2;
      const halves = sampler.halves(createRandom(deriveSeed(seed, `split ${index - side}`)));
      const fitRows = () => ({
        points: takeRows(points, halves[side].rows),
        weights: halves[side].weights,
        newRows: predicts ? takeRows(points, halves[1 - side].rows) : undefined,
      });
      return { halves, fitRows };
    };
  },
};
