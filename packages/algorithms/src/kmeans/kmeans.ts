import { type Data, type Distance, defineAlgorithm, InputError, toCoordinates } from '@clusterlens/core';
import { type Assignment, euclideanForm } from '@clusterlens/core-linalg';
import { lloyd } from './lloyd';
import { fitCenters, nearestCenters } from './model';
import { limitsFor, search } from './search';

function givenCenters(assignment: Assignment, init: Data, distance: Distance): Float64Array {
  const { k, origin } = assignment;
  const centers = toCoordinates(init, 'kmeans: init');
  const { rows, columns } = centers;
  if (rows !== k || columns !== origin.length) {
    throw new InputError(
      `kmeans: init has ${rows} centres of ${columns} values. Pass ${k} centres of ${origin.length}, to match k and the data.`,
    );
  }
  return assignment.relative(euclideanForm(centers, distance));
}

/**
 * k-means. From given centres it is exactly Lloyd's algorithm; under cosine it is spherical k-means.
 * @param data Dense or sparse rows of numbers.
 * @param options `k`, and such as `nStart`, `distance`, `weights` and `seed`.
 * @example
 * const { labels, centers, predict } = kmeans(data, { k: 3 });
 */
export const kmeans = defineAlgorithm({
  id: 'kmeans',
  title: 'k-means',
  description: 'Round clusters of similar spread, by least squares. Spherical under cosine distance.',
  reference: { authors: 'Lloyd', year: 1982 },
  module: import.meta.url,
  distances: ['euclidean', 'squaredEuclidean', 'cosine', 'correlation'],
  weights: true,
  sparse: true,
  float32: true,
  options: {
    nStart: { type: 'integer', default: 10, min: 1, description: 'Starts, of which the best is kept' },
    init: {
      type: 'choice',
      choices: ['kmeans++', 'random'],
      default: 'kmeans++',
      or: 'points',
      description: 'How starting centres are chosen',
    },
    maxIterations: {
      type: 'integer',
      default: 1000,
      min: 1,
      description: 'The most iterations of one start',
    },
    tolerance: {
      type: 'number',
      default: 0,
      min: 0,
      description:
        "Stop when the centres' squared moves are this share of the variance; 0 runs until no row moves",
    },
    refine: {
      type: 'boolean',
      default: true,
      description: "Improve the best start by swapping centres and by Hartigan's rule",
    },
  },
  defaultK: ({ init }) => (typeof init === 'string' ? undefined : toCoordinates(init, 'kmeans: init').rows),
  fit: (points, options, { random }) =>
    fitCenters('kmeans', points, options, (assignment) => {
      const { init, maxIterations, tolerance, distance } = options;
      if (typeof init === 'string') return search(assignment, { ...options, init }, random);
      assignment.start(givenCenters(assignment, init, distance));
      return lloyd(assignment, limitsFor(assignment, maxIterations, tolerance));
    }),
  predict: (model, points, { options }) => nearestCenters(model, points, options.distance),
});
