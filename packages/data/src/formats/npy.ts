import { formatNumber, InputError } from '@clusterlens/core';
import { type ColumnBatch, type ColumnCells, checkShape, type Grid, toCell } from '@clusterlens/core/tables';
import { load } from 'npyjs';
import { bytesOf } from '../source';
import { byRow, columnsOfRows, placesFrom, rowsPerBatch } from './columns';
import { refuseAs } from './damaged';

/** Opens a NumPy array of one or two dimensions. */
export async function openNpy(blob: Blob): Promise<Grid> {
  const { data, shape, dtype, fortranOrder } = await load((await bytesOf(blob)).buffer).catch(
    refuseAs('a NumPy array of numbers', 'Save it as array.astype("<f8"), or check whether it was cut off.'),
  );
  if (
    !/^[fiub]/.test(dtype) ||
    shape.length === 0 ||
    shape.length > 2 ||
    !shape.every((size) => Number.isInteger(size) && size > 0)
  ) {
    throw new InputError(
      `holds an array of type ${dtype} and shape (${shape.join(', ')}). Save real numbers, with one row per observation.`,
    );
  }
  const [rows, columns = 1] = shape;
  checkShape(rows, columns);
  const stored: ArrayLike<number | bigint | boolean> = Object(data);
  if (stored.length !== rows * columns) {
    throw new InputError(
      `holds ${formatNumber(stored.length)} of its ${formatNumber(rows * columns)} values. Check whether it was cut off.`,
    );
  }
  const numbers: Float64Array =
    typeof stored[0] === 'number'
      ? Object(stored)
      : new Float64Array(stored.length).map((_, at) => Number(stored[at]));
  const hasLongIntegers = typeof stored[0] === 'bigint' && !numbers.every(Number.isSafeInteger);
  const [rowStep, columnStep] = fortranOrder ? [1, rows] : [columns, 1];

  function columnsOf(from: number, count: number): ColumnCells[] {
    if (!fortranOrder && !hasLongIntegers)
      return columnsOfRows(numbers.subarray(from * columns, (from + count) * columns), columns);
    return Array.from({ length: columns }, (_, j) => {
      const first = from * rowStep + j * columnStep;
      if (!hasLongIntegers) return { numbers: numbers.subarray(first, first + count) };
      return { cells: Array.from({ length: count }, (_, i) => toCell(stored[first + i * rowStep])) };
    });
  }

  async function* columnBatches(): AsyncGenerator<ColumnBatch> {
    for (let from = 0; from < rows; from += rowsPerBatch(columns)) {
      const count = Math.min(rowsPerBatch(columns), rows - from);
      yield { columns: columnsOf(from, count), places: placesFrom(from + 1, count) };
    }
  }

  const header = Array(columns).fill('');
  return { header, unit: 'row', expectedRows: rows, batches: () => byRow(columnBatches()), columnBatches };
}
