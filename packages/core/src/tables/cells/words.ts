import type { Cell } from '../grid';
import { isNumeric } from './numbers';

/** Missing in any column. */
export const MISSING = /^(?:|#?n\/?a|<na>|-?nan|null|\?|\\N)$/i;

/** Missing among numbers, but possibly a category among words. */
export const MISSING_NUMBER = /^(?:none|n\.a\.|[-–—.]{1,2}|#(?:DIV\/0!|VALUE!|NUM!|REF!|NULL!|NAME\?))$/i;

/** Whether a cell is neither a number nor missing. */
export const isWord = (cell: Cell | undefined): boolean =>
  typeof cell === 'string' &&
  !MISSING.test(cell.trim()) &&
  !MISSING_NUMBER.test(cell.trim()) &&
  !isNumeric(cell);

const DATE_FORMS = [
  /^\d{4}[-/]\d\d?(?:$|[-/]\d\d?(?:$|[T\s]))/,
  /^\d{1,4}([-/.])\d\d?\1\d{2,4}(?:$|[T\s,])/,
  /^\d\d?:\d\d(?::\d\d(?:\.\d+)?)?\s?(?:[ap]m)?$/i,
  /^(?:\w+,\s)?(?:\d\d?\.?[-\s])?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?[-\s,]+\d/i,
];

/** Whether the first values are all dates or times. Dates are only set aside, so their order is never guessed. */
export function areDates(values: readonly (string | null)[]): boolean {
  const sample = values.slice(0, 1000).filter((value) => value !== null);
  const dates = sample.filter((value) => DATE_FORMS.some((form) => form.test(value)));
  return dates.length > 0.9 * sample.length;
}
