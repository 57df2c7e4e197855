import { type Data, type FloatRows, toFloatRows } from '@clusterlens/core';
import { type Column, findColumns, isTable, type Table, toTable } from '@clusterlens/core/tables';

/** A table, records, or rows of numbers, whose columns are called "column 1" and so on. */
export type Explainable = Table | readonly object[] | Data;

/** A named column whose cells are read only for the rows that are asked for. */
export interface ColumnSource {
  readonly name: string;
  cellsAt(rows: Int32Array): Float64Array | (string | null)[];
}

/** The data behind one interface. */
export interface Source {
  readonly rows: number;
  readonly table?: Table;
  readonly columns: readonly ColumnSource[];
}

function numbersAt(values: ArrayLike<number>, rows: Int32Array, stride = 1, first = 0): Float64Array {
  const cells = new Float64Array(rows.length);
  for (let at = 0; at < rows.length; at++) cells[at] = values[rows[at] * stride + first];
  return cells;
}

/** A table's column as a source. */
export const sourceOf = ({ name, values, kind }: Column): ColumnSource => ({
  name,
  cellsAt: (rows) => (kind === 'number' ? numbersAt(values, rows) : Array.from(rows, (row) => values[row])),
});

const columnsOf = ({ data, columns }: FloatRows): ColumnSource[] =>
  Array.from({ length: columns }, (_, j) => ({
    name: `column ${j + 1}`,
    cellsAt: (rows) => numbersAt(data, rows, columns, j),
  }));

/** The columns of a table that these names, or names of lists, stand for. */
export function columnsNamed(table: Table, names: readonly string[]): Column[] {
  const exact = new Map(table.columns.map((column) => [column.name, column]));
  return [...new Set(names.flatMap((name) => exact.get(name) ?? findColumns(table, name)))];
}

/** Checks the data. */
export function openSource(data: Explainable, who: string): Source {
  const isRecords = Array.isArray(data) && typeof data[0] === 'object' && !('length' in Object(data[0]));
  const table = isTable(data) ? data : isRecords ? toTable(data) : undefined;
  if (table) return { rows: table.rows, table, columns: table.columns.map(sourceOf) };
  const points = toFloatRows(data as Data, who);
  return { rows: points.rows, columns: columnsOf(points) };
}
