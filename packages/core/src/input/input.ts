import { checkResult } from '../check-result';
import { InputError, TooLargeError } from '../errors';
import type { Dissimilarity } from './dissimilarity';
import { type Data, type FloatRows, type Points, toCoordinates, toPoints } from './points';
import { checkSparse, type SparseData, type SparseRows, takeSparseRows } from './sparse';

/** Checked rows of any kind. */
export type Input = Points | SparseRows | Dissimilarity;

/** What rows can be. */
export type InputKind = 'dense' | 'sparse' | 'dissimilarity';

/** Whether these are sparse rows. */
export const isSparse = (input: Input | FloatRows): input is SparseRows => 'starts' in input;

/** Whether these rows have distances but no coordinates. */
export const isDissimilarity = (input: Input | FloatRows): input is Dissimilarity => 'dissimilarity' in input;

/** What kind of rows these are. */
export const kindOf = (input: Input): InputKind =>
  isSparse(input) ? 'sparse' : isDissimilarity(input) ? 'dissimilarity' : 'dense';

/** Whether these are coordinates, with every cell written out. */
export const isDense = (input: Input): input is Points => kindOf(input) === 'dense';

/** Checks data of one of `kinds`, and refuses any other. Dense rows always pass. `who` names the caller in errors. */
export function toInput(
  data: Data,
  who = 'toInput',
  kinds: readonly InputKind[] = ['sparse', 'dissimilarity'],
): Input {
  if (Object(data).starts && kinds.includes('sparse')) return checkSparse(data as SparseData, who);
  return kinds.includes('dissimilarity') ? toPoints(data, who) : toCoordinates(data, who);
}

/** The reverse of {@link cellsOf}: rows of the same kind as `like`. */
export const withCells = (like: Input, cells: Points): Exclude<Input, SparseRows> =>
  isDissimilarity(like) ? { ...like, codes: cells.data, rows: cells.rows } : cells;

/** The given rows of any kind of input, in that order and with any repeats. */
export function takeRows<Rows extends Input>(input: Rows, rows: ArrayLike<number>): Rows;
/** Float32 rows come out as float64. */
export function takeRows(input: FloatRows, rows: ArrayLike<number>): Points;
export function takeRows(input: Input | FloatRows, rows: ArrayLike<number>): Input {
  checkResult('takeRows', input, ['rows', 'columns'], 'rows as toInput gives them');
  if (isSparse(input)) return takeSparseRows(input, rows);
  if (isDissimilarity(input))
    return withCells(input, takeRows({ data: input.codes, rows: input.rows, columns: input.columns }, rows));
  const { columns, data: source } = input;
  const data = new Float64Array(rows.length * columns);
  for (let i = 0; i < rows.length; i++) {
    for (let j = 0, from = rows[i] * columns; j < columns; j++) data[i * columns + j] = source[from + j];
  }
  return { data, rows: rows.length, columns };
}

/** "4 numeric columns". Two sets of rows can be compared if this is the same for both. */
export const describeColumns = (input: Input): string =>
  `${input.columns} ${isDissimilarity(input) ? input.dissimilarity.type : 'numeric'} columns`;

/** Refuses new rows whose columns are not those that were fitted. */
export function checkSameColumns(who: string, given: string, fitted: string): void {
  if (given !== fitted)
    throw new InputError(`${who}: got ${given}, but the fit had ${fitted}. Pass the same ones.`);
}

/** The most cells that `toDense` writes out: 4 GB. */
const MOST_CELLS = 2 ** 29;

/** Sparse rows with their zeros written out. Dense rows pass through. */
export function toDense(data: Data): Points {
  const input = toInput(data, 'toDense', ['sparse']);
  if (!isSparse(input)) return input as Points;
  const { rows, columns, starts, indices, values } = input;
  if (rows * columns > MOST_CELLS)
    throw new TooLargeError(`toDense: ${rows} rows of ${columns} take over 4 GB. Keep them sparse.`);
  const cells = new Float64Array(rows * columns);
  for (let i = 0; i < rows; i++)
    for (let at = starts[i]; at < starts[i + 1]; at++) cells[i * columns + indices[at]] = values[at];
  return { data: cells, rows, columns };
}

/** Dense rows without their zeros. Sparse rows pass through. */
export function toSparse(data: Data): SparseRows {
  const input = toInput(data, 'toSparse', ['sparse']);
  if (isSparse(input)) return input;
  const { data: cells, rows, columns } = input as Points;
  const values = cells.filter((value) => value !== 0);
  const starts = new Int32Array(rows + 1);
  const indices = new Int32Array(values.length);
  for (let i = 0, count = 0; i < rows; i++) {
    for (let j = 0; j < columns; j++) if (cells[i * columns + j] !== 0) indices[count++] = j;
    starts[i + 1] = count;
  }
  return { rows, columns, starts, indices, values };
}

/** The numbers that are stored for each row, for saving it. Those of a dissimilarity are codes, and no coordinates. */
export function cellsOf(input: Input): Points {
  checkResult('cellsOf', input, ['rows', 'columns'], 'rows as toInput gives them');
  if (isSparse(input)) return toDense(input);
  return isDissimilarity(input) ? { data: input.codes, rows: input.rows, columns: input.columns } : input;
}
