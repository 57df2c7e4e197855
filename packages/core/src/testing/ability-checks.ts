import { InputError } from '../errors';
import { distanceNames } from '../input/distance';
import { takeRows } from '../input/input';
import { NOISE } from '../input/labels';
import type { ClusterAlgorithm } from '../plugins/algorithm';
import { clusteringReviver, fitEachK } from '../plugins/fitting';
import { type Check, ensure, onInput } from './check';
import { fit, soundFit } from './fit';
import { firstDifference, isSamePartition } from './inspect';
import {
  asDissimilarity,
  fractionalWeights,
  shapeless,
  straightLine,
  threeGroups,
  wholeWeights,
} from './samples';

/** Two forms of one input can use the random numbers differently, so agreeing under one of these is enough. */
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

function checkPredict(algorithm: ClusterAlgorithm): void {
  const { points } = threeGroups();
  const clustering = fit(algorithm, points);
  const own = clustering.predict(points);
  const clustered = clustering.labels.filter((label) => label !== NOISE).length;
  const same = clustering.labels.filter((label, row) => label !== NOISE && own[row] === label).length;
  ensure(
    same >= 0.6 * clustered,
    `predict gives only ${same} of ${clustered} fitted rows their own label. Number clusters as fit did, and declare keepsRows if predict reads the fitted rows.`,
  );

  const fresh = shapeless();
  const before = structuredClone({ points: fresh, model: clustering });
  const labels = clustering.predict(fresh);
  const change = firstDifference(before, { points: fresh, model: clustering }, 'input');
  ensure(!change, `${change}. predict must change neither the rows nor the model.`);
  ensure(
    labels.every((label, row) => clustering.predict(takeRows(fresh, [row]))[0] === label),
    'predict labels a row differently on its own. Judge each row from the model alone.',
  );

  fit(algorithm, fresh, { k: 2 });
  const revived = clusteringReviver(algorithm, points)(before.model);
  ensure(
    !firstDifference(own, revived.predict(points), '') &&
      !firstDifference(labels, revived.predict(fresh), ''),
    'A saved copy of the model predicts differently. Return from fit all that predict needs, k included.',
  );
}

async function checkWeights(algorithm: ClusterAlgorithm): Promise<void> {
  const { points } = threeGroups();
  const { weights, copies } = wholeWeights(points.rows);
  ensure(
    SEEDS.some((seed) => {
      const { labels } = soundFit(algorithm, points, { weights, seed });
      return isSamePartition(
        copies.map((row) => labels[row]),
        fit(algorithm, takeRows(points, copies), { seed }).labels,
      );
    }),
    'Whole weights and repeated rows give different clusters. Count each row as many times as its weight.',
  );
  await onInput(
    'fractional and zero weights',
    () => soundFit(algorithm, points, { weights: fractionalWeights(points.rows) }),
    InputError,
  );

  const loose = shapeless();
  const lopsided = wholeWeights(loose.rows, (row) => (row < 3 ? 60 : 1));
  const plain = fit(algorithm, loose);
  const repeated = fit(algorithm, takeRows(loose, lopsided.copies));
  ensure(
    firstDifference(plain, fit(algorithm, loose, { weights: lopsided.weights }), '') ||
      isSamePartition(
        lopsided.copies.map((row) => plain.labels[row]),
        repeated.labels,
      ),
    'Weights change nothing where repeated rows do. Use options.weights, or remove weights: true.',
  );
}

async function checkDistances(algorithm: ClusterAlgorithm): Promise<void> {
  const { points } = threeGroups({ columns: 4 });
  for (const distance of algorithm.distances === 'any' ? distanceNames : algorithm.distances) {
    await onInput(`distance = ${distance}`, () => soundFit(algorithm, points, { distance }));
  }
  if (algorithm.distances !== 'any') return;
  const forms = [
    { name: 'a distance function', input: points, distance: straightLine },
    { name: 'a precomputed dissimilarity', input: asDissimilarity(points), distance: 'euclidean' },
  ];
  for (const { name, input, distance } of forms) {
    const agrees = (seed: number) =>
      isSamePartition(
        soundFit(algorithm, input, { distance, seed }).labels,
        fit(algorithm, points, { distance: 'euclidean', seed }).labels,
      );
    await onInput(name, () =>
      ensure(
        SEEDS.some(agrees),
        "The same distances give other clusters. Measure with core-linalg's withDistances, or list your distances in place of 'any'.",
      ),
    );
  }
}

function checkRange(algorithm: ClusterAlgorithm): void {
  const [points, ks] = [shapeless(), [4, 1, 2, 6]];
  for (const [i, together] of fitEachK(algorithm, points, { ks, seed: 7 }).entries()) {
    const [alone] = fitEachK(algorithm, points, { ks: [ks[i]], seed: 7 });
    const difference = firstDifference(alone, together, 'result');
    ensure(
      !difference,
      `For k = ${ks[i]} from fit and then fitRange, ${difference}. Return what fit would, in the order of ks.`,
    );
  }
}

/** What an algorithm promises by declaring an ability. */
export const abilityChecks: readonly Check<ClusterAlgorithm>[] = [
  { name: 'works with each distance it declares', run: checkDistances },
  { name: 'predicts from its model alone', applies: ({ predicts }) => predicts, run: checkPredict },
  {
    name: 'fits a range of k as it fits each k',
    applies: ({ definition }) => !!definition.fitRange,
    run: checkRange,
  },
  { name: 'treats whole weights as repeated rows', applies: ({ weights }) => weights, run: checkWeights },
];
