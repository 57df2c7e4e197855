import type { Random } from '@clusterlens/core';
import { momentsOf } from '../src/search/summaries';
import { times } from './times';

export type Row = number[];

/** Draws the parameters of a scene. */
export function createSampler(random: Random) {
  const normals = (count: number) => times(count, () => random.normal());
  return {
    next: () => random.next(),
    normal: () => random.normal(),
    normals,
    chance: (probability: number) => random.next() < probability,
    pick: <T>(items: readonly T[]): T => items[random.integer(items.length)],
    evenly: (least: number, most: number) => least + (most - least) * random.next(),
    /** Evenly on a log scale. */
    between: (least: number, most: number) => least * (most / least) ** random.next(),
    count: (least: number, most: number) => Math.floor(least * ((most + 1) / least) ** random.next()),
    direction(columns: number): Row {
      const way = normals(columns);
      return scaled(way, 1 / Math.hypot(...way));
    },
  };
}

export type Sampler = ReturnType<typeof createSampler>;

export const scaled = (row: Row, factor: number): Row => row.map((value) => value * factor);

/** `row` + `factor` × `step`. */
export const moved = (row: Row, step: Row, factor = 1): Row =>
  row.map((value, j) => value + factor * step[j]);

export function dot(a: Row, b: Row): number {
  let sum = 0;
  for (let j = 0; j < a.length; j++) sum += a[j] * b[j];
  return sum;
}

export function distance(a: Row, b: Row): number {
  let sum = 0;
  for (let j = 0; j < a.length; j++) sum += (a[j] - b[j]) ** 2;
  return Math.sqrt(sum);
}

export const nearest = (row: Row, others: Row[]): number =>
  others.reduce((least, other) => (other === row ? least : Math.min(least, distance(row, other))), Infinity);

export const turned = ([x, y]: Row, angle: number): Row => [
  x * Math.cos(angle) - y * Math.sin(angle),
  x * Math.sin(angle) + y * Math.cos(angle),
];

export const columnMoments = (rows: Row[]) => rows[0].map((_, j) => momentsOf(rows.map((row) => row[j])));

/** A random turn, made of two reflections. */
export function rotation(sampler: Sampler, columns: number): (row: Row) => Row {
  const mirrors = times(2, () => sampler.direction(columns));
  return (row) => mirrors.reduce((turned, mirror) => moved(turned, mirror, -2 * dot(turned, mirror)), row);
}

/** The rows of each group, and the rows that are in none. */
export interface Scene {
  groups: Row[][];
  noise?: Row[];
}
