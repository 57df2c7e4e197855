import { InputError } from '../../errors';
import type { Points } from '../../input/points';
import { describeValue } from '../../wording';
import { placeOf, subject } from '../names';
import type { Column, NumberColumn, Table } from '../table';
import { isMissing } from './cells';

/** The median of the cells that are present. */
export function median(values: Float64Array): number {
  const sorted = values.filter((value) => !Number.isNaN(value)).sort();
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** How many of the columns each row lacks. */
export function gapsPerRow(rows: number, columns: readonly Column[]): Int32Array {
  const gaps = new Int32Array(rows);
  for (const { values } of columns) for (let i = 0; i < rows; i++) if (isMissing(values[i])) gaps[i]++;
  return gaps;
}

/** Refuses a table for the missing cell in `row`. */
export function refuseGap(table: Table, used: readonly Column[], row: number): never {
  const name = used.find(({ values }) => isMissing(values[row]))?.name;
  throw new InputError(
    `${subject(table)}: ${placeOf(table, row)}, column ${describeValue(name)} is missing. Fill it in, or pass --missing drop or impute.`,
  );
}

/** The `kept` rows of numeric columns, row-major, with `fill` in place of missing cells. */
export function gather(columns: readonly NumberColumn[], kept: Int32Array, fill?: readonly number[]): Points {
  const width = columns.length;
  const data = new Float64Array(kept.length * width);
  const ROWS_IN_CACHE = 256;
  for (let start = 0; start < kept.length; start += ROWS_IN_CACHE) {
    const end = Math.min(start + ROWS_IN_CACHE, kept.length);
    for (let j = 0; j < width; j++) {
      const { values } = columns[j];
      for (let i = start; i < end; i++) {
        const value = values[kept[i]];
        data[i * width + j] = fill && Number.isNaN(value) ? fill[j] : value;
      }
    }
  }
  return { data, rows: kept.length, columns: width };
}

/** The `kept` rows of one column, with `fill` in place of missing numbers. */
export function withFill(column: Column, kept: Int32Array, fill = NaN): Column {
  if (column.kind !== 'number') return { ...column, values: Array.from(kept, (row) => column.values[row]) };
  return { ...column, values: gather([column], kept, [fill]).data };
}
