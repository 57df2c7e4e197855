import { isBlank, isNumeric, isWord, looseNumber, rises } from '@clusterlens/core/tables';
import { isFraction, type Row } from './shape';

const isYear = (value: number) => Number.isInteger(value) && value >= 1800 && value <= 2200;

/** What the column of row names is called, in a table whose other names are numbers. */
const CORNER = /^(?:|id|name|label|sample|subject|gene|item|product|country|region|city|store|site)$/i;

/** Whether a row has years where the next has other numbers. */
export function isYears(row: Row, next: Row = row): boolean {
  const numbered = [...row.keys()].filter((j) => isNumeric(row[j]));
  const allYears = (cells: Row) => numbered.every((j) => isYear(looseNumber(cells[j])));
  return numbered.length > 1 && allYears(row) && !allYears(next);
}

function risesEvenly(values: readonly number[]): boolean {
  const step = values[1] - values[0];
  return step > 0 && values.slice(1).every((value, j) => Math.abs(value - values[j] - step) <= step / 20);
}

/** Whether a row of numbers names the columns: years, wavelengths, or the 0, 1, 2 that pandas writes. */
export function isNumberedHeader(row: Row, below: readonly Row[]): boolean {
  const numbered = [...row.keys()].filter((j) => isNumeric(row[j]));
  const numbersOf = (cells: Row) => numbered.map((j) => looseNumber(cells[j]));
  const names = numbersOf(row);
  if (below.length === 0) return false;
  // A matrix has the same names across as down.
  const mirrors =
    isBlank(row[0]) && names.length > 2 && below.slice(0, 100).every(([name], i) => name === row[i + 1]);
  if (mirrors) return true;
  if (names.every(isYear)) return new Set(names).size === names.length && isYears(row, below[0]);
  if (!rises(names)) return false;
  if (
    CORNER.test(String(row[0] ?? '').trim()) &&
    below.every((cells) => isWord(cells[0]) && cells[0] !== row[0])
  )
    return true;
  const fractionShare = (j: number) => below.filter((cells) => isFraction(cells[j])).length / below.length;
  const bare = numbered.every((j) => /^\d+$/.test(String(row[j])));
  if (bare && names.length > 2 && below.length >= 10 && numbered.every((j) => fractionShare(j) > 0.9))
    return true;
  if (!risesEvenly(names)) return false;
  if (names.length >= 5) return !risesEvenly(numbersOf(below[0]));
  const overFractions = numbered.every((j) => fractionShare(j) > 0);
  return bare && names[0] === 0 && names[1] === 1 && (overFractions || isBlank(row[0]));
}
