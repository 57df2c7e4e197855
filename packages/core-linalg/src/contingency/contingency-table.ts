import {
  type ContingencyTable,
  checkLabelCount,
  checkOptions,
  describeValue,
  formatNumber,
  InputError,
  indicesBelow,
  type Labels,
  TooLargeError,
  toPoints,
  toWeights,
} from '@clusterlens/core';
import { checkResult } from '@clusterlens/core/internal';
import { crossTabulate } from './contingency';
import { tableOf } from './tally';

const WHO = 'contingencyTable';

/** 400 MB of plain arrays, which the smallest default heap still holds. */
const MOST_DENSE_CELLS = 50_000_000;

type Counts = readonly ArrayLike<number>[];

function fromCounts(counts: Counts): ContingencyTable {
  const { data, rows, columns } = toPoints(counts, WHO);
  const rowAt = (cell: number) => Math.floor(cell / columns);
  const bad = data.findIndex((count) => !Number.isSafeInteger(count) || count < 0);
  if (bad >= 0) {
    throw new InputError(
      `${WHO}: row ${rowAt(bad) + 1}, column ${(bad % columns) + 1} is ${describeValue(data[bad])}. Counts are whole numbers from 0.`,
    );
  }
  const filled = indicesBelow(data.length).filter((cell) => data[cell] > 0);
  if (filled.length === 0) throw new InputError(`${WHO}: every count is 0. Count at least one row.`);
  const side = (k: number, labels: Int32Array) => ({ k, labels, names: [...Array(k).keys()] });
  return tableOf({
    rows: side(rows, filled.map(rowAt)),
    columns: side(
      columns,
      filled.map((cell) => cell % columns),
    ),
    counts: Float64Array.from(filled, (cell) => data[cell]),
  });
}

/**
 * How many rows have each pair of labels, from two labellings or from counts made elsewhere (one list per true
 * label). Every extrinsic metric takes the table in place of the labels.
 * @param input Two labellings of the same rows, or counts that you already have.
 * @example
 * denseCounts(contingencyTable(['a', 'a', 'b'], [0, 1, 1]));
 */
export function contingencyTable(
  ...input: [counts: Counts] | [truth: Labels, predicted: Labels, options?: { weights?: ArrayLike<number> }]
): ContingencyTable {
  if (input.length === 1) return fromCounts(input[0]);
  const [truth, predicted, options] = input;
  checkOptions(WHO, {}, options, ['weights']);
  checkLabelCount(truth, WHO);
  checkLabelCount(predicted, WHO, truth.length);
  return crossTabulate(WHO, truth, predicted, toWeights(options?.weights, truth.length, WHO));
}

/** Every cell of a table, zeros included: one list per true label. */
export function denseCounts(table: ContingencyTable): number[][] {
  checkResult('denseCounts', table, ['cells'], 'the result of contingencyTable');
  const { rowNames, columnNames, cells } = table;
  if (rowNames.length * columnNames.length > MOST_DENSE_CELLS) {
    throw new TooLargeError(
      `denseCounts: ${formatNumber(rowNames.length)} by ${formatNumber(columnNames.length)} labels make more than ${formatNumber(MOST_DENSE_CELLS)} cells. Use the table's cells, which leave out the zeros.`,
    );
  }
  const dense = rowNames.map(() => columnNames.map(() => 0));
  for (const [i, count] of cells.counts.entries()) dense[cells.rows[i]][cells.columns[i]] = count;
  return dense;
}
