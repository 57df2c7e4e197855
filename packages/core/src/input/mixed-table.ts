import { InputError } from '../errors';
import type { Column, Table } from '../tables/table';
import { describeValue } from '../wording';
import { type Data, toCoordinates, toRows } from './points';

/** A number, a category, or missing (`null`, `undefined` or NaN). */
export type MixedCell = number | string | boolean | null | undefined;

interface MixedColumn {
  readonly name: string;
  readonly values: ArrayLike<MixedCell>;
}

/** Named columns, records, rows of cells, or a list of texts. */
export type MixedTable =
  | { readonly columns: readonly MixedColumn[] }
  | readonly Readonly<Record<string, MixedCell>>[]
  | readonly (readonly MixedCell[])[]
  | readonly (string | null)[];

const isMissing = (cell: unknown): boolean => cell === null || cell === undefined || Number.isNaN(cell);

function columnsOfList(list: readonly unknown[], who: string): MixedColumn[] {
  if (list.every((cell) => typeof cell === 'string' || isMissing(cell)))
    return [{ name: 'text', values: list as string[] }];
  const rows = list as Readonly<Record<string, MixedCell>>[];
  const badRow = rows.findIndex(
    (row) => typeof row !== 'object' || !row || (Array.isArray(row) && row.length !== rows[0].length),
  );
  if (badRow >= 0)
    throw new InputError(
      `${who}: row ${badRow + 1} is not shaped like the others. Pass records, or rows of equal length.`,
    );
  const names = new Set<string>();
  for (const row of rows) for (const name of Object.keys(row)) names.add(name);
  return [...names].map((name) => ({
    name,
    values: rows.map((row) => (Object.hasOwn(row, name) ? row[name] : null)),
  }));
}

/** A column is numeric if its first filled cell is a number. */
function typed(column: MixedColumn, who: string): Column {
  const { name, values } = column;
  if ('kind' in column) return column as Column;
  const cells = Array.from(values);
  const isNumeric = typeof (cells.find((cell) => !isMissing(cell)) ?? 0) === 'number';
  const row = cells.findIndex(
    (cell) => !isMissing(cell) && (isNumeric ? !Number.isFinite(cell) : typeof cell === 'object'),
  );
  if (row >= 0) {
    throw new InputError(
      `${who}: row ${row + 1} of "${name}" is ${describeValue(cells[row])}. A column holds finite numbers or categories, with null for missing.`,
    );
  }
  return isNumeric
    ? { name, kind: 'number', values: Float64Array.from(cells, (cell) => (cell ?? Number.NaN) as number) }
    : { name, kind: 'text', values: cells.map((cell) => (isMissing(cell) ? null : String(cell))) };
}

/** Whether `data` has named columns, or cells that rows of numbers cannot hold. */
export const isMixed = (data: MixedTable | Data): boolean =>
  Array.isArray(data)
    ? data.some(
        (row) =>
          (!ArrayBuffer.isView(row) && !Array.isArray(row)) || !(row as number[]).every(Number.isFinite),
      )
    : Array.isArray(Object(data).columns);

/** Checks cells of any type, and gives them one layout. Unlike `toTable`, it never reads text as numbers. */
export function toColumns(data: MixedTable | Data, who = 'toColumns'): Table {
  const { columns: given } = Object(data);
  if (typeof given === 'number') return toColumns(toRows(toCoordinates(data as Data, who)), who);
  const columns: readonly MixedColumn[] = Array.isArray(data) ? columnsOfList(data, who) : given;
  const rows = columns?.[0]?.values?.length;
  if (!rows) throw new InputError(`${who}: got no cells. Pass records, rows or a table.`);
  const seen = new Set<string>();
  for (const { name, values } of columns) {
    if (seen.has(name)) throw new InputError(`${who}: two columns are named "${name}". Rename one.`);
    if (values?.length !== rows) {
      throw new InputError(
        `${who}: "${name}" has ${values?.length ?? 'no'} cells, but the first column has ${rows}. Fill the rest with null.`,
      );
    }
    seen.add(name);
  }
  return { ...(given && data), rows, columns: columns.map((column) => typed(column, who)) };
}
