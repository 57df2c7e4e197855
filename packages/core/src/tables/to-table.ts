import { InputError } from '../errors';
import { describeValue } from '../wording';
import { TableBuilder } from './cells/table-builder';
import { checkReadOptions, naming } from './read-options';
import { openRecords } from './records/records';
import type { ReadOptions, Table } from './table';

/**
 * Makes a table of records, or of rows whose first may hold the names. Cells are read as a file's would be.
 * @param records Objects with one field per column, or rows of cells.
 * @param options How cells are read. Each is found from the cells if left out.
 * @example
 * const table = toTable([{ price: '1,200.50', city: 'Oslo' }, { price: '80', city: 'Lima' }]);
 */
export function toTable(
  records: readonly unknown[],
  options: Pick<ReadOptions, 'name' | 'decimal' | 'header' | 'na'> = {},
): Table {
  checkReadOptions('toTable', options);
  try {
    if (!Array.isArray(records))
      throw new InputError(`got ${describeValue(records)}. Pass an array of records or of rows.`);
    const grid = openRecords(records, options.header);
    const builder = new TableBuilder(grid, options);
    do {
      for (const batch of grid.batches()) builder.add(batch);
    } while (builder.revise());
    const table = { ...builder.table(), ...(options.name && { name: options.name }) };
    if (
      !builder.parsedText &&
      table.columns.length === grid.header.length &&
      !table.columns.some((column) => 'unit' in column)
    )
      return table;
    return {
      ...table,
      origin: { header: grid.header, cells: [...grid.batches()].flatMap(({ rows }) => rows) },
    };
  } catch (error) {
    throw naming(options.name ?? 'toTable', error);
  }
}
