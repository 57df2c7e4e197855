import { defineTransform } from '@clusterlens/core';
import { learnColumns, mapColumns, sampleSizeOption } from './each-column';

/** The share of a column's values, other than 0, that lie below its unit. */
const BELOW_UNIT = 0.01;

/** 1 for counts. For measurements, one of the smallest, so that the unit they were written in does not matter. */
function unitOf(values: Float64Array): number {
  if (values.every(Number.isInteger)) return 1;
  const sizes = values.filter(Boolean).map(Math.abs).sort();
  return Math.max(sizes[Math.floor(BELOW_UNIT * sizes.length)], 1e-120);
}

/**
 * sign(x) · ln(1 + |x| / unit): a logarithm that is defined at 0 and below. On counts it is `log1p`.
 * @param data Rows of numbers.
 * @example
 * const { points, apply } = logTransform([[0], [9], [99]]); // 0, ln 10, ln 100
 */
export const logTransform = defineTransform({
  id: 'log',
  title: 'Logarithm',
  description: 'Pulls in the long tail of amounts and counts: ln(1 + x / unit), mirrored below 0.',
  module: import.meta.url,
  options: {
    unit: {
      type: 'number',
      min: 1e-120,
      description:
        'By default 1 for a column of whole numbers, else the first percentile of its sizes above 0',
    },
    sampleSize: sampleSizeOption,
  },
  fit: (points, { unit, sampleSize }, { random }) => ({
    units: learnColumns(points, sampleSize, random, (values) => unit ?? unitOf(values)),
  }),
  apply: ({ units }, points) =>
    mapColumns(
      points,
      units.map((unit) => (value) => (value < 0 ? -Math.log1p(-value / unit) : Math.log1p(value / unit))),
    ),
});
