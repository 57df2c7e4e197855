import { InputError } from '../errors';
import { describeValue } from '../wording';

/** Rows of mostly zeros, in compressed sparse row (CSR) form. */
export interface SparseRows {
  readonly rows: number;
  readonly columns: number;
  /** Row `i` has the entries from `starts[i]` up to `starts[i + 1]`. */
  readonly starts: Int32Array;
  /** The column of each entry, ascending within a row. */
  readonly indices: Int32Array;
  readonly values: Float64Array;
}

/** Sparse rows as a caller may write them: any lists of numbers, with a row's entries in any order. */
export type SparseData = Pick<SparseRows, 'rows' | 'columns'> &
  Readonly<Record<'starts' | 'indices' | 'values', ArrayLike<number>>>;

function checkStarts({ rows, columns, starts, indices, values }: SparseData, who: string): void {
  const count = values?.length;
  const isShaped = [rows, columns].every((size) => size === (size | 0) && size > 0);
  if (!isShaped || starts?.length !== rows + 1 || count === undefined || indices?.length !== count) {
    throw new InputError(
      `${who}: the sparse rows are misshapen. Pass { rows, columns, starts, indices, values }, with rows + 1 starts and one index per value.`,
    );
  }
  for (let i = 0; i <= rows; i++) {
    const isInPlace = i === 0 ? starts[0] === 0 : i === rows ? starts[i] === count : true;
    if (isInPlace && Number.isInteger(starts[i]) && !(starts[i] < starts[i - 1])) continue;
    throw new InputError(
      `${who}: starts[${i}] is ${describeValue(starts[i])}. Starts must rise from 0 to ${count}, the number of values.`,
    );
  }
}

/** Checks each entry, and tells whether every row is in column order. */
function checkEntries({ rows, columns, starts, indices, values }: SparseData, who: string): boolean {
  let isOrdered = true;
  for (let i = 0; i < rows; i++) {
    for (let at = starts[i]; at < starts[i + 1]; at++) {
      const column = indices[at];
      if (!(Number.isInteger(column) && column >= 0 && column < columns && Number.isFinite(values[at]))) {
        throw new InputError(
          `${who}: row ${i + 1} has ${describeValue(values[at])} at index ${describeValue(column)}. Use finite numbers, at indices from 0 to ${columns - 1}.`,
        );
      }
      if (at > starts[i] && column <= indices[at - 1]) isOrdered = false;
    }
  }
  return isOrdered;
}

function inColumnOrder(sparse: SparseRows, who: string): SparseRows {
  const { rows, starts, indices, values } = sparse;
  const order = indices.map((_, at) => at);
  for (let i = 0; i < rows; i++) {
    const row = order.subarray(starts[i], starts[i + 1]).sort((a, b) => indices[a] - indices[b]);
    const twice = row.find((at, place) => indices[at] === indices[row[place - 1]]);
    if (twice !== undefined)
      throw new InputError(`${who}: row ${i + 1} has the index ${indices[twice]} twice. Keep one value.`);
  }
  return {
    ...sparse,
    indices: order.map((at) => indices[at]),
    values: values.map((_, at) => values[order[at]]),
  };
}

/** Checks sparse rows. Arrays of the right types, in column order, are used in place. */
export function checkSparse(data: SparseData, who: string): SparseRows {
  checkStarts(data, who);
  const isOrdered = checkEntries(data, who);
  const { rows, columns, starts, indices, values } = data;
  const integers = (list: ArrayLike<number>) => (list instanceof Int32Array ? list : new Int32Array(list));
  const sparse = {
    ...{ rows, columns, starts: integers(starts), indices: integers(indices) },
    values: values instanceof Float64Array ? values : new Float64Array(values),
  };
  return isOrdered ? sparse : inColumnOrder(sparse, who);
}

/** The sparse case of `takeRows`. */
export function takeSparseRows(source: SparseRows, rows: ArrayLike<number>): SparseRows {
  const starts = new Int32Array(rows.length + 1);
  for (let i = 0; i < rows.length; i++)
    starts[i + 1] = starts[i] + source.starts[rows[i] + 1] - source.starts[rows[i]];
  const indices = new Int32Array(starts[rows.length]);
  const values = new Float64Array(indices.length);
  for (let i = 0; i < rows.length; i++) {
    for (let to = starts[i], from = source.starts[rows[i]]; to < starts[i + 1]; to++, from++) {
      indices[to] = source.indices[from];
      values[to] = source.values[from];
    }
  }
  return { rows: rows.length, columns: source.columns, starts, indices, values };
}
