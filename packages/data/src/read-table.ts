import { InputError } from '@clusterlens/core';
import {
  type Cell,
  checkReadOptions,
  columnNames,
  fieldOf,
  type Grid,
  inBatches,
  naming,
  type ReadOptions,
  subject,
  type Table,
  TableBuilder,
  transposeTable,
} from '@clusterlens/core/tables';
import { openGrid, sheetsIn } from './formats/open';
import { openSource, type TableSource } from './source';

/**
 * Reads delimited text, xlsx, JSON, JSON Lines, Parquet or `.npy`. The format and the dialect are found from the
 * content; a damaged file throws an `InputError` that names the place.
 * @param input A path, a file or its bytes, or `{ text }`.
 * @param options How to read it. Each is found from the file if left out.
 * @example
 * const table = await readTable('customers.xlsx', { sheet: 'Orders' });
 */
export async function readTable(input: TableSource, options: ReadOptions = {}): Promise<Table> {
  checkReadOptions('readTable', options, ['delimiter', 'sheet', 'encoding']);
  const isPath = typeof input === 'string' && !input.includes('\n');
  const name = options.name ?? (isPath ? input : input instanceof File ? input.name : 'input');
  let table: Table;
  try {
    const { blob, ...origin } = await openSource(input);
    const grid = await openGrid(blob, { ...options, name });
    const builder = new TableBuilder(grid, options);
    do {
      const batches = grid.columnBatches?.(() => builder.settled()) ?? grid.batches();
      for await (const batch of batches) builder.add(batch);
    } while (builder.revise());
    table = {
      ...builder.table(),
      name,
      origin: { ...origin, header: grid.header, options: { ...options, name } },
    };
  } catch (error) {
    throw naming(name, error);
  }
  return options.transpose ? transposeTable(table) : table;
}

/**
 * The names of a workbook's sheets, for the option `sheet`. Any other file has none.
 * @param input What `readTable` takes.
 * @example
 * const [first, ...others] = await sheetNames('customers.xlsx');
 */
export const sheetNames = async (input: TableSource): Promise<string[]> =>
  sheetsIn((await openSource(input)).blob);

/** A list in one cell of the file is several columns of the table. */
const fieldsIn = (names: readonly string[]) => new Set(names.map(fieldOf)).size;

async function reopen(table: Table): Promise<Grid> {
  const { origin, columns, rows } = table;
  if (!origin || 'cells' in origin) {
    const rowAt = (i: number) =>
      origin?.cells[i] ?? columns.map(({ values }) => (Number.isNaN(values[i]) ? null : values[i]));
    return {
      header: origin?.header ?? columns.map(({ name }) => name),
      unit: 'row',
      batches: () => inBatches(rows, rowAt),
    };
  }
  const { blob, modified } = await openSource(origin.source);
  if (modified !== origin.modified) throw new InputError('has changed since it was read. Read it again.');
  return openGrid(blob, origin.options);
}

/**
 * A table's cells as its file has them (`007`, `1.50`, `$1,200`), read again in batches of rows.
 * The first batch is the header alone, with '' where the file has no name.
 */
export async function* originalRows(table: Table): AsyncGenerator<readonly (readonly Cell[])[]> {
  try {
    const grid = await reopen(table);
    const { header } = table.origin ?? grid;
    yield [header.some(Boolean) ? header : columnNames(header)];
    let rows = 0;
    for await (const batch of grid.batches()) {
      rows += batch.rows.length;
      yield batch.rows;
    }
    if (
      rows !== table.rows ||
      fieldsIn(columnNames(header)) !== fieldsIn(table.columns.map(({ name }) => name))
    ) {
      throw new InputError(
        'no longer has the shape of its file. Leave out `origin` from a table that you change.',
      );
    }
  } catch (error) {
    throw naming(subject(table), error);
  }
}
