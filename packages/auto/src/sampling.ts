// Which rows the search sees. Copies of a row would look like a dense spot, and so like a cluster.
import {
  cellsOf,
  type Input,
  indicesBelow,
  type Points,
  type Random,
  sumOf,
  takeRows,
} from '@clusterlens/core';
import { columnOf } from '@clusterlens/core-linalg';
import { distinctRowGroups } from '@clusterlens/core-linalg/internal';
import { range } from './fit';

/** Copies are looked for in this many times the rows that are wanted. */
const POOL = 4;
/** Up to this many different rows, each repeated, may be groups in their own right. */
const FEW_ROWS = 20;
const FEW_LEVELS = 12;
/** Fewer copies than this share of the rows do no harm. Nor are they copies, if chance would make this share. */
const SOME = 0.02;
/** A row with less than this share of the mean weight is seen only now and then. */
const LIGHT = 0.25;

/** The rows that are searched. */
export interface Sampling {
  /** Places among the rows used, rising. A weighted row of a coarse table may occur several times. */
  readonly rows: Int32Array;
  /** Whether rows were left out only because there were too many. */
  readonly isCut: boolean;
  /** How many rows were passed over as copies of another. */
  readonly copies: number;
}

/** Up to `most` of `count` rows, in order. */
export const sampleOfRows = (count: number, most: number, random: Random): Int32Array =>
  count <= most ? indicesBelow(count) : random.sample(count, most).sort();

/** Takes each of `rows` as often as its share says: the whole part always, and the rest by systematic sampling. */
function drawn(rows: Int32Array, shares: ArrayLike<number>, random: Random): Int32Array {
  const taken: number[] = [];
  let owed = random.next();
  for (const at of random.sample(rows.length, rows.length)) {
    for (owed += shares[at]; owed >= 1; owed--) taken.push(rows[at]);
  }
  return Int32Array.from(taken).sort();
}

/** Whether the values are so coarse that equal rows come about by themselves, and show where the data is dense. */
function isCoarse(distinct: Points): boolean {
  let [chance, mostLevels] = [distinct.rows, 0];
  for (const j of range(0, distinct.columns - 1)) {
    const counts = new Map<number, number>();
    for (const value of columnOf(distinct, j)) counts.set(value, (counts.get(value) ?? 0) + 1);
    chance *= sumOf([...counts.values()].map((count) => (count / distinct.rows) ** 2));
    mostLevels = Math.max(mostLevels, counts.size);
    if (chance < SOME && mostLevels > FEW_LEVELS) return false;
  }
  return true;
}

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b));

/** Chooses about `most` of the `eligible` rows, by their weights if they have any. */
export function sampleFor(
  points: Input,
  { eligible, weights, most }: { eligible: Int32Array; weights?: Float64Array; most: number },
  random: Random,
): Sampling {
  const weightOf = (row: number) => weights?.[row] ?? 1;
  const present = weights ? eligible.filter(weightOf) : eligible;
  const pool = sampleOfRows(present.length, POOL * most, random.stream('pool')).map((at) => present[at]);
  const cells = cellsOf(takeRows(points, pool));
  const { groups, firsts } = distinctRowGroups(cells);
  const copies = pool.length - firsts.length;
  const counted = copies > SOME * pool.length || weights !== undefined;
  const rows = counted ? firsts.map((at) => pool[at]) : pool;
  let shares = new Float64Array(rows.length).fill(1);
  if (counted) {
    const totals = new Float64Array(rows.length);
    for (const [at, row] of pool.entries()) totals[groups[at]] += weightOf(row);
    const mean = sumOf(totals) / rows.length;
    if (rows.length <= FEW_ROWS && !weights) shares = totals;
    else if (isCoarse(takeRows(cells, firsts))) {
      const unit = totals.every(Number.isInteger)
        ? totals.reduce(greatestDivisor)
        : (mean * rows.length) / pool.length;
      shares = totals.map((total) => total / unit);
    } else if (weights)
      shares = totals.map((total) =>
        Math.min(
          1,
          total / (rows.length > most ? Math.max(mean, (mean * rows.length) / most) : LIGHT * mean),
        ),
      );
  }
  const wanted = sumOf(shares);
  const isCut = wanted > most || pool.length < present.length;
  return {
    rows: drawn(rows, wanted > most ? shares.map((share) => (share * most) / wanted) : shares, random),
    isCut,
    copies: weights ? 0 : Math.round(((pool.length - wanted) * present.length) / pool.length),
  };
}
