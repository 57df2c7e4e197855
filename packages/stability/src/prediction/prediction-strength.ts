import {
  defineMetric,
  deriveSeed,
  type FitOutcome,
  type Input,
  type Refitting,
  resamplesOf,
  type Series,
  sumOf,
  takeRows,
} from '@clusterlens/core';
import { nearestRows } from '@clusterlens/core-linalg';
import { curveOf } from '../curve';
import { populationOf, type Sample } from '../resampling/population';
import { halvesResampler } from './halves';
import { weakestCluster } from './weakest-cluster';

const CUTOFF = 0.8;

/** Every split predicts one cluster perfectly, so 1 is the answer when no other k passes. */
function largestAbove(cutoff: number, { ks, values }: Series): number | null {
  if (values.every((value) => value === null)) return null;
  return ks.findLast((_, i) => (values[i] ?? 0) > cutoff) ?? 1;
}

/** For each k, the labels that the training half gives the test half: by `predict`, or else by the nearest row. */
function assignments(
  { algorithm, points, distance }: Refitting<Input>,
  outcome: FitOutcome,
  training: Sample,
  test: Sample,
) {
  if (algorithm.predicts) return outcome.assigned;
  const nearest = nearestRows(takeRows(points, test.rows), takeRows(points, training.rows), distance).rows;
  return outcome.fits.map((fit) =>
    typeof fit === 'string' ? undefined : nearest.map((row) => fit.labels[row]),
  );
}

/** For each k, the strength of every split in both directions. */
async function strengths(refitting: Refitting<Input>, splits: number): Promise<number[][]> {
  const { algorithm, points, weights, ks, runner } = refitting;
  const population = populationOf(refitting);
  const halfAt = resamplesOf(halvesResampler, {
    points,
    weights,
    predicts: algorithm.predicts,
    seed: runner.seed,
  });
  const found = ks.map((): number[] => []);
  const waiting: { halves: Sample[]; outcomes: FitOutcome[] }[] = [];
  const job = (index: number) => {
    const resample = halfAt(index);
    if (index % 2 === 0) waiting.push({ halves: resample.halves, outcomes: [] });
    return { algorithm, ks, resample, seed: deriveSeed(runner.seed, `fit ${index}`), labelsOnly: true };
  };
  await runner.fitEach(population.size < 2 ? 0 : 2 * splits, job, (outcome) => {
    if (waiting[0].outcomes.push(outcome) < 2) return;
    const [{ halves, outcomes }] = waiting.splice(0, 1);
    for (const [side, test] of halves.entries()) {
      const assigned = assignments(refitting, outcomes[1 - side], halves[1 - side], test);
      const weighting = { weights: test.weights, areCopies: !population.carried };
      for (const [place, fit] of outcomes[side].fits.entries()) {
        const labels = assigned[place];
        const strength =
          typeof fit !== 'string' && labels ? weakestCluster(fit.labels, labels, weighting) : undefined;
        if (strength !== undefined) found[place].push(strength);
      }
    }
  });
  return found;
}

/**
 * Splits the rows in two and clusters each half. The strength is the share of pairs, in the worst cluster of one
 * half, that the other half's clusters also put together. A cluster of one row has no pairs and is passed over.
 */
export const predictionStrength = defineMetric({
  id: 'predictionStrength',
  title: 'Prediction strength',
  description: 'How well the clusters of one half of the rows predict those of the other half.',
  kind: 'sweep',
  module: import.meta.url,
  reference: { authors: 'Tibshirani & Walther', year: 2005 },
  range: [0, 1],
  better: 'higher',
  pick: {
    description: 'largest k above the cutoff, or else 1',
    choose: (series) => largestAbove(CUTOFF, series),
  },
  distances: 'any',
  weights: true,
  options: {
    splits: { type: 'integer', min: 1, default: 50, description: 'How many times to split the rows in two' },
    cutoff: {
      type: 'number',
      min: 0,
      max: 1,
      default: CUTOFF,
      description: 'The strength that a k must exceed',
    },
  },
  resampler: halvesResampler,
  async refit(refitting, { splits, cutoff }) {
    const { ks } = refitting;
    const curve = curveOf(
      (await strengths(refitting, splits)).map((values, place) =>
        values.length > 0
          ? sumOf(values) / values.length
          : `half of the rows are too few for ${ks[place]} clusters`,
      ),
    );
    return { ...curve, pick: largestAbove(cutoff, { ks, values: curve.values }) };
  },
});
