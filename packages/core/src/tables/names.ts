import { InputError } from '../errors';
import { describeValue, suggest } from '../wording';
import type { Column, Table } from './table';

/** Usable names for a header: an empty one becomes `column3`, and a repeat of `x` becomes `x_2`. */
export function columnNames(header: readonly string[]): string[] {
  const wanted = header.map((name, j) => name.trim().normalize() || `column${j + 1}`);
  const taken = new Set(wanted);
  const copies = new Map<string, number>();
  return wanted.map((name) => {
    let copy = (copies.get(name) ?? 0) + 1;
    while (copy > 1 && taken.has(`${name}_${copy}`)) copy++;
    copies.set(name, copy);
    return copy === 1 ? name : `${name}_${copy}`;
  });
}

/** A list of this many numbers in one field is an embedding, and the fields beside it only describe it. */
export const EMBEDDING_LENGTH = 16;

/** The list that a column such as `embedding[3]` came from, or else the column's own name. */
export const fieldOf = (name: string): string => name.replace(/\[\d+\]$/, '');

/** The start of a message about a table. */
export const subject = (table: Table): string => table.name ?? 'table';

/** Where a row is, as its file counts. */
export const placeOf = ({ places }: Table, row: number): string =>
  places ? `${places.unit} ${places.numbers[row]}` : `row ${row + 1}`;

const folded = (name: string) => name.trim().normalize().toLowerCase();

/** The column of this name in any letter case, or all the columns of a list such as `embedding`. */
export function findColumns(table: Table, name: string): Column[] {
  const exact = table.columns.find((column) => column.name === name);
  if (exact) return [exact];
  const wanted = folded(name);
  const found = table.columns.filter((column) =>
    [column.name, fieldOf(column.name)].some((own) => folded(own) === wanted),
  );
  const fields = (columns: readonly Column[]) => [...new Set(columns.map((column) => fieldOf(column.name)))];
  if (fields(found).length === 1) return found;
  const advice = found.length
    ? `Write it exactly as one of ${fields(found).join(', ')}.`
    : suggest(name, fields(table.columns));
  throw new InputError(`${subject(table)}: there is no column ${describeValue(name)}. ${advice}`);
}

/** The column of this name in any letter case. A miss throws an `InputError` that suggests the nearest. */
export function findColumn(table: Table, name: string): Column {
  const found = findColumns(table, name);
  if (found.length === 1) return found[0];
  throw new InputError(
    `${subject(table)}: ${describeValue(name)} holds lists. Name a column of single values.`,
  );
}
