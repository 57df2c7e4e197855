import { isNumeric } from './cells/numbers';
import { cellsAt } from './features/cells';
import { identifierDetail } from './features/identifiers';
import { isContact } from './features/row-names';
import { checkShape } from './limits';
import { subject } from './names';
import { naming } from './read-options';
import type { Column, Table } from './table';
import { toTable } from './to-table';

function holdsNumbers({ kind, values }: Column): boolean {
  if (kind === 'number') return true;
  const sample = values.slice(0, 200);
  return sample.filter(isNumeric).length > sample.length / 3;
}

/**
 * Turns a table whose samples are its columns, as tables of gene expression are. Its first column of text, or its
 * index, names the new columns, and its own names become the first of them, `name`.
 * @param table A table with one variable in each row.
 * @example
 * const samples = transposeTable(toTable([['gene', 'a', 'b'], ['TP53', 1.5, 2], ['MYC', 7, 4]]));
 */
export function transposeTable(table: Table): Table {
  const { columns, name, dialect } = table;
  const [first] = columns;
  const isIndex = first.name === 'column1' && columns[1]?.name !== 'column2';
  const isKey = first.kind === 'number' && identifierDetail(first, { isIndex, isToy: false }) !== undefined;
  const labels = isKey ? first : columns.find((column) => !holdsNumbers(column));
  const others = columns.filter((column) => column !== labels);
  const samples = others.some(holdsNumbers) ? others.filter(holdsNumbers) : others;
  try {
    checkShape(samples.length, table.rows + 1);
  } catch (error) {
    throw naming(`${subject(table)}, transposed,`, error);
  }
  const rows = [...Array(table.rows).keys()];
  const header = labels
    ? cellsAt(labels, rows).map((cell) => (typeof cell === 'string' && isContact(cell) ? '' : cell))
    : rows.map(() => '');
  const turned = toTable(
    [['name', ...header], ...samples.map((column) => [column.name, ...cellsAt(column, rows)])],
    { name, header: true, decimal: dialect?.decimal },
  );
  const left = others.length - samples.length;
  const note = `Transposed the table, so that its columns are the rows${left > 0 ? `, without ${left} of text` : ''}.`;
  const places = { unit: 'column', numbers: samples.map((column) => columns.indexOf(column) + 1) };
  return { ...turned, places, dialect, notes: [...(table.notes ?? []), note] };
}
