import { InputError } from '../../errors';
import { describeValue } from '../../wording';
import { isNumberList } from '../cells/vectors';
import { isWord } from '../cells/words';
import { type Batch, type Cell, type Grid, inBatches, toCell } from '../grid';
import { Fields, isList, isRecord } from './fields';

/** Turns values shaped like a first one, which is a record, a list or a single number, into rows. */
export interface Shape {
  readonly header: readonly string[];
  /** Whether the first value was the names of the columns. */
  readonly named: boolean;
  toRow(value: unknown, place: number): Cell[];
}

/** The shape that `first` sets for all values. */
export function shapeOf(first: unknown, unit: string, header?: boolean): Shape {
  const refuse = (value: unknown, place: number, expected: string): never => {
    const found = isList(value) ? `a list of ${value.length}` : describeValue(value);
    throw new InputError(
      `${unit} ${place} is ${found}, but the first is ${expected}. Give them all the same shape.`,
    );
  };
  if (isRecord(first)) {
    const fields = new Fields(unit);
    const toRow = (value: unknown, place: number) =>
      isRecord(value)
        ? fields.flatten(Object.keys(value), Object.values(value), place)
        : refuse(value, place, 'an object');
    return { header: fields.header, named: false, toRow };
  }
  const cellsOf = (value: unknown) => (isList(value) ? Array.from(value, toCell) : [toCell(value)]);
  const cells = cellsOf(first);
  const named =
    header ??
    (cells.some(isWord) &&
      cells.every((cell) => cell === '' || (isWord(cell) && !isNumberList(String(cell)))));
  function toRow(value: unknown, place: number): Cell[] {
    const row = cellsOf(value);
    return row.length === cells.length && !isRecord(value)
      ? row
      : refuse(value, place, `a list of ${cells.length}`);
  }
  return { header: cells.map((cell) => (named ? String(cell ?? '') : '')), named, toRow };
}

/** Opens records or rows that are in memory. They are counted from 1. */
export function openRecords(values: readonly unknown[], header?: boolean): Grid<Iterable<Batch>> {
  const shape = shapeOf(values[0], 'record', header);
  const start = shape.named ? 1 : 0;
  const rows = values.length - start;
  return {
    header: shape.header,
    unit: 'record',
    expectedRows: rows,
    batches: () => inBatches(rows, (i) => shape.toRow(values[start + i], start + i + 1), start + 1),
  };
}
