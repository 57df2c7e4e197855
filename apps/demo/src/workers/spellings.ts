import { type Column, originalRows, type Table } from 'clusterlens';

/** By row, the cells of a column of numbers that its file writes in another way than JavaScript does. */
export type Spellings = ReadonlyMap<number, string>;

/** How the file writes the numbers of these columns, such as `007`, `1.50` or `$1,200`. */
export async function spellingsOf(table: Table, wanted: readonly Column[]): Promise<Map<Column, Spellings>> {
  const numeric = wanted.filter(({ kind }) => kind === 'number');
  const spellings = new Map(numeric.map((column) => [column, new Map<number, string>()]));
  const batches = originalRows(table);
  const [header] = (await batches.next()).value as string[][];
  // A list in one cell of the file is several columns of the table, and moves those after it.
  const placeOf = (column: Column) =>
    header.length === table.columns.length ? table.columns.indexOf(column) : header.indexOf(column.name);
  const sources = [...spellings].map(([column, own]) => ({ ...column, own, place: placeOf(column) }));
  let row = 0;
  for await (const batch of batches) {
    for (const cells of batch) {
      for (const { values, own, place } of sources) {
        const cell = cells[place];
        if (typeof cell === 'string' && cell !== `${values[row]}`) own.set(row, cell.trim());
      }
      row++;
    }
  }
  return spellings;
}
