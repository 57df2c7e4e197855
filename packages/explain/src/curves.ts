// Rows that are curves are named by stretches of their steps, as no single step says much.
import { type Points, rowOf } from '@clusterlens/core';
import { contrastOf } from './columns/contrast';
import type { ColumnSource } from './columns/source';
import { quantileOf, tally, variableOf } from './columns/variable';
import type { Sample } from './sample';

const FEWEST_STEPS = 8;
const SAMPLED_ROWS = 200;
/** In a sequence, the squared difference of neighbouring cells is at most this share of that of any two. */
const SMOOTH = 0.3;
const STEP_NAME = /\d|^(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/i;
/** A longer curve is looked at in so many evenly spaced steps. */
const MOST_STEPS = 100;
/** A step belongs to a stretch from this size of effect. */
const TELLING = 0.5;
/** A stretch over this share of the steps is the whole curve. */
const THROUGHOUT = 0.9;

/** The mean squared difference of cells that are `lag` columns apart. */
function roughness(points: Points, lag: number): number {
  let [sum, count] = [0, 0];
  for (let i = 0; i < points.rows; i += Math.ceil(points.rows / SAMPLED_ROWS)) {
    const row = rowOf(points, i);
    for (let j = lag; j < row.length; j++) {
      const gap = row[j] - row[j - lag];
      if (Number.isNaN(gap)) continue;
      sum += gap ** 2;
      count++;
    }
  }
  return sum / count;
}

const namesSteps = (names: readonly string[]) =>
  names.length >= FEWEST_STEPS && names.every((name) => STEP_NAME.test(name));

/** Whether the columns are the steps of a curve: numbered, and far more like their neighbours than like the rest. */
export function isSequence({ points, columns }: { points: Points; columns: readonly string[] }): boolean {
  if (!namesSteps(columns)) return false;
  const side = Math.sqrt(columns.length);
  // The pixels of a square picture are smooth too, but come round again after each line.
  if (
    Number.isInteger(side) &&
    side >= FEWEST_STEPS &&
    roughness(points, side) < roughness(points, side >> 1)
  )
    return false;
  const far = [0.25, 0.375, 0.5].map((share) => roughness(points, Math.round(share * columns.length)));
  return roughness(points, 1) < SMOOTH * Math.max(...far);
}

/** At most `most` of the items, evenly spaced from the first to the last. */
function spaced<Item>(items: ArrayLike<Item>, most: number): Item[] {
  const length = Math.min(most, items.length);
  return Array.from({ length }, (_, at) => items[Math.round((at * (items.length - 1)) / (length - 1 || 1))]);
}

function areCurves(sources: readonly ColumnSource[], sample: Sample): boolean {
  const columns = sources.map(({ name }) => name);
  if (!namesSteps(columns)) return false;
  const rows = new Int32Array(spaced(sample.rows, SAMPLED_ROWS));
  const data = new Float64Array(rows.length * columns.length);
  for (const [j, { cellsAt }] of sources.entries()) {
    const cells = cellsAt(rows);
    if (Array.isArray(cells)) return false;
    for (let i = 0; i < rows.length; i++) data[i * columns.length + j] = cells[i];
  }
  return isSequence({ points: { data, rows: rows.length, columns: columns.length }, columns });
}

/** The run of `gains` with the largest sum, which is 0 if none is positive (Kadane's scan). */
function bestRun(gains: readonly number[]) {
  let best = { first: 0, last: 0, sum: 0 };
  let [first, sum] = [0, 0];
  for (const [last, gain] of gains.entries()) {
    if (sum <= 0) [first, sum] = [last, 0];
    sum += gain;
    if (sum > best.sum) best = { first, last, sum };
  }
  return best;
}

/**
 * For each cluster, where its curves run high and low and where they peak, the most telling first: "high 07:00
 * to 21:30". It is `undefined` if the columns are not the steps of a curve.
 */
export function curveWordsOf(columns: readonly ColumnSource[], sample: Sample): string[][] | undefined {
  if (!areCurves(columns, sample)) return undefined;
  const steps = spaced(columns, MOST_STEPS).map((step) => contrastOf(variableOf(step, sample.rows), sample));
  const nameAt = (step: number) => steps[step].variable.name;
  function where(first: number, last: number): string {
    if (last - first + 1 >= THROUGHOUT * steps.length) return 'throughout';
    return first === last ? `at ${nameAt(first)}` : `${nameAt(first)} to ${nameAt(last)}`;
  }
  return Array.from(sample.starts.subarray(1), (end, cluster) => {
    const effects = steps.map(({ standings }) => standings[cluster]?.effect ?? 0);
    const stretches = Object.entries({ high: 1, low: -1 })
      .map(([level, sign]) => ({ level, ...bestRun(effects.map((effect) => sign * effect - TELLING)) }))
      .filter(({ sum }) => sum > 0)
      .sort((a, b) => b.sum - a.sum)
      .map(({ level, first, last }) => `${level} ${where(first, last)}`);
    const medians = steps.map(({ variable, standings }) => {
      const own = tally(variable, sample.weights, sample.starts[cluster], end);
      const mass = standings[cluster]?.mass;
      return mass ? quantileOf(variable.levels as Float64Array, own, mass, 0.5) : -Infinity;
    });
    const peak = Math.max(...medians);
    if (peak === -Infinity) return [];
    return [...(stretches.length > 0 ? stretches : ['medium']), `peak at ${nameAt(medians.indexOf(peak))}`];
  });
}
