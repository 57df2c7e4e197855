import { InputError, type SparseRows } from '@clusterlens/core';
import type { Table } from '@clusterlens/core/tables';
import { wordNumberer } from './words';

/** One text per row: the cells of the named columns, joined. A missing cell has no words. */
export function textsOf(table: Table, names: readonly string[], who: string): string[] {
  const columns = names.map((name) => {
    const column = table.columns.find((candidate) => candidate.name === name);
    // Bare strings have no name of their own, so a single column stands for a single column.
    if (column || (names.length === 1 && table.columns.length === 1)) return column ?? table.columns[0];
    throw new InputError(`${who}: there is no column "${name}". Pass the columns ${names.join(', ')}.`);
  });
  const cellText = (cell: string | number | null) => (cell === null || Number.isNaN(cell) ? '' : cell);
  return Array.from({ length: table.rows }, (_, row) =>
    columns.map(({ values }) => cellText(values[row])).join(' '),
  );
}

/** Each text as the numbers of its words. */
export const numberWords = (texts: readonly string[], numberOf: (word: string) => number): number[][] =>
  texts.map(wordNumberer(numberOf));

/** How often each text has each of `columns` terms. Words with a negative number are left out. */
export function countTerms(texts: readonly number[][], columns: number): SparseRows {
  const starts = new Int32Array(texts.length + 1);
  const indices = new Int32Array(texts.reduce((sum, words) => sum + words.length, 0));
  const values = new Float64Array(indices.length);
  let end = 0;
  for (const [row, words] of texts.entries()) {
    for (const term of Int32Array.from(words).sort()) {
      if (term < 0) continue;
      if (end === starts[row] || indices[end - 1] !== term) indices[end++] = term;
      values[end - 1]++;
    }
    starts[row + 1] = end;
  }
  return {
    rows: texts.length,
    columns,
    starts,
    indices: indices.slice(0, end),
    values: values.slice(0, end),
  };
}
