import type { Input, Measured, Random } from '@clusterlens/core';
import { withDistances } from '@clusterlens/core-linalg';
import { takeWeightedRows } from '../weighted-rows';
import { fasterPam, settle } from './faster-pam';
import { isCheaper, withMedoidSet } from './medoid-set';
import { pam } from './pam';
import { spreadSeeds } from './seeds';

/** How many medoids to find, and how hard to look. */
interface SearchOptions {
  readonly k: number;
  readonly nStart: number;
}

/** Up to here every start is run to its end. Beyond, they are compared once settled, and only the best goes on. */
const FEW_ROWS = 1000;
/** Up to here PAM is run too. Its greedy start finds some optima that random starts seldom do. */
const PAM_ROWS = 3000;
/** After a sample, the medoids are settled on all rows if k · n is at most this. */
const SETTLING_BUDGET = 2.5e7;
const SETTLING_ROUNDS = 2;

/** Medoids that no single swap improves: the best of several starts. */
export function searchAllRows(
  measured: Measured<Input>,
  { k, nStart }: SearchOptions,
  random: Random,
): number[] {
  const { rows } = measured.points;
  return withMedoidSet(measured, k, (set) => {
    let best = { medoids: set.rows, cost: Infinity };
    const keepIfBest = () => {
      if (isCheaper(set.cost, best.cost)) best = { medoids: [...set.rows], cost: set.cost };
    };
    for (let start = 0; start < (k > 1 ? nStart : 1) && best.cost > 0; start++) {
      set.reset(spreadSeeds(measured, set.swaps, k, random));
      settle(set);
      if (rows <= FEW_ROWS) fasterPam(set, random);
      keepIfBest();
    }
    if (rows > FEW_ROWS) {
      set.reset(best.medoids);
      fasterPam(set, random);
      keepIfBest();
    }
    if (k > 1 && rows <= PAM_ROWS && best.cost > 0) {
      pam(set);
      keepIfBest();
    }
    return best.medoids;
  });
}

/** As CLARA: searches a sample of the rows. Seeds from all rows join it, so that it has k that differ. */
export function searchSample(
  measured: Measured<Input>,
  options: SearchOptions,
  size: number,
  random: Random,
): number[] {
  const { points, distance } = measured;
  const { k } = options;
  const seeds = withDistances(points, distance, (distances) => spreadSeeds(measured, distances, k, random));
  const rows = [...new Set([...seeds, ...random.sample(points.rows, size)])].slice(0, Math.max(size, k));
  const sample = { ...takeWeightedRows(measured, rows), distance };
  const medoids = searchAllRows(sample, options, random).map((at) => rows[at]);
  if (k * points.rows > SETTLING_BUDGET) return medoids;
  return withMedoidSet(measured, k, (set) => {
    set.reset(medoids);
    settle(set, SETTLING_ROUNDS);
    return set.rows;
  });
}
