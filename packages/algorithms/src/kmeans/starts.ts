import type { Random } from '@clusterlens/core';
import type { Assignment } from '@clusterlens/core-linalg';

/** Copies a row over a centre. */
export function placeCenter(
  assignment: Assignment,
  centers: Float64Array,
  center: number,
  row: number,
): void {
  centers.set(assignment.take([row]).data, center * assignment.columns);
}

/** The best of about 2 + ln k rows, drawn by their squared distance from the seeds so far. */
export function greedySeed({ seeder, k }: Assignment, random: Random): number {
  const trials = 4 * Math.ceil(Math.floor(2 + Math.log(k)) / 4);
  const rows = [];
  for (let trial = 0; trial < trials; trial++) rows.push(seeder.draw(random.next()));
  return seeder.addBest(rows);
}

/** Greedy k-means++ (Arthur & Vassilvitskii 2007). */
export function plusPlusStart(assignment: Assignment, random: Random, centers: Float64Array): void {
  const { seeder, k } = assignment;
  seeder.reset();
  placeCenter(assignment, centers, 0, seeder.addBest([seeder.draw(random.next())]));
  for (let c = 1; c < k; c++) placeCenter(assignment, centers, c, greedySeed(assignment, random));
}

/** k different rows. */
export function randomStart(assignment: Assignment, random: Random, centers: Float64Array): void {
  const rows = new Set<number>();
  while (rows.size < assignment.k) rows.add(random.integer(assignment.rows));
  for (const [c, row] of [...rows].entries()) placeCenter(assignment, centers, c, row);
}
