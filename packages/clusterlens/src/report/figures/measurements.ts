// The numeric columns in the user's units, and what kind of picture they call for.
import { countOf, indicesBelow, type Points, rowOf, takeRows } from '@clusterlens/core';
import type { Subject } from '../subject';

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
