import { checkResult } from '../check-result';
import { InputError } from '../errors';
import { describeValue } from '../wording';
import type { Dissimilarity } from './dissimilarity';
import type { SparseData } from './sparse';

/** Checked dense rows: coordinates, row after row. */
export interface Points {
  readonly data: Float64Array;
  readonly rows: number;
  readonly columns: number;
}

/** Dense rows whose values may be 32-bit, which halves the memory of large data. */
export interface FloatRows {
  readonly data: Float64Array | Float32Array;
  readonly rows: number;
  readonly columns: number;
}

/** Rows of numbers, an ml-matrix `Matrix`, a flat row-major array with its shape, sparse rows, or a dissimilarity. */
export type Data =
  | readonly ArrayLike<number>[]
  | { readonly rows: number; readonly columns: number; get(row: number, column: number): number }
  | FloatRows
  | Dissimilarity
  | SparseData;

/** Squares and their sums stay finite and above zero within these magnitudes. */
const LARGEST = 1e120;
const SMALLEST = 1e-120;

function refuseCell(who: string, value: unknown, row: number, column: number): never {
  const advice = Number.isFinite(value)
    ? `Rescale the data to below ${LARGEST}.`
    : 'Every cell must be a finite number: drop the row or fill it in.';
  throw new InputError(`${who}: row ${row + 1}, column ${column + 1} is ${describeValue(value)}. ${advice}`);
}

function flatten(who: string, rows: readonly ArrayLike<number>[]): Points {
  const columns = rows[0]?.length ?? 0;
  const data = new Float64Array(rows.length * columns);
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    if (typeof row !== 'object' || row?.length === undefined) {
      throw new InputError(
        `${who}: row ${i + 1} is ${describeValue(row)}. Each row must be a list of numbers, such as [1.5] or [2, 3].`,
      );
    }
    if (row.length !== columns) {
      throw new InputError(
        `${who}: row ${i + 1} has ${row.length} values, but row 1 has ${columns}. Give every row the same length.`,
      );
    }
    for (let j = 0; j < columns; j++) {
      const value = row[j];
      if (typeof value !== 'number') refuseCell(who, value, i, j);
      data[i * columns + j] = value;
    }
  }
  return { data, rows: rows.length, columns };
}

function shape(who: string, input: Data): Points {
  if (Array.isArray(input)) return flatten(who, input);
  const { data, rows, columns, dissimilarity, get, starts } = Object(input);
  if (dissimilarity) {
    throw new InputError(
      `${who}: needs coordinates, but got a ${dissimilarity.type} dissimilarity. Pass rows of numbers, or use a method that needs only distances.`,
    );
  }
  if (starts) {
    throw new InputError(
      `${who}: takes no sparse rows. Reduce them to a few dense columns first, or pass toDense(rows).`,
    );
  }
  const hasShape = Number.isInteger(rows) && Number.isInteger(columns) && rows >= 0 && columns >= 0;
  if (hasShape && typeof get === 'function') {
    const cell = (at: number) => {
      const row = Math.floor(at / columns);
      const value = get.call(input, row, at % columns);
      return typeof value === 'number' ? value : refuseCell(who, value, row, at % columns);
    };
    return { data: new Float64Array(rows * columns).map((_, at) => cell(at)), rows, columns };
  }
  // By its tag, because an array from an iframe or a test sandbox is no instance of our classes.
  if (!hasShape || !/^Float(32|64)Array$/.test(data?.[Symbol.toStringTag])) {
    throw new InputError(
      `${who}: the data is ${describeValue(input)}. Pass rows of numbers, a Matrix, or { data, rows, columns } with a Float64Array or Float32Array.`,
    );
  }
  if (data.length !== rows * columns) {
    throw new InputError(
      `${who}: ${rows} rows of ${columns} need ${rows * columns} values, not ${data.length}.`,
    );
  }
  const doubles = data instanceof Float64Array ? data : new Float64Array(data);
  return { data: doubles, rows, columns };
}

/** Any finite float32 is within bounds. A loop of its own stays fast, as it meets one type of array. */
function checkFloat32(who: string, data: Float32Array, columns: number): void {
  // No sum of floats overflows a double, so it is finite if they all are.
  let at = 0;
  for (; at + 8 <= data.length; at += 8) {
    const low = data[at] + data[at + 1] + data[at + 2] + data[at + 3];
    const sum = low + data[at + 4] + data[at + 5] + data[at + 6] + data[at + 7];
    if (sum - sum !== 0) break;
  }
  for (; at < data.length; at++)
    if (!Number.isFinite(data[at])) refuseCell(who, data[at], Math.floor(at / columns), at % columns);
}

function largestMagnitude(who: string, { data, columns }: Points): number {
  let largest = 0;
  for (let at = 0; at < data.length; at++) {
    const size = Math.abs(data[at]);
    if (size <= largest) continue;
    if (!(size <= LARGEST)) refuseCell(who, data[at], Math.floor(at / columns), at % columns);
    largest = size;
  }
  return largest;
}

/** Checks `data` and gives it one layout. A Float64Array is used in place. `who` names the caller in errors. */
export function toCoordinates(data: Data, who = 'toCoordinates'): Points {
  const points = shape(who, data);
  if (points.rows === 0 || points.columns === 0) {
    throw new InputError(`${who}: the data has no ${points.rows ? 'columns' : 'rows'}. Pass at least one.`);
  }
  const largest = largestMagnitude(who, points);
  if (largest > 0 && largest < SMALLEST) {
    throw new InputError(`${who}: the largest value is ${largest}. Rescale the data to above ${SMALLEST}.`);
  }
  return points;
}

/** Like {@link toCoordinates}, but a dissimilarity passes too. */
export function toPoints<Given extends Data>(
  data: Given,
  who = 'toPoints',
): Given extends Dissimilarity ? Given : Points {
  const { codes, rows, columns, dissimilarity } = Object(data);
  const isCoded = dissimilarity && rows > 0 && codes?.length === rows * columns;
  return (isCoded ? { codes, rows, columns, dissimilarity } : toCoordinates(data, who)) as never;
}

/** Like {@link toCoordinates}, but a Float32Array is used in place too. */
export function toFloatRows(input: Data, who = 'toFloatRows'): FloatRows {
  const { data, rows, columns } = Object(input);
  const isWhole = Number.isInteger(rows) && Number.isInteger(columns) && rows > 0 && columns > 0;
  if (!(data instanceof Float32Array && isWhole && data.length === rows * columns))
    return toCoordinates(input, who);
  checkFloat32(who, data, columns);
  return { data, rows, columns };
}

/** One row, as a view that shares the points' memory. */
export const rowOf = ({ data, columns }: Points, row: number): Float64Array =>
  data.subarray(row * columns, (row + 1) * columns);

/** Every row, as views that share the points' memory. */
export const rowViews = (points: Points): Float64Array[] =>
  Array.from({ length: points.rows }, (_, row) => rowOf(points, row));

/** The points as plain nested arrays. */
export function toRows(points: Points): number[][] {
  checkResult('toRows', points, ['data'], 'Points, as toPoints gives them');
  return rowViews(points).map((row) => Array.from(row));
}
