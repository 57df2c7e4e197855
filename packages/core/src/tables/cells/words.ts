import type { Cell } from '../grid';
import { isNumeric } from './numbers';

/** Missing in any column. */
export const MISSING = /^(?:|#?n\/?a|<na>|-?nan|null|\?|\\N)$/i;

/**
 * Missing among numbers, but possibly a category among words: dashes and dots, a statistical office's `:`, `[x]`
 * or `(D)`, and a spreadsheet's errors in any language.
 */
export const MISSING_NUMBER =
  /^(?:none|nat|missing|n[./][ad]\.?|k\.\s?a\.|[-–—.…]{1,3}|:(?: [a-z@]{1,3})?|\[[cuwxz]\]|\((?:[dsxz]|na)\)|#(?:nv|[¡¿]?[\p{L}/0]+[!?]))$/iu;

/** Whether a cell is neither a number nor missing. */
export const isWord = (cell: Cell | undefined): boolean =>
  typeof cell === 'string' &&
  !MISSING.test(cell.trim()) &&
  !MISSING_NUMBER.test(cell.trim()) &&
  !isNumeric(cell);

const OPEN_LEVEL =
  /^[<>≤≥]|\d ?\+$|^\d+ ?[-–] ?\d+$|(?:^|[\d ])(?:more|less|fewer|over|under|plus|mehr|más)\b/i;

/** The words among a few whole numbers, each with its count. Undefined if there are too many values for a category. */
export function wordsAmongLevels(values: readonly (string | null)[]): Map<string, number> | undefined {
  const counts = new Map<string, number>();
  for (const value of values) {
    if (value === null) continue;
    if (counts.set(value, (counts.get(value) ?? 0) + 1).size > Math.min(12, values.length / 2))
      return undefined;
  }
  const words = [...counts].filter(
    ([value]) => !/^\d+(?:[.,]0)?$/.test(value) && !MISSING_NUMBER.test(value),
  );
  return words.some(([word]) => isNumeric(word)) ? undefined : new Map(words);
}

/** Whether values are the levels of a category that ends in an open one, as 2, 3, 4 and `5more` or `5+` are. */
export function areOpenEndedLevels(values: readonly (string | null)[]): boolean {
  const words = wordsAmongLevels(values);
  return words !== undefined && [...words.keys()].every((word) => OPEN_LEVEL.test(word));
}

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
