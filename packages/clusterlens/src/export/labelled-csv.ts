import { checkLabelCount } from '@clusterlens/core';
import { type Cell, type Dialect, guardFormula, type Table, transposeTable } from '@clusterlens/core/tables';
import { originalRows } from '@clusterlens/data';

/** What `labelledCsv` adds to each row. An `Analysis` is one, and so is a `Prediction`. */
export interface RowResults {
  readonly labels: ArrayLike<number>;
  readonly silhouettes?: ArrayLike<number>;
  readonly strengths?: ArrayLike<number>;
  readonly unusual?: ArrayLike<boolean>;
  /** The name of each label, for a column beside the cluster, or beside the segment where there is a `split`. */
  readonly names?: ReadonlyMap<number, string | undefined>;
  /** The segments offered where there are no clusters. */
  readonly split?: { readonly labels: ArrayLike<number> } | null;
  /** With `transpose`, the labels belong to the table's columns, which are then written as rows. */
  readonly settings?: { readonly transpose?: boolean };
}

const PLAIN_NUMBER = /^-?[\d.]+$/;

/** Writes rows as a file of this dialect does. Without a delimiter of its own, decimal commas call for semicolons. */
function rowWriter({ decimal, delimiter = decimal === 'comma' ? ';' : ',' }: Dialect = {}) {
  function write(cell: Cell | undefined): string {
    if (typeof cell === 'string' && delimiter !== '.' && PLAIN_NUMBER.test(cell)) return cell;
    let text = typeof cell === 'string' ? guardFormula(cell) : Number.isNaN(cell) ? '' : String(cell ?? '');
    if (typeof cell === 'number' && decimal === 'comma') text = text.replace('.', ',');
    const needsQuotes = text.includes(delimiter) || (delimiter === ' ' ? /^$|["\s]/ : /["\n\r]/).test(text);
    return needsQuotes ? `"${text.replaceAll('"', '""')}"` : text;
  }
  return (cells: readonly (Cell | undefined)[]) => `${cells.map(write).join(delimiter)}\n`;
}

/** `name`, or `name_2` and so on if the table already has it in any letter case. */
function freeName(name: string, { columns }: Table): string {
  const taken = new Set(columns.map((column) => column.name.toLowerCase()));
  let copy = 1;
  while (taken.has(copy === 1 ? name : `${name}_${copy}`)) copy++;
  return copy === 1 ? name : `${name}_${copy}`;
}

const rounded = (cell: Cell) => (typeof cell === 'number' ? Math.round(cell * 1e6) / 1e6 : cell);

async function* csvWith(table: Table, added: readonly { name: string; values: ArrayLike<Cell> }[]) {
  const lineOf = rowWriter(table.dialect);
  let [row, width] = [-1, 0];
  for await (const batch of originalRows(table)) {
    const start = row < 0 && table.dialect?.byteOrderMark ? '\ufeff' : '';
    const lines = batch.map((cells) => {
      width ||= cells.length;
      const line = Array.from({ length: width }, (_, j) => cells[j]);
      for (const { name, values } of added) line.push(row < 0 ? name : rounded(values[row]));
      row++;
      return lineOf(line);
    });
    yield start + lines.join('');
  }
}

/** `table` as CSV, in pieces, with its cells written as {@link labelledCsv} writes them. */
export const tableCsv = (table: Table): AsyncGenerator<string> => csvWith(table, []);

/**
 * Every row of a table as CSV, in pieces: its original cells, then its cluster and what else is known of it. The delimiter, the
 * decimal mark and any byte-order mark are those of its file.
 * Text that a spreadsheet would run as a formula gets a leading apostrophe.
 */
export async function* labelledCsv(
  input: Table,
  { labels, silhouettes, strengths, unusual, names, split, settings }: RowResults,
): AsyncGenerator<string> {
  const table = settings?.transpose ? transposeTable(input) : input;
  checkLabelCount(labels, 'labelledCsv', table.rows);
  const named = names && Array.from(split?.labels ?? labels, (label) => names.get(label) ?? null);
  const columns = {
    cluster: labels,
    ...(split ? { segment: split.labels, segment_name: named } : { cluster_name: named }),
    ...{ silhouette: silhouettes, strength: strengths },
    unusual: unusual && Array.from(unusual, String),
  };
  const added = Object.entries(columns).flatMap(([name, values]) =>
    values ? [{ name: freeName(name, table), values }] : [],
  );
  yield* csvWith(table, added);
}
