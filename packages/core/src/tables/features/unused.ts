import type { Column, Table } from '../table';
import { CODED, columnJudge, predictedColumns } from './roles';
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
  const predicted = predictedColumns(table.columns);
  return columns.flatMap((column) => {
    if (predicted.includes(column)) return [];
    // Judged on its own, because an embedding or a survey sets aside whatever stands next to it. Not as the only
    // column, though, which is never taken for an identifier.
    const alone = { ...table, columns: [column, column] };
    const objection = columnJudge(alone, { mixed: column.kind !== 'number', keepSparse: true })(column);
    if (objection && objection.detail !== CODED && column.role?.reason !== 'category') return [];
    if (column.kind === 'number') return objection ? asCategories(column) : column;
    return column.problem || [...new Set(column.values)].some(isContact) ? [] : column;
  });
}
