// EM cannot move a class from where there are two too many to where one is missing. A swap does that in one go: it
// merges two classes and splits a third (Ueda, Nakano, Ghahramani & Hinton 2000).
import type { Random } from '@clusterlens/core';
import { classesOf, coefficientsOf } from './classes';
import type { ClassProblem } from './problem';
import { draw, rowFeatures } from './starts';

/** A swap merges one of this many cheapest pairs. */
const PAIRS = 3;

const dot = (a: Float64Array, b: Float64Array) => a.reduce((sum, value, j) => sum + value * b[j], 0);
const added = (a: Float64Array, b: Float64Array) => a.map((value, j) => value + b[j]);

/** The pairs of classes, by how much merging them lowers the likelihood of the rows that they now hold. */
function cheapestPairs(classes: Float64Array[], { variables }: ClassProblem) {
  const fitOf = (sums: Float64Array) =>
    dot(sums, coefficientsOf(sums, 1, variables)) + sums[0] * Math.log(sums[0] || 1);
  const fits = classes.map(fitOf);
  return classes
    .flatMap((sums, a) =>
      classes.slice(0, a).map((other, b) => ({ a, b, loss: fits[a] + fits[b] - fitOf(added(sums, other)) })),
    )
    .sort((x, y) => x.loss - y.loss);
}

/** Gives random swaps of the classes that have these sums. The class of a random row is split, towards that row. */
export function swapper(problem: ClassProblem, sums: Float64Array, random: Random): () => Float64Array {
  const { k, features, variables, weights } = problem;
  const pairs = cheapestPairs(classesOf(sums, k), problem).slice(0, PAIRS);
  const coefficients = classesOf(coefficientsOf(sums, k, variables), k);
  return () => {
    const swapped = sums.slice();
    const classes = classesOf(swapped, k);
    const { a, b } = pairs[Math.floor(random.next() ** 2 * pairs.length)];
    classes[a].set(added(classes[a], classes[b]));
    const row = rowFeatures(features, weights ? draw(weights, random) : random.integer(features.rows));
    const fits = coefficients.map((own) => dot(own, row));
    const likeliest = fits.indexOf(Math.max(...fits));
    const parent = classes[likeliest === b ? a : likeliest];
    const [size] = parent;
    for (let j = 0; j < parent.length; j++) {
      parent[j] /= 2;
      classes[b][j] = parent[j] / 2 + (row[j] * size) / 4;
    }
    return swapped;
  };
}
