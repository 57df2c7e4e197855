/** A cell as its file holds it. */
export type Cell = string | number | null;

/** Consecutive rows, each with its position in the file. */
export interface Batch {
  readonly rows: readonly (readonly Cell[])[];
  readonly places: readonly number[];
}

/** One column's share of a {@link ColumnBatch}. Among `numbers`, NaN is missing unless `except` has the row's cell. */
export type ColumnCells =
  | { readonly cells: readonly Cell[] }
  | { readonly numbers: ArrayLike<number>; readonly except?: ReadonlyMap<number, Cell> };

/** Consecutive rows by column, which spares making a value of each number. */
export interface ColumnBatch {
  readonly columns: readonly ColumnCells[];
  readonly places: ArrayLike<number>;
}

/**
 * Which of a column's cells may come as numbers, since their spelling has nothing more to tell: whole numbers,
 * or also those with a decimal point or comma.
 */
export type Settled = 'none' | 'whole' | 'point' | 'comma';

/** Why a file's own types show a column to be no measurement. It is then used only if it is named. */
export interface Role {
  readonly reason: 'identifier' | 'date' | 'text' | 'category' | 'empty';
  readonly detail: string;
}

/** What every format is reduced to: a header and rows of cells that nobody has interpreted yet. */
export interface Grid<Batches = AsyncIterable<Batch> | Iterable<Batch>> {
  /** The names as written, '' where there is none. Records add to it as they bring new fields. */
  readonly header: readonly string[];
  /** What a row's position counts. */
  readonly unit: 'line' | 'row' | 'record';
  /** Complete once the rows have been read. */
  readonly notes?: Set<string>;
  /** What a typed format says of some columns, by position. */
  readonly roles?: ReadonlyMap<number, Role>;
  /** A hint at the file's locale. */
  readonly delimiter?: string;
  readonly byteOrderMark?: boolean;
  /** An estimate that saves growing the columns. */
  readonly expectedRows?: number;
  /** Reads the rows from the start. A row shorter than the header lacks its last cells. */
  batches(): Batches;
  /** The same rows, by column wherever that is quicker. `settled` may be asked before each batch. */
  columnBatches?(settled: () => readonly Settled[]): AsyncIterable<Batch | ColumnBatch>;
}

const CELLS_PER_BATCH = 1 << 16;

/** Batches of rows that are made on demand, and numbered from `firstPlace`. */
export function* inBatches(
  rows: number,
  rowAt: (row: number) => readonly Cell[],
  firstPlace = 1,
): Generator<Batch> {
  for (let row = 0; row < rows; ) {
    const batch = { rows: [] as (readonly Cell[])[], places: [] as number[] };
    for (let cells = 0; row < rows && cells < CELLS_PER_BATCH; row++) {
      const made = rowAt(row);
      cells += made.length + 1;
      batch.rows.push(made);
      batch.places.push(firstPlace + row);
    }
    yield batch;
  }
}

/** Any value of a typed format as a cell. Integers too long for a double keep their digits, as text. */
export function toCell(value: unknown): Cell {
  if (typeof value === 'number' || typeof value === 'string') return value;
  if (value === null || value === undefined) return null;
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (value instanceof Date) return value.toJSON()?.replace('T00:00:00.000Z', '') ?? null;
  if (typeof value !== 'object') return String(value);
  return JSON.stringify(value, (_, inner) => (typeof inner === 'bigint' ? toCell(inner) : inner));
}

/** Whether a cell holds nothing but spaces. */
export const isBlank = (cell: Cell | undefined): boolean =>
  typeof cell === 'string' ? cell.trim() === '' : typeof cell !== 'number';
