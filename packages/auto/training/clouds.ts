// Single groups, as tables of measurements hold them.

import { type Dice, dot, moved, type Row, rotation, type Scene, scaled } from './chance';
import { times } from './times';

const logistic = (value: number) => 1 / (1 + Math.exp(-1.7 * value));

/** Ways to fill a round group, each with a variance near 1 in every column. */
export const fillings = {
  gaussian: (dice: Dice, columns: number) => dice.normals(columns),
  box: (dice: Dice, columns: number) => times(columns, () => dice.evenly(-1.73, 1.73)),
  ball: (dice: Dice, columns: number) =>
    scaled(dice.direction(columns), Math.sqrt(columns + 2) * dice.next() ** (1 / columns)),
  peaked: (dice: Dice, columns: number) =>
    scaled(dice.normals(columns), 0.85 * Math.exp(0.4 * dice.normal())),
  skewed: (dice: Dice, columns: number) => dice.normals(columns).map((z) => (Math.exp(0.5 * z) - 1.13) / 0.6),
};

/** Rising maps, which give a column of unit variance the look of a real measurement. */
const margins: Record<string, (dice: Dice) => (z: number) => number> = {
  plain: () => (z) => z,
  bounded: () => logistic,
  exponential: () => (z) => -Math.log(logistic(-z)),
  lognormal(dice) {
    const spread = dice.evenly(0.2, 1.3);
    return (z) => Math.exp(spread * z) / spread;
  },
  proportion(dice) {
    const [shift, spread] = [dice.evenly(-1.5, 1.5), dice.evenly(0.3, 0.9)];
    return (z) => logistic(shift + spread * z);
  },
  heavy(dice) {
    const tail = dice.evenly(0.05, 0.25);
    return (z) => z * Math.exp(tail * z * z);
  },
  rating(dice) {
    const levels = dice.pick([3, 4, 5, 5, 5, 7, 10]);
    const [middle, spread] = [levels * dice.evenly(0.15, 0.7), levels * dice.evenly(0.15, 0.27)];
    return (z) => Math.min(levels - 1, Math.max(0, Math.floor(middle + spread * z)));
  },
  flatRating(dice) {
    const levels = dice.pick([2, 3, 5, 5, 7, 10]);
    return (z) => Math.floor(levels * logistic(z));
  },
  count(dice) {
    const mean = dice.between(1, 20);
    return (z) => Math.floor(mean * Math.exp(0.6 * z));
  },
};

/** A map for every column: all of one kind, or each of its own. */
export function marginsFor(dice: Dice, columns: number): (row: Row) => Row {
  const kind = () => dice.pick(Object.values(margins));
  const shared = dice.chance(0.75) ? kind() : undefined;
  const same = dice.chance(0.5) ? shared?.(dice) : undefined;
  const maps = times(columns, () => same ?? (shared ?? kind())(dice));
  return (row) => row.map((value, j) => maps[j](value));
}

/** Gaussian rows of unit variance, whose columns share a few factors. */
function correlated(dice: Dice, columns: number): () => Row {
  const factors = dice.pick([1, 1, 2, 3, 6]);
  const strength = dice.evenly(0.3, 0.98);
  const loadings = times(columns, () => dice.direction(factors));
  return () => {
    const shared = dice.normals(factors);
    const own = scaled(dice.normals(columns), Math.sqrt(1 - strength ** 2));
    return moved(
      own,
      loadings.map((loading) => dot(loading, shared)),
      strength,
    );
  };
}

/** A slight curve, for rows that reach about `radius` from the origin. */
export function curveFor(dice: Dice, columns: number, radius: number): (row: Row) => Row {
  const [along, across, strength] = [
    dice.direction(columns),
    dice.direction(columns),
    dice.evenly(0.05, 0.3),
  ];
  return (row) => moved(row, across, (strength * dot(row, along) ** 2) / radius);
}

function student(dice: Dice, draw: () => Row): () => Row {
  const freedom = dice.count(2, 8);
  return () => scaled(draw(), Math.sqrt(freedom) / Math.hypot(...dice.normals(freedom)));
}

/** One group: flat, bell-shaped, correlated, skewed, heavy-tailed or rounded. */
export function cloud(dice: Dice, rows: number): Scene {
  const columns = dice.pick([1, 1, 2, 2, 2, 2, 2, 3, 3, 4, 5, 6, 8, 10, 15, 20, 30, 50, 100]);
  const bell = dice.chance(0.5) ? correlated(dice, columns) : () => dice.normals(columns);
  const kind = dice.next();
  if (kind < 0.04) return { groups: [times(rows, bell).map(curveFor(dice, columns, 1))] };
  if (kind < 0.58) return { groups: [times(rows, bell).map(marginsFor(dice, columns))] };
  const fill = dice.pick([fillings.box, fillings.box, fillings.ball]);
  const draw = kind < 0.69 ? bell : kind < 0.8 ? student(dice, bell) : () => fill(dice, columns);
  const widths = times(columns, () => dice.between(1, 5));
  const turn = rotation(dice, columns);
  const stretch = dice.chance(0.3) ? (row: Row) => turn(row.map((value, j) => value * widths[j])) : undefined;
  return { groups: [times(rows, draw).map((row) => stretch?.(row) ?? row)] };
}
