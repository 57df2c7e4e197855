import { InputError } from '../errors';
import { formatNumber } from '../format';

const MEGABYTE = 1e6;

/** The most that is read. A sheet or a JSON document is held whole, so they get less. */
export const LIMITS = {
  fileBytes: 2000 * MEGABYTE,
  jsonBytes: 500 * MEGABYTE,
  workbookBytes: 100 * MEGABYTE,
  unpackedWorkbookBytes: 2000 * MEGABYTE,
  workbookCells: 50_000_000,
  parquetTexts: 50_000_000,
  rowCharacters: 16 * MEGABYTE,
  rows: 50_000_000,
  columns: 100_000,
  cells: 300_000_000,
};

/** Refuses more than `limit` bytes. */
export function checkSize(bytes: number, limit: number, advice = 'Pass a sample of its rows.'): void {
  if (bytes > limit)
    throw new InputError(`is above the limit of ${formatNumber(limit / MEGABYTE)} MB. ${advice}`);
}

/** Refuses a table with too many rows, columns or cells. */
export function checkShape(rows: number, columns: number): void {
  if (columns > LIMITS.columns) {
    throw new InputError(
      `has ${formatNumber(columns)} columns, above the limit of ${formatNumber(LIMITS.columns)}. Put one observation in each row.`,
    );
  }
  if (rows > LIMITS.rows)
    throw new InputError(
      `has more than the limit of ${formatNumber(LIMITS.rows)} rows. Pass a sample of them.`,
    );
  if (rows * columns > LIMITS.cells) {
    throw new InputError(
      `has more than the limit of ${formatNumber(LIMITS.cells)} cells. Pass a sample of its rows.`,
    );
  }
}
