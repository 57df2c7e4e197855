// How rows are recorded and compared. All of this befalls single groups and several alike, or the networks would take
// it for a mark of either.
import { type Distance, type Input, toPoints } from '@clusterlens/core';
import { gower, standardize } from '@clusterlens/core-linalg';
import { columnMoments, distance, type Row, type Sampler } from './sampler';
import { times } from './times';

/** Rounds each column to a small share of its spread, as an instrument does. */
export function rounded(sampler: Sampler, rows: Row[], coarsest: number): Row[] {
  const steps = columnMoments(rows).map(({ spread }) => spread * coarsest * sampler.between(0.1, 1));
  return rows.map((row) => row.map((value, j) => steps[j] * Math.round(value / steps[j])));
}

/** Gives each column a unit of its own, up to `most` times that of another. */
export function inUnlikeUnits(sampler: Sampler, rows: Row[], most: number): Row[] {
  const units = rows[0].map(() => sampler.between(1, most));
  return rows.map((row) => row.map((value, j) => value * units[j]));
}

/** Adds columns that hold nothing but a little noise. */
export function padded(sampler: Sampler, rows: Row[]): Row[] {
  const [columns, spread] = [sampler.count(1, 20), distance(rows[0], rows[1]) * sampler.between(0.003, 0.02)];
  return rows.map((row) => [...row, ...sampler.normals(columns).map((value) => spread * value)]);
}

/** Adds a column that is computed from the others, so that the rows lie exactly on a surface. */
export function withDerivedColumn(sampler: Sampler, rows: Row[]): Row[] {
  const moments = columnMoments(rows);
  const last = moments.length - 1;
  const derive = sampler.pick<(x: number, y: number) => number>([
    (x) => x,
    (x, y) => x + y,
    (x) => x * x,
    (x, y) => x * y,
  ]);
  const standard = (row: Row, j: number) => (row[j] - moments[j].mean) / moments[j].spread;
  return rows.map((row) => [...row, moments[0].spread * derive(standard(row, 0), standard(row, last))]);
}

/** What a search is given. */
export interface Measured {
  sample: Input;
  distance: Distance;
}

export const euclidean = (rows: Row[], isScaled: boolean): Measured => ({
  sample: isScaled ? standardize(rows) : toPoints(rows),
  distance: 'euclidean',
});

/** A constant column sets the rows far from the origin, where their angles still tell them apart. */
function angular(sampler: Sampler, rows: Row[]): Measured {
  const moments = columnMoments(rows);
  const height =
    Math.hypot(...moments.map(({ spread }) => spread)) * sampler.between(rows[0].length > 2 ? 0.05 : 0.5, 15);
  const lifted = rows.map((row) => [...row.map((value, j) => value - moments[j].mean), height]);
  return { sample: toPoints(lifted), distance: 'cosine' };
}

/** Adds categories, which are drawn by chance or mostly follow the groups. */
function mixed(sampler: Sampler, rows: Row[], truth: number[]): Measured {
  const categories = times(sampler.count(1, 4), () => ({
    levels: sampler.count(2, 6),
    loyalty: truth.includes(1) && sampler.chance(0.5) ? sampler.evenly(0.5, 1) : 0,
  }));
  const levelsOf = (group: number) =>
    categories.map(
      ({ levels, loyalty }) =>
        `${sampler.chance(loyalty) ? group % levels : Math.floor(levels * sampler.next())}`,
    );
  return { sample: gower(rows.map((row, at) => [...row, ...levelsOf(truth[at])])), distance: 'euclidean' };
}

/** The rows under one of the other distances, whose coordinates curve. */
export const otherwiseMeasured = (
  sampler: Sampler,
  rows: Row[],
  truth: number[],
  isScaled: boolean,
): Measured =>
  sampler.pick<() => Measured>([
    () => ({
      ...euclidean(rows, isScaled),
      distance: sampler.pick(['manhattan', 'manhattan', 'chebyshev'] as const),
    }),
    () => angular(sampler, rows),
    () => mixed(sampler, rows, truth),
  ])();
