import { InputError } from '../errors';
import type { Column } from '../tables/table';
import { describeValue, suggest } from '../wording';
import type { CodedTable, GowerCoding } from './dissimilarity';
import { type MixedTable, toColumns } from './mixed-table';
import type { Data } from './points';

function codingOf({ name, kind, values }: Column): GowerCoding[number] {
  if (kind !== 'number') return { name, levels: [...new Set(values)].filter((level) => level !== null) };
  const numbers = values.filter(Number.isFinite);
  const min = numbers.reduce((a, b) => Math.min(a, b), numbers[0] ?? 0);
  return { name, min, range: numbers.reduce((a, b) => Math.max(a, b), min) - min || 1 };
}

/** Finds each column's range or categories. Text and booleans are categories. */
export const fitGower = (table: MixedTable): GowerCoding => toColumns(table, 'gower').columns.map(codingOf);

/** A category that the coding lacks gets a further code, so it differs from all that were fitted. */
function encoder(
  coding: GowerCoding[number],
  who: string,
): (cell: number | string | null, row: number) => number {
  const codes = new Map('levels' in coding ? coding.levels.map((level, code) => [level, code]) : []);
  const missing = 'min' in coding ? ((coding.fill ?? Number.NaN) - coding.min) / coding.range : Number.NaN;
  return (cell, row) => {
    if (cell === null || Number.isNaN(cell)) return missing;
    if ('levels' in coding) {
      if (!codes.has(String(cell))) codes.set(String(cell), codes.size);
      return codes.get(String(cell)) as number;
    }
    if (Number.isFinite(cell)) return ((cell as number) - coding.min) / coding.range;
    throw new InputError(
      `${who}: row ${row + 1} of "${coding.name}" is ${describeValue(cell)}. A column holds finite numbers or categories, with null for missing.`,
    );
  };
}

/** A table's cells as codes. Pass the `coding` of a fitted table to code new rows alike; columns are matched by name. */
export function codeTable(data: MixedTable | Data, who: string, given?: GowerCoding): CodedTable {
  const { rows, columns: all } = toColumns(data, who);
  const coding = given ?? all.map(codingOf);
  const columns = coding.length;
  const codes = new Float64Array(rows * columns);
  const names = all.map(({ name }) => name);
  coding.forEach((column, j) => {
    const values = all[names.indexOf(column.name)]?.values;
    if (!values)
      throw new InputError(`${who}: there is no column "${column.name}". ${suggest(column.name, names)}`);
    const encode = encoder(column, who);
    for (let i = 0; i < rows; i++) codes[i * columns + j] = encode(values[i], i);
  });
  return { codes, rows, columns, dissimilarity: { type: 'gower', coding } };
}
