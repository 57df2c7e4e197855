import {
  describeValue,
  InputError,
  type MixedCell,
  type MixedTable,
  type Points,
  suggest,
  toColumns,
} from '@clusterlens/core';

/** How each column of a table is compared, as plain data. It lets new rows be measured like the old. */
export type GowerCoding = readonly (
  | { name: string; min: number; range: number }
  | { name: string; levels: string[] }
)[];

const isMissing = (cell: MixedCell): boolean => cell === null || cell === undefined || Number.isNaN(cell);

function codeColumn({ name, values }: { name: string; values: ArrayLike<MixedCell> }): GowerCoding[number] {
  const present = Array.from(values).filter((cell) => !isMissing(cell));
  if (present.length > 0 && typeof present[0] !== 'number')
    return { name, levels: [...new Set(present.map(String))] };
  const numbers = present.filter((cell): cell is number => Number.isFinite(cell));
  const min = numbers.reduce((a, b) => Math.min(a, b), numbers[0] ?? 0);
  return { name, min, range: numbers.reduce((a, b) => Math.max(a, b), min) - min || 1 };
}

/** Finds each column's range or categories. Text and booleans are categories. */
export const fitGower = (table: MixedTable): GowerCoding => toColumns(table, 'gower').columns.map(codeColumn);

function encoder(coding: GowerCoding[number]): (cell: MixedCell, row: number) => number {
  const codes = new Map('levels' in coding ? coding.levels.map((level, code) => [level, code]) : []);
  return (cell, row) => {
    if (isMissing(cell)) return Number.NaN;
    if ('levels' in coding && typeof cell !== 'object') {
      if (!codes.has(String(cell))) codes.set(String(cell), codes.size);
      return codes.get(String(cell)) as number;
    }
    if ('min' in coding && Number.isFinite(cell)) return ((cell as number) - coding.min) / coding.range;
    throw new InputError(
      `gower: row ${row} of "${coding.name}" is ${describeValue(cell)}. A column holds finite numbers or categories, with null for missing.`,
    );
  };
}

/** Two rows that share no filled column have no distance. */
function checkOverlap({ data, rows, columns }: Points): void {
  const sparse = new Map<bigint, number>();
  const patterns = new Map<bigint, number>();
  for (let i = 0; i < rows; i++) {
    let [pattern, filled] = [(1n << BigInt(columns)) - 1n, columns];
    for (let j = 0; j < columns; j++) {
      if (Number.isNaN(data[i * columns + j])) [pattern, filled] = [pattern ^ (1n << BigInt(j)), filled - 1];
    }
    if (!patterns.has(pattern)) patterns.set(pattern, i);
    if (2 * filled <= columns && !sparse.has(pattern)) sparse.set(pattern, i);
  }
  for (const [pattern, i] of sparse) {
    if (pattern === 0n) throw new InputError(`gower: row ${i} (from 0) is empty. Drop it.`);
    for (const [other, j] of patterns) {
      if (pattern & other || other === 0n) continue;
      throw new InputError(
        `gower: rows ${i} and ${j} (from 0) share no filled column, so they have no distance. Drop or fill in one.`,
      );
    }
  }
}

/**
 * Gower's (1971) distance on numbers, categories and missing cells, as R's `daisy`: the mean, over the columns that
 * both rows have, of the gap as a share of the range, or of 0 or 1 for a category. No matrix is built.
 * Pass the `coding` of the fitted table to measure new rows.
 */
export function gower(table: MixedTable, coding: GowerCoding = fitGower(table)): Points {
  const given = toColumns(table, 'gower').columns;
  const [rows, columns] = [given[0].values.length, coding.length];
  const data = new Float64Array(rows * columns);
  coding.forEach((column, j) => {
    const values = given.find(({ name }) => name === column.name)?.values;
    if (!values)
      throw new InputError(
        `gower: there is no column "${column.name}". ${suggest(
          column.name,
          given.map(({ name }) => name),
        )}`,
      );
    const encode = encoder(column);
    for (let i = 0; i < rows; i++) data[i * columns + j] = encode(values[i], i);
  });
  const points: Points = { data, rows, columns, dissimilarity: { type: 'gower' } };
  checkOverlap(points);
  return points;
}
