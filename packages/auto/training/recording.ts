// How rows are recorded and compared. All of this befalls single groups and several alike, or the networks would take
// it for a sign of either.
import { type Distance, type Points, toPoints } from '@clusterlens/core';
import { gower, standardize } from '@clusterlens/core-linalg';
import { columnMoments, type Dice, distance, type Row } from './chance';
import { times } from './times';

/** Rounds each column to a small share of its spread, as an instrument does. */
export function rounded(dice: Dice, rows: Row[], coarsest: number): Row[] {
  const steps = columnMoments(rows).map(({ spread }) => spread * coarsest * dice.between(0.1, 1));
  return rows.map((row) => row.map((value, j) => steps[j] * Math.round(value / steps[j])));
}

/** Gives each column a unit of its own, up to `most` times that of another. */
export function inUnlikeUnits(dice: Dice, rows: Row[], most: number): Row[] {
  const units = rows[0].map(() => dice.between(1, most));
  return rows.map((row) => row.map((value, j) => value * units[j]));
}

/** Adds columns that hold nothing but a little noise. */
export function padded(dice: Dice, rows: Row[]): Row[] {
  const [columns, spread] = [dice.count(1, 20), distance(rows[0], rows[1]) * dice.between(0.003, 0.02)];
  return rows.map((row) => [...row, ...dice.normals(columns).map((value) => spread * value)]);
}

/** Adds a column that is computed from the others, so that the rows lie exactly on a surface. */
export function withDerivedColumn(dice: Dice, rows: Row[]): Row[] {
  const moments = columnMoments(rows);
  const last = moments.length - 1;
  const derive = dice.pick<(x: number, y: number) => number>([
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
  sample: Points;
  distance: Distance;
}

export const euclidean = (rows: Row[], isScaled: boolean): Measured => ({
  sample: isScaled ? standardize(rows) : toPoints(rows),
  distance: 'euclidean',
});

/** A constant column sets the rows far from the origin, where their angles still tell them apart. */
function angular(dice: Dice, rows: Row[]): Measured {
  const moments = columnMoments(rows);
  const height =
    Math.hypot(...moments.map(({ spread }) => spread)) * dice.between(rows[0].length > 2 ? 0.05 : 0.5, 15);
  const lifted = rows.map((row) => [...row.map((value, j) => value - moments[j].mean), height]);
  return { sample: toPoints(lifted), distance: 'cosine' };
}

/** Adds categories, which are drawn by chance or mostly follow the groups. */
function mixed(dice: Dice, rows: Row[], truth: number[]): Measured {
  const categories = times(dice.count(1, 4), () => ({
    levels: dice.count(2, 6),
    loyalty: truth.includes(1) && dice.chance(0.5) ? dice.evenly(0.5, 1) : 0,
  }));
  const levelsOf = (group: number) =>
    categories.map(
      ({ levels, loyalty }) => `${dice.chance(loyalty) ? group % levels : Math.floor(levels * dice.next())}`,
    );
  return { sample: gower(rows.map((row, at) => [...row, ...levelsOf(truth[at])])), distance: 'euclidean' };
}

/** The rows under one of the other distances, whose coordinates curve. */
export const otherwiseMeasured = (dice: Dice, rows: Row[], truth: number[], isScaled: boolean): Measured =>
  dice.pick<() => Measured>([
    () => ({
      ...euclidean(rows, isScaled),
      distance: dice.pick(['manhattan', 'manhattan', 'chebyshev'] as const),
    }),
    () => angular(dice, rows),
    () => mixed(dice, rows, truth),
  ])();
