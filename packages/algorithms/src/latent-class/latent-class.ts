import { type CodedTable, defineAlgorithm, ImpossibleKError, type Points, sumOf } from '@clusterlens/core';
import { requireMemory } from '@clusterlens/core-linalg';
import { requireDistinctRows } from '../distinct-rows';
import { stoppingOptions } from '../mixture/em';
import { asCounts, informationCriteria, memberships } from '../mixture/memberships';
import { rowsWithWeight } from '../weighted-rows';
import { classesOf, sharesOf } from './classes';
import { assignRows, describeColumn, type LatentClassModel, meaningOf, shareOut } from './model';
import { search } from './search';
import { featureCount, featuresOf, variablesOf } from './variables';

const WHO = 'latentClass';

/** A table's codes as rows of numbers, with NaN for a missing cell, and what they stand for. */
function codesOf(given: Points | CodedTable) {
  if (!('codes' in given)) return { points: given, coding: undefined };
  const { codes: data, rows, columns, dissimilarity } = given;
  return { points: { data, rows, columns }, coding: dissimilarity.coding };
}

/**
 * Latent class analysis by maximum likelihood. Within a class the columns are independent: categories have a
 * probability each, and numbers are Gaussian. A row is judged by the cells it has.
 *
 * @param table A table, records, or rows of cells.
 * @param options `k`, and optionally `nStart`, `maxLevels`, `weights` and `seed`.
 * @example
 * const fit = latentClass([{ pet: 'cat', age: 3 }, { pet: 'dog', age: null }, { pet: 'dog', age: 9 }], { k: 2 });
 */
export const latentClass = defineAlgorithm({
  id: WHO,
  title: 'Latent classes',
  description:
    'Classes in a table of categories, numbers and missing cells, with a probability for each row and class.',
  reference: { authors: 'Goodman', year: 1974 },
  module: import.meta.url,
  weights: true,
  tables: true,
  // Among measurements it only repeats a diagonal Gaussian mixture, so it is no challenger there.
  suits: { maxRows: 0 },
  options: {
    nStart: { type: 'integer', default: 10, min: 1, description: 'Starts, of which the best is kept' },
    maxLevels: {
      type: 'integer',
      default: 2,
      min: 1,
      description: 'A column of numbers with at most this many different values holds categories',
    },
    ...stoppingOptions,
  },
  fit(given, options, { random }): LatentClassModel {
    const { k, nStart, maxLevels, maxIterations, tolerance } = options;
    const { points: input, coding } = codesOf(given);
    const counts = options.weights && asCounts(options.weights);
    const rows = rowsWithWeight(input, counts);
    requireDistinctRows(WHO, rows.points, k);
    const variables = variablesOf(rows.points, (j) =>
      coding && 'levels' in coding[j] ? Infinity : maxLevels,
    );
    if (variables.length === 0 && k > 1)
      throw new ImpossibleKError(`${WHO}: k is ${k}, but no column has two different values. Choose k = 1.`);
    const bytes = k * (24 * input.rows + 50 * nStart * featureCount(variables)) + 24 * input.data.length;
    requireMemory(WHO, bytes, 'Lower k, or use fewer rows or categories.');
    const features = featuresOf(rows.points, variables);
    const leastGain = tolerance * (counts ? sumOf(counts) : input.rows);
    const problem = { ...rows, features, variables, k };
    const { estimate, iterations, gain } = search(problem, { nStart, leastGain, maxIterations }, random);

    const everyRow = rows.inputRows ? featuresOf(input, variables) : features;
    const { likeliest, shares } = shareOut(everyRow, estimate.mixture);
    const { order, ...labelled } = memberships(likeliest, shares);
    const ordered = (flat: Float64Array) => {
      const all = classesOf(flat, k);
      return order.map((c) => all[c]);
    };
    const classes = ordered(estimate.moments.sums);
    let { logLikelihood } = estimate;
    let parameters = k - 1;
    for (const variable of variables) {
      parameters += k * ('codes' in variable ? variable.codes.length - 1 : 2);
      if ('codes' in variable) continue;
      const filled = sumOf(ordered(estimate.next.sums).map((sums) => sums[0] - sums[variable.first]));
      logLikelihood -= filled * Math.log(variable.scale * meaningOf(variable, coding).range);
    }
    return {
      ...labelled,
      ...informationCriteria(labelled, { logLikelihood, parameters }, counts),
      weights: sharesOf(classes),
      columns: variables.map((variable) => describeColumn(variable, classes, coding)),
      density: { variables, coefficients: ordered(estimate.mixture).map((row) => Array.from(row)) },
      iterations,
      converged: gain <= leastGain,
    };
  },
  predict: (model, given) => assignRows(model, codesOf(given).points),
});
