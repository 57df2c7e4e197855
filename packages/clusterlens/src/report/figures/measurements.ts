// The numeric columns in the user's units, and what kind of picture they call for.
import { countOf, indicesBelow, type Points, rowOf, takeRows } from '@clusterlens/core';
import type { Subject } from '../subject';

const FEWEST_STEPS = 8;
const SAMPLED_ROWS = 200;
/** In a sequence, the squared difference of neighbouring cells is at most this share of that of any two. */
const SMOOTH = 0.3;
const STEP_NAME = /\d|^(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/i;
const named = (words: string) => new RegExp(`(?:^|[^a-z])(?:${words})(?:$|[^a-z])`);
const COORDINATES = [
  { name: named('lat|latitude'), limit: 90 },
  { name: named('lon|lng|long|longitude'), limit: 360 },
];

/** The rows that have all their numbers. */
export interface Measurements {
  readonly points: Points;
  readonly columns: string[];
  /** The place of each among the rows used. */
  readonly places: Int32Array;
  /** Says how many rows are left out, if any are. */
  readonly note?: string;
}

/** Rows with missing cells may be clustered too, but they have no place in a plot of the columns. */
export function measurementsOf({ prepared }: Subject): Measurements | undefined {
  const { original, numericColumns: columns } = prepared;
  if (!original) return undefined;
  const all = indicesBelow(original.rows);
  if (!original.data.includes(Number.NaN)) return { points: original, columns, places: all };
  const places = all.filter((row) => !rowOf(original, row).includes(Number.NaN));
  const note = `Leaves out ${countOf(all.length - places.length, 'row')} with missing cells.`;
  return places.length > 0 ? { points: takeRows(original, places), columns, places, note } : undefined;
}

/** The mean squared difference of cells that are `lag` columns apart. */
function roughness(points: Points, lag: number): number {
  let [sum, count] = [0, 0];
  for (let i = 0; i < points.rows; i += Math.ceil(points.rows / SAMPLED_ROWS)) {
    const row = rowOf(points, i);
    for (let j = lag; j < row.length; j++, count++) sum += (row[j] - row[j - lag]) ** 2;
  }
  return sum / count;
}

/** Whether the columns are the steps of a curve: numbered, and far more like their neighbours than like the rest. */
export function isSequence({ points, columns }: Measurements): boolean {
  if (columns.length < FEWEST_STEPS || !columns.every((name) => STEP_NAME.test(name))) return false;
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

/** Latitude and longitude, if two columns are named so and hold degrees. `areAll` says that the distance takes them for that. */
export function coordinatesOf({ points, columns }: Measurements, areAll: boolean): Points | undefined {
  const words = columns.map((name) => name.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase());
  const found = areAll
    ? [0, 1]
    : COORDINATES.map(({ name }) => words.findIndex((column) => name.test(column)));
  if (found.includes(-1) || found[0] === found[1]) return undefined;
  const data = new Float64Array(2 * points.rows).map(
    (_, at) => points.data[(at >> 1) * points.columns + found[at % 2]],
  );
  const areDegrees = data.every((value, at) => Math.abs(value) <= COORDINATES[at % 2].limit);
  return areDegrees ? { data, rows: points.rows, columns: 2 } : undefined;
}
