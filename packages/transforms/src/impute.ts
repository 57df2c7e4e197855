import { defineTransform, describeValue, InputError } from '@clusterlens/core';
import { findColumn, type Table } from '@clusterlens/core/tables';
import { quantileOfSorted } from '@clusterlens/core-linalg';

function numbersOf(table: Table, name: string): Float64Array {
  const column = findColumn(table, name);
  if (column.kind === 'number') return column.values;
  throw new InputError(`impute: column ${describeValue(name)} holds text. Pass numbers and missing cells.`);
}

function medianOf(table: Table, name: string): number {
  const present = numbersOf(table, name).filter((value) => !Number.isNaN(value));
  if (present.length === 0)
    throw new InputError(`impute: column ${describeValue(name)} is empty. Leave it out.`);
  return quantileOfSorted(present.sort(), 0.5);
}

/**
 * Fills each missing cell of a table of numbers with the median that its column had in the fit.
 * @example
 * const { points } = impute([{ x: 1 }, { x: null }, { x: 5 }]); // 1, 3 and 5
 */
export const impute = defineTransform({
  id: 'impute',
  title: 'Median imputation',
  description: "Fills each missing cell with its column's median.",
  module: import.meta.url,
  takes: 'table',
  fit: (table) => ({ columns: table.columns.map(({ name }) => ({ name, fill: medianOf(table, name) })) }),
  apply({ columns }, table) {
    const data = new Float64Array(table.rows * columns.length);
    for (const [j, { name, fill }] of columns.entries()) {
      const values = numbersOf(table, name);
      for (let row = 0; row < table.rows; row++)
        data[row * columns.length + j] = Number.isNaN(values[row]) ? fill : values[row];
    }
    return { data, rows: table.rows, columns: columns.length };
  },
});
