import {
  defineTransform,
  describeValue,
  InputError,
  indicesBelow,
  type Points,
  type Random,
  rowOf,
  takeRows,
} from '@clusterlens/core';
import { findColumn, type Table } from '@clusterlens/core/tables';
import { quantileOfSorted } from '@clusterlens/core-linalg';
import { type Donors, donorFor, donorsOf } from './similar-rows';
import { type Fences, fencesOf, isWild } from './wild-cells';

const MOST_DONATING_ROWS = 5000;

/** What {@link impute} learns. */
export interface ImputeState {
  /** Each column's median, and its fences if it has wild cells. */
  readonly columns: readonly ({ readonly name: string; readonly fill: number } & Fences)[];
  readonly donors?: Donors;
}

function numbersOf(table: Table, name: string): Float64Array {
  const column = findColumn(table, name);
  if (column.kind === 'number') return column.values;
  throw new InputError(`impute: column ${describeValue(name)} holds text. Pass numbers and missing cells.`);
}

function medianOf(values: Float64Array, name: string): number {
  const present = values.filter((value) => !Number.isNaN(value));
  if (present.length === 0)
    throw new InputError(`impute: column ${describeValue(name)} is empty. Leave it out.`);
  return quantileOfSorted(present.sort(), 0.5);
}

/** The table's rows, with NaN in each missing or wild cell. */
function withGaps({ columns }: ImputeState, table: Table): Points {
  const data = new Float64Array(table.rows * columns.length);
  for (const [j, column] of columns.entries()) {
    const values = numbersOf(table, column.name);
    for (let row = 0; row < table.rows; row++)
      data[row * columns.length + j] = isWild(values[row], column) ? Number.NaN : values[row];
  }
  return { data, rows: table.rows, columns: columns.length };
}

function filled({ columns, donors }: ImputeState, points: Points): Points {
  const { data } = points;
  for (let at = 0, donor: number[] | undefined, donorRow = -1; at < data.length; at++) {
    if (!Number.isNaN(data[at])) continue;
    const [row, j] = [Math.floor(at / points.columns), at % points.columns];
    if (donors && row !== donorRow) [donor, donorRow] = [donorFor(rowOf(points, row), donors), row];
    data[at] = donor ? donor[j] : columns[j].fill;
  }
  return points;
}

/** The complete rows if they are at least half of all, and otherwise all rows with medians in their gaps. */
function donatingRows(state: ImputeState, table: Table, random: Random): Points {
  const sample = takeRows(withGaps(state, table), random.sample(table.rows, MOST_DONATING_ROWS));
  const complete = indicesBelow(sample.rows).filter((row) => !rowOf(sample, row).includes(Number.NaN));
  return 2 * complete.length >= sample.rows ? takeRows(sample, complete) : filled(state, sample);
}

/**
 * Fills each missing cell of a table of numbers: with its column's median, or from the rows that are most like its own.
 * @param data A table or records.
 * @param options Where the values come `from`, and whether `wild` cells are replaced too.
 * @example
 * const { points } = impute([{ x: 1 }, { x: null }, { x: 5 }]); // 1, 3 and 5
 */
export const impute = defineTransform({
  id: 'impute',
  title: 'Imputation',
  description: "Fills each missing cell with its column's median, or from similar rows.",
  module: import.meta.url,
  takes: 'table',
  options: {
    from: {
      type: 'choice',
      choices: ['median', 'similar'],
      default: 'median',
      description: "The column's median, or an average of the rows that are nearest in the other cells",
    },
    wild: {
      type: 'boolean',
      default: false,
      description: 'Also replace the few cells that lie far beyond all others of their column, such as 99999',
    },
  },
  fit(table, { from, wild }, { random }): ImputeState {
    const columns = table.columns.map(({ name }) => {
      const values = numbersOf(table, name);
      return { name, fill: medianOf(values, name), ...(wild && fencesOf(values)) };
    });
    if (from === 'median') return { columns };
    return { columns, donors: donorsOf(donatingRows({ columns }, table, random), random) };
  },
  apply: (state, table) => filled(state, withGaps(state, table)),
});
