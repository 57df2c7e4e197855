import { defineAlgorithm, ImpossibleKError, type Points, sumOf } from '@clusterlens/core';
import { requireMemory } from '@clusterlens/core-linalg';
import { requireDistinctRows } from '../distinct-rows';
import { rowsWithWeight, type WeightedRows } from '../weighted-rows';
import { stoppingOptions } from './em';
import { inFrame, varyingFrame, withoutCollinearColumns } from './frame';
import { asCounts, informationCriteria } from './memberships';
import { assignRows, describeComponents, labelRows, type MixtureModel } from './model';
import { search } from './search';
import { shapes } from './shapes';

const WHO = 'gaussianMixture';

type Covariance = keyof typeof shapes;

/** The frame to fit in. Refuses, before any heavy work, data that cannot support k such components. */
function frameFor(rows: WeightedRows, count: number, k: number, covariance: Covariance) {
  const { isDiagonal, isRound, rowsEach } = shapes[covariance];
  const requireRows = (needed: number, d: number) => {
    if (count >= needed) return;
    const advice = isDiagonal ? 'Lower k.' : "Lower k, use fewer columns, or pass covariance: 'diagonal'.";
    throw new ImpossibleKError(
      `${WHO}: k = ${k} with ${covariance} covariance in ${d} columns needs at least ${needed} rows, but the data has ${count}. ${advice}`,
    );
  };
  const rowsFor = (d: number) => Math.max(k * rowsEach(d), isDiagonal ? 0 : k + d);
  const varying = varyingFrame(rows, isRound);
  const width = varying.columns.length;
  if (width === 0)
    throw new ImpossibleKError(`${WHO}: all rows are equal, so they have no density. Pass rows that vary.`);
  // With so few rows, columns would look collinear whatever they held.
  if (width >= count) requireRows(rowsFor(width), width);
  // The probabilities, and each component's covariance, are held several times over.
  const bytes = k * (24 * rows.points.rows + 100 * width ** (isDiagonal ? 1 : 2));
  requireMemory(WHO, bytes, 'Lower k, use fewer rows or columns, or use kmeans.');
  const framed = isDiagonal
    ? { frame: varying, loadings: undefined }
    : withoutCollinearColumns(rows, varying);
  requireRows(rowsFor(framed.frame.columns.length), framed.frame.columns.length);
  return framed;
}

/**
 * A mixture of k Gaussians by maximum likelihood, from several k-means starts.
 * @param data Rows of numbers.
 * @param options `k`, and such as `covariance`, `weights` and `seed`.
 * @example
 * const { labels, probabilities, bic } = gaussianMixture(data, { k: 3 });
 */
export const gaussianMixture = defineAlgorithm({
  id: WHO,
  title: 'Gaussian mixture',
  description: 'Elliptical clusters that may overlap, with a probability for each row and cluster.',
  reference: { authors: 'Dempster, Laird & Rubin', year: 1977 },
  module: import.meta.url,
  weights: true,
  suits: { maxColumns: 24 },
  options: {
    covariance: {
      type: 'choice',
      choices: ['full', 'tied', 'diagonal', 'spherical'],
      default: 'full',
      description: 'Any ellipses, one ellipse for all, ellipses along the axes, or spheres',
    },
    nStart: { type: 'integer', default: 5, min: 1, description: 'Starts, of which the best is kept' },
    ...stoppingOptions,
  },
  fit(input: Points, options, { random }): MixtureModel {
    const { k, covariance, nStart, maxIterations, tolerance } = options;
    const shape = shapes[covariance];
    const counts = options.weights && asCounts(options.weights);
    const rows = rowsWithWeight(input, counts);
    const { weights } = rows;
    const total = weights ? sumOf(weights) : input.rows;
    requireDistinctRows(WHO, rows.points, k);
    const { frame, loadings } = frameFor(rows, Math.round(total), k, covariance);
    const points = inFrame(rows.points, frame);

    const problem = { points, weights, k, shape, total, nStart, given: rows.points, columns: frame.columns };
    const best = search(problem, { leastGain: tolerance * total, maxIterations }, random);
    if (!best) throw new ImpossibleKError(`${WHO}: with k = ${k}, a component has no spread. Lower k.`);

    const { estimate, iterations, converged, degenerate, sharedColumns } = best;
    const labelled = labelRows(rows.inputRows ? inFrame(input, frame) : points, estimate.mixture, frame);
    const logScale = frame.scales.reduce((sum, scale) => sum + Math.log(scale), 0);
    const logLikelihood = estimate.logLikelihood - total * logScale;
    const parameters = k - 1 + k * points.columns + best.shape.parameters(k, points.columns);
    return {
      ...labelled,
      ...describeComponents(labelled.density, loadings),
      ...informationCriteria(labelled, { logLikelihood, parameters }, counts),
      sharedColumns,
      degenerate,
      iterations,
      converged,
    };
  },
  predict: (model, points) => assignRows(model, points),
});
