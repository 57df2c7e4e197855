import type { Column, Table } from '../table';
import { CODED, columnJudge } from './roles';
import { isContact } from './row-names';

/** A column with its numbers as the names of categories. */
export function asCategories(column: Column): Column {
  if (column.kind !== 'number') return { name: column.name, kind: 'text', values: column.values };
  const values = Array.from(column.values, (value) => (Number.isNaN(value) ? null : String(value)));
  return { name: column.name, kind: 'text', values };
}

/**
 * Those of some columns that can describe groups of rows: measurements and categories, but no identifier, date, free
 * text or contact. Categories that are written as numbers come back as text.
 */
export function describingColumns(table: Table, columns: readonly Column[]): Column[] {
  return columns.flatMap((column) => {
    // Judged beside one other column only, because an embedding or a survey sets aside whatever stands next to it.
    const pair = { ...table, columns: [table.columns[0], column] };
    const objection = columnJudge(pair, { mixed: column.kind !== 'number', keepSparse: true })(column);
    if (objection) return objection.detail === CODED ? asCategories(column) : [];
    if (column.kind === 'number') return column;
    return column.problem || [...new Set(column.values)].some(isContact) ? [] : column;
  });
}
