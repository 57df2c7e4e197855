// Missing cells take the values of the average that is nearest in the cells that their row has.
import { clusterSizes, type Points, type Random, takeRows, toRows } from '@clusterlens/core';
import { centroids, columnOf, nearestRows, quantileOfSorted } from '@clusterlens/core-linalg';

const MOST_AVERAGES = 64;
const ROWS_PER_AVERAGE = 12;
/** Fewer rows than this would give one another away. */
const FEWEST_AVERAGED = 3;
const STEPS = 5;

/** Averages of similar rows. */
export interface Donors {
  readonly averages: number[][];
  /** The unit in which each column's differences are measured. */
  readonly spreads: number[];
}

function spreadOf(points: Points, column: number): number {
  const sorted = columnOf(points, column).sort();
  const between = (share: number) => quantileOfSorted(sorted, 1 - share) - quantileOfSorted(sorted, share);
  return between(0.1) || between(0) || 1;
}

/** Groups rows that have all their cells by a few steps of k-means. */
export function donorsOf(points: Points, random: Random): Donors {
  const { rows, columns } = points;
  const spreads = Array.from({ length: columns }, (_, j) => spreadOf(points, j));
  const scaled = { ...points, data: points.data.map((value, at) => value / spreads[at % columns]) };
  const count = Math.min(MOST_AVERAGES, Math.ceil(rows / ROWS_PER_AVERAGE));
  const meansOf = (of: Points, labels: Int32Array) => {
    const sizes = clusterSizes(labels, count);
    const large = [...sizes.keys()].filter((group) => sizes[group] >= Math.min(FEWEST_AVERAGED, rows));
    return takeRows(centroids(of, labels, count), large);
  };
  let labels = nearestRows(scaled, takeRows(scaled, random.sample(rows, count)), 'euclidean').rows;
  for (let step = 0; step < STEPS; step++)
    labels = nearestRows(scaled, meansOf(scaled, labels), 'euclidean').rows;
  return { averages: toRows(meansOf(points, labels)), spreads };
}

/** The average that is nearest to a row in the cells that it has. */
export function donorFor(row: Float64Array, { averages, spreads }: Donors): number[] {
  let [donor, least] = [averages[0], Infinity];
  for (const average of averages) {
    let squares = 0;
    for (let j = 0; j < row.length; j++) squares += ((row[j] - average[j]) / spreads[j]) ** 2 || 0;
    if (squares < least) [donor, least] = [average, squares];
  }
  return donor;
}
