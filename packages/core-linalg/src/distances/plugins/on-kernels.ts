// The distances that the panel kernels measure, eight rows at a time.
import { defineDistance, type KernelName, type Points } from '@clusterlens/core';
import { euclideanForm } from '../euclidean-form';
import { MEASURES, measurePair, pairOf } from '../kernel-measures';

const onKernel = (kernel: KernelName) => ({
  id: kernel,
  kernel,
  module: import.meta.url,
  between: (a: Float64Array, b: Float64Array) =>
    measurePair(MEASURES[kernel], euclideanForm(pairOf(a, b), kernel)),
});

const onUnitRows = (kernel: 'cosine' | 'correlation') => ({
  ...onKernel(kernel),
  angular: true,
  euclideanForm: {
    rows: (points: Points) => euclideanForm(points, kernel),
    distance: (length: number) => (length * length) / 2,
  },
});

/** √Σ (aⱼ − bⱼ)². */
export const euclidean = defineDistance({
  ...onKernel('euclidean'),
  title: 'Euclidean distance',
  description: 'The straight line between two rows.',
  scalable: true,
  euclideanForm: { rows: (points) => points, distance: (length) => length },
});

/** Σ (aⱼ − bⱼ)². */
export const squaredEuclidean = defineDistance({
  ...onKernel('squaredEuclidean'),
  title: 'Squared Euclidean distance',
  description: 'The sum of squared gaps, which k-means and Ward make least.',
  scalable: true,
  euclideanForm: { rows: (points) => points, distance: (length) => length * length },
});

/** Σ |aⱼ − bⱼ|. */
export const manhattan = defineDistance({
  ...onKernel('manhattan'),
  title: 'Manhattan distance',
  description: 'The sum of the gaps. One far column sways it less than Euclidean distance.',
  scalable: true,
});

/** max |aⱼ − bⱼ|. */
export const chebyshev = defineDistance({
  ...onKernel('chebyshev'),
  title: 'Chebyshev distance',
  description: 'The largest gap in any column.',
  scalable: true,
});

/** 1 − a·b / (|a| |b|). */
export const cosine = defineDistance({
  ...onUnitRows('cosine'),
  title: 'Cosine distance',
  description:
    '1 − the cosine of the angle between two rows, for embeddings and texts. It refuses a row of zeros.',
});

/** 1 − Pearson's r between two rows. */
export const correlation = defineDistance({
  ...onUnitRows('correlation'),
  title: 'Correlation distance',
  description:
    "1 − Pearson's r between two rows, for profiles whose level does not matter. It refuses a constant row.",
});

/** The share of the columns in which two rows differ, as in SciPy. */
export const hamming = defineDistance({
  ...onKernel('hamming'),
  title: 'Hamming distance',
  description: 'The share of the columns that differ, for codes and answers.',
  reference: { authors: 'Hamming', year: 1950 },
});

/** Gower's distance, between rows that `gower(table)` or the transform `gower` has coded. */
export const gowerDistance = defineDistance({
  id: 'gower',
  title: "Gower's distance",
  description: 'The mean gap over the cells that two rows both have, for tables of numbers and categories.',
  reference: { authors: 'Gower', year: 1971 },
  module: import.meta.url,
  codedBy: 'gower',
  between: (a, b) => measurePair(MEASURES.gower, pairOf(a, b)),
});
