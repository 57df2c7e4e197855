// Single groups, as tables of measurements hold them.

import { dot, moved, type Row, rotation, type Sampler, type Scene, scaled } from './sampler';
import { times } from './times';

const logistic = (value: number) => 1 / (1 + Math.exp(-1.7 * value));

/** Ways to fill a round group, each with a variance near 1 in every column. */
export const fillings = {
  gaussian: (sampler: Sampler, columns: number) => sampler.normals(columns),
  box: (sampler: Sampler, columns: number) => times(columns, () => sampler.evenly(-1.73, 1.73)),
  ball: (sampler: Sampler, columns: number) =>
    scaled(sampler.direction(columns), Math.sqrt(columns + 2) * sampler.next() ** (1 / columns)),
  peaked: (sampler: Sampler, columns: number) =>
    scaled(sampler.normals(columns), 0.85 * Math.exp(0.4 * sampler.normal())),
  skewed: (sampler: Sampler, columns: number) =>
    sampler.normals(columns).map((z) => (Math.exp(0.5 * z) - 1.13) / 0.6),
};

/** Rising maps, which give a column of unit variance the look of a real measurement. */
const margins: Record<string, (sampler: Sampler) => (z: number) => number> = {
  plain: () => (z) => z,
  bounded: () => logistic,
  exponential: () => (z) => -Math.log(logistic(-z)),
  lognormal(sampler) {
    const spread = sampler.evenly(0.2, 1.3);
    return (z) => Math.exp(spread * z) / spread;
  },
  proportion(sampler) {
    const [shift, spread] = [sampler.evenly(-1.5, 1.5), sampler.evenly(0.3, 0.9)];
    return (z) => logistic(shift + spread * z);
  },
  heavy(sampler) {
    const tail = sampler.evenly(0.05, 0.25);
    return (z) => z * Math.exp(tail * z * z);
  },
  score(sampler) {
    const levels = sampler.pick([3, 4, 5, 5, 5, 7, 10]);
    const [middle, spread] = [levels * sampler.evenly(0.15, 0.7), levels * sampler.evenly(0.15, 0.27)];
    return (z) => Math.min(levels - 1, Math.max(0, Math.floor(middle + spread * z)));
  },
  flatRating(sampler) {
    const levels = sampler.pick([2, 3, 5, 5, 7, 10]);
    return (z) => Math.floor(levels * logistic(z));
  },
  count(sampler) {
    const mean = sampler.between(1, 20);
    return (z) => Math.floor(mean * Math.exp(0.6 * z));
  },
};

/** A map for every column: all of one kind, or each of its own. */
export function marginsFor(sampler: Sampler, columns: number): (row: Row) => Row {
  const kind = () => sampler.pick(Object.values(margins));
  const shared = sampler.chance(0.75) ? kind() : undefined;
  const same = sampler.chance(0.5) ? shared?.(sampler) : undefined;
  const maps = times(columns, () => same ?? (shared ?? kind())(sampler));
  return (row) => row.map((value, j) => maps[j](value));
}

/** Gaussian rows of unit variance, whose columns share a few factors. */
function correlated(sampler: Sampler, columns: number): () => Row {
  const factors = sampler.pick([1, 1, 2, 3, 6]);
  const strength = sampler.evenly(0.3, 0.98);
  const loadings = times(columns, () => sampler.direction(factors));
  return () => {
    const shared = sampler.normals(factors);
    const own = scaled(sampler.normals(columns), Math.sqrt(1 - strength ** 2));
    return moved(
      own,
      loadings.map((loading) => dot(loading, shared)),
      strength,
    );
  };
}

/** A slight curve, for rows that reach about `radius` from the origin. */
export function curveFor(sampler: Sampler, columns: number, radius: number): (row: Row) => Row {
  const [along, across, strength] = [
    sampler.direction(columns),
    sampler.direction(columns),
    sampler.evenly(0.05, 0.3),
  ];
  return (row) => moved(row, across, (strength * dot(row, along) ** 2) / radius);
}

function student(sampler: Sampler, draw: () => Row): () => Row {
  const freedom = sampler.count(2, 8);
  return () => scaled(draw(), Math.sqrt(freedom) / Math.hypot(...sampler.normals(freedom)));
}

/** One group: flat, bell-shaped, correlated, skewed, heavy-tailed or rounded. */
export function cloud(sampler: Sampler, rows: number): Scene {
  const columns = sampler.pick([1, 1, 2, 2, 2, 2, 2, 3, 3, 4, 5, 6, 8, 10, 15, 20, 30, 50, 100]);
  const bell = sampler.chance(0.5) ? correlated(sampler, columns) : () => sampler.normals(columns);
  const kind = sampler.next();
  if (kind < 0.04) return { groups: [times(rows, bell).map(curveFor(sampler, columns, 1))] };
  if (kind < 0.58) return { groups: [times(rows, bell).map(marginsFor(sampler, columns))] };
  const fill = sampler.pick([fillings.box, fillings.box, fillings.ball]);
  const draw = kind < 0.69 ? bell : kind < 0.8 ? student(sampler, bell) : () => fill(sampler, columns);
  const widths = times(columns, () => sampler.between(1, 5));
  const turn = rotation(sampler, columns);
  const stretch = sampler.chance(0.3)
    ? (row: Row) => turn(row.map((value, j) => value * widths[j]))
    : undefined;
  return { groups: [times(rows, draw).map((row) => stretch?.(row) ?? row)] };
}
