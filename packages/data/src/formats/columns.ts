// For typed formats, whose numbers go from one typed array to another without becoming values.
import {
  type Batch,
  type Cell,
  type ColumnBatch,
  type ColumnCells,
  inBatches,
} from '@clusterlens/core/tables';

/** Cells per batch: enough to repay the work per column, and few enough to stay in the cache. */
const BATCH_CELLS = 1 << 17;
/** Rows that are turned together, so that each line of the cache is fetched once. */
const TILE = 16;

/** The rows in a batch of this many columns. */
export const rowsPerBatch = (columns: number): number =>
  Math.ceil(Math.max(BATCH_CELLS / Math.max(columns, 1), 4 * TILE));

/** The places of `rows` rows from `first` on. */
export function placesFrom(first: number, rows: number): Int32Array {
  const places = new Int32Array(rows);
  for (let i = 0; i < rows; i++) places[i] = first + i;
  return places;
}

/** The columns of numbers that are stored row after row. */
export function columnsOfRows(values: ArrayLike<number>, columns: number): ColumnCells[] {
  const rows = values.length / columns;
  const turned = new Float64Array(values.length);
  for (let first = 0; first < rows; first += TILE) {
    const end = Math.min(first + TILE, rows);
    for (let j = 0; j < columns; j++) {
      for (let i = first; i < end; i++) turned[j * rows + i] = values[i * columns + j];
    }
  }
  return Array.from({ length: columns }, (_, j) => ({ numbers: turned.subarray(j * rows, (j + 1) * rows) }));
}

/** The same cells by row. */
export async function* byRow(batches: AsyncIterable<ColumnBatch>): AsyncGenerator<Batch> {
  for await (const { columns, places } of batches) {
    const cellAt = (column: ColumnCells, row: number): Cell => {
      if ('cells' in column) return column.cells[row];
      return Number.isNaN(column.numbers[row]) ? null : column.numbers[row];
    };
    yield* inBatches(places.length, (row) => columns.map((column) => cellAt(column, row)), places[0]);
  }
}
