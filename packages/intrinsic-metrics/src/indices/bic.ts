import { defineMetric } from '@clusterlens/core';
import { reportedCriterion } from '../statistics/likelihood';

/**
 * parameters · ln n − 2 · ln L, as the fit reports it: labels alone have no likelihood, so it abstains for
 * k-means and the like. Defined from k = 1. scikit-learn has this sign, and mclust the opposite.
 */
export const bic = defineMetric({
  id: 'bic',
  title: 'Bayesian information criterion',
  description: "A mixture's misfit plus a charge for each parameter.",
  kind: 'sweep',
  module: import.meta.url,
  reference: { authors: 'Schwarz', year: 1978 },
  range: [-Infinity, Infinity],
  better: 'lower',
  distances: 'any',
  weights: true,
  figures: ['bic'],
  compute: (k, sweep) => reportedCriterion(sweep.figuresAt(k), 'bic'),
});
