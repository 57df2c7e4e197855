import { formatNumber, InputError } from '@clusterlens/core';
import { type Cell, checkShape, type Grid, inBatches, toCell } from '@clusterlens/core/tables';
import { load } from 'npyjs';
import { refuseAs } from './damaged';

/** Opens a NumPy array of one or two dimensions. */
export async function openNpy(blob: Blob): Promise<Grid> {
  const { data, shape, dtype, fortranOrder } = await load(blob).catch(
    refuseAs('a NumPy array of numbers', 'Save it as array.astype("<f8"), or check whether it was cut off.'),
  );
  if (!/^[fiub]/.test(dtype) || shape.length === 0 || shape.length > 2) {
    throw new InputError(
      `holds an array of type ${dtype} and shape (${shape.join(', ')}). Save real numbers, with one row per observation.`,
    );
  }
  const [rows, columns = 1] = shape;
  checkShape(rows, columns);
  const values: ArrayLike<unknown> = Object(data);
  if (values.length !== rows * columns) {
    throw new InputError(
      `holds ${formatNumber(values.length)} of its ${formatNumber(rows * columns)} values. Check whether it was cut off.`,
    );
  }
  const [rowStep, columnStep] = fortranOrder ? [1, rows] : [columns, 1];
  function rowAt(i: number): Cell[] {
    const row: Cell[] = [];
    for (let j = 0; j < columns; j++) {
      const value = values[i * rowStep + j * columnStep];
      row.push(typeof value === 'boolean' ? Number(value) : toCell(value));
    }
    return row;
  }
  return {
    header: Array(columns).fill(''),
    unit: 'row',
    expectedRows: rows,
    batches: () => inBatches(rows, rowAt),
  };
}
