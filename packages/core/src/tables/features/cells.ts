import type { Column } from '../table';

/** Whether a cell of a {@link Column} is missing. */
export const isMissing = (value: number | string | null): boolean => value === null || Number.isNaN(value);

/** Whether all cells that are not missing pass a test. */
export const everyPresent = (values: Float64Array, test: (value: number) => boolean): boolean =>
  values.every((value) => Number.isNaN(value) || test(value));

/** A column's cells in `rows`, with null for a missing one. */
export const cellsAt = ({ values }: Column, rows: ArrayLike<number>): (string | number | null)[] =>
  Array.from(rows, (row) => (isMissing(values[row]) ? null : values[row]));
