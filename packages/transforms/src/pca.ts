import { defineTransform, InputError, type Points, takeRows, toPoints } from '@clusterlens/core';
import { multiplyTransposed, pca } from '@clusterlens/core-linalg';

/** A component with less than this share of the first one's variance is rounding, which whitening must not blow up. */
const ROUNDING = 1e-12;

/**
 * `pca` as a step that can be saved: each row's scores on the leading principal axes.
 * @param data Rows of numbers. They are centred, and not scaled.
 * @example
 * const { points, apply } = pcaTransform(data, { components: 2 });
 */
export const pcaTransform = defineTransform({
  id: 'pca',
  title: 'Principal components',
  description: 'Keeps the directions in which the rows vary most.',
  reference: { authors: 'Hotelling', year: 1933 },
  module: import.meta.url,
  scaling: 'before',
  float32: true,
  options: {
    components: { type: 'integer', min: 1, description: 'The most components to keep. By default, all' },
    whiten: { type: 'boolean', default: false, description: 'Give each component variance 1' },
    sampleSize: {
      type: 'integer',
      min: 2,
      description: 'The most rows from which the axes are learnt. By default, all',
    },
    halfWhiten: {
      type: 'boolean',
      default: false,
      description:
        'Take the square root of each variance, so that the first few components do not decide alone',
    },
  },
  fit(points, { components, whiten, halfWhiten, sampleSize = Infinity }, { random }) {
    if (whiten && halfWhiten)
      throw new InputError('pca: whiten and halfWhiten exclude each other. Pass one.');
    const { center, axes, variances, explained } = pca(
      points.rows > sampleSize ? takeRows(points as Points, random.sample(points.rows, sampleSize)) : points,
      { components },
    );
    const scaleOf = (variance: number) =>
      variance > ROUNDING * variances[0] ? variance ** (whiten ? -0.5 : -0.25) : 0;
    const scaled = axes.map((axis, at) =>
      whiten || halfWhiten ? axis.map((value) => value * scaleOf(variances[at])) : axis,
    );
    return { center, axes: scaled, explained };
  },
  apply: ({ center, axes }, points) =>
    // The product takes its centre as offsets from the first row.
    multiplyTransposed(
      points,
      toPoints(axes),
      Float64Array.from(center, (mean, j) => mean - points.data[j]),
    ),
});
