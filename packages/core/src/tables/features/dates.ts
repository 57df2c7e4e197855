import type { NumberColumn } from '../table';
import { everyPresent } from './cells';
import { TIME_NAME, wordsOf, YEAR_NAME } from './vocabulary';

const isCompactDate = (value: number) =>
  /^(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])$/.test(String(value));
const isCompactMonthOrTime = (value: number) =>
  /^(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:\d{6}|\d{8})?$/.test(String(value));
const isEpochTime = (value: number) =>
  [1, 1e3, 1e6, 1e9].some((unit) => value > 5e8 * unit && value < 4e9 * unit);
/** Spreadsheets count days from 1900; these are the years 1982 to 2050. */
const isSerialDay = (value: number) => value > 30_000 && value < 55_000;

/** Whether numbers are dates such as 20240131, or years, Unix or spreadsheet times under a name that says so. */
export function areNumericDates({ name, values, unit }: NumberColumn): boolean {
  const words = wordsOf(name);
  const all = (test: (value: number) => boolean) => !unit && everyPresent(values, test);
  if (YEAR_NAME.test(words)) return all((value) => Number.isInteger(value) && value >= 1800 && value <= 2200);
  if (!TIME_NAME.test(words)) return values.length >= 20 && all(isCompactDate);
  const mayBeAmount = /\b(?:time|day|month)\b/.test(words) && !words.includes('date');
  return [isCompactDate, isCompactMonthOrTime, isEpochTime].some(all) || (!mayBeAmount && all(isSerialDay));
}
