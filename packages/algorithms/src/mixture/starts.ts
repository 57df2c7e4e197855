import { type Points, type Random, takeRows } from '@clusterlens/core';
import { contingencyTable, countDistinctRows } from '@clusterlens/core-linalg';
import { kmeans } from '../kmeans/kmeans';
import { NEIGHBOURS, spheringWithinClusters } from './sphered';

/** EM moves the boundaries anyway, so k-means need not settle them. */
const ROUGH = { nStart: 1, refine: false, tolerance: 1e-3 };

/** Starts whose clusters all overlap by this much (Jaccard) climb to the same maximum. */
const ALIKE = 0.9;

/** The shape of the clusters is learnt from this many rows, which is too few for more columns than these. */
const SAMPLE_ROWS = 300;
const MOST_SPHERED_COLUMNS = 16;

interface Wanted {
  readonly k: number;
  readonly nStart: number;
  readonly weights?: Float64Array;
}

function areAlike(a: Int32Array, b: Int32Array, k: number): boolean {
  const { cells, rowSums, columnSums } = contingencyTable(a, b);
  const matches = cells.counts.filter(
    (both, at) => both >= ALIKE * (rowSums[cells.rows[at]] + columnSums[cells.columns[at]] - both),
  );
  return matches.length === k;
}

/**
 * The different partitions that `nStart` runs of k-means find. They take turns among `views` of the same rows,
 * because a mixture does not depend on the columns' units and k-means does.
 */
export function startingLabels(
  views: readonly Points[],
  { k, nStart, weights }: Wanted,
  random: Random,
): Int32Array[] {
  if (k === 1) return [new Int32Array(views[0].rows)];
  const starts: Int32Array[] = [];
  for (let start = 0; start < nStart; start++) {
    const seed = random.integer(2 ** 32);
    const { labels } = kmeans(views[start % views.length], { ...ROUGH, k, weights, seed });
    if (!starts.some((known) => areAlike(known, labels, k))) starts.push(labels);
  }
  return starts;
}

/** One more start for a search with several, from k-means on sphered rows. Undefined if it repeats a `known` one. */
export function spheredStart(
  points: Points,
  known: readonly Int32Array[],
  { k, nStart, weights }: Wanted,
  random: Random,
): Int32Array | undefined {
  const { rows, columns } = points;
  if (k === 1 || nStart === 1 || columns === 1 || columns > MOST_SPHERED_COLUMNS) return undefined;
  const drawn = random.sample(rows, SAMPLE_ROWS);
  const sample = takeRows(points, drawn);
  const needed = k * (NEIGHBOURS + 1);
  if (countDistinctRows(sample, needed) < needed) return undefined;
  const sphered = spheringWithinClusters(sample);
  const fit = kmeans(sphered(sample), {
    ...ROUGH,
    nStart: 3,
    k,
    weights: weights && Float64Array.from(drawn, (row) => weights[row]),
    seed: random.integer(2 ** 32),
  });
  const repeats = (labels: Int32Array) =>
    areAlike(
      drawn.map((row) => labels[row]),
      fit.labels,
      k,
    );
  return known.some(repeats) ? undefined : fit.predict(sphered(points));
}
