import type { Cell } from '../grid';

/** The mark between the whole part of a number and its fraction. */
export type Decimal = 'point' | 'comma';

const [ZERO, MINUS, POINT, COMMA] = [48, 45, 46, 44];
const POWERS_OF_TEN = [1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15];

/** Reads digits with at most a minus and a decimal mark, which is nearly every cell. NaN for anything else. */
export function parsePlain(text: string, decimal: Decimal): number {
  const mark = decimal === 'point' ? POINT : COMMA;
  const start = text.charCodeAt(0) === MINUS ? 1 : 0;
  let digits = 0;
  let markAt = -1;
  for (let at = start; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= ZERO && code <= ZERO + 9) digits = digits * 10 + (code - ZERO);
    else if (code === mark && markAt < 0 && at + 1 < text.length) markAt = at;
    else return NaN;
  }
  if (text.length === start) return NaN;
  if (text.length - start >= POWERS_OF_TEN.length)
    return Number(mark === POINT ? text : text.replace(',', '.'));
  // Both operands are exact, so the one division rounds correctly.
  const size = markAt < 0 ? digits : digits / POWERS_OF_TEN[text.length - 1 - markAt];
  return start ? -size : size;
}

const LONGEST_NUMBER = 400;
const BARE = {
  point: /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i,
  comma: /^[+-]?(?:\d+(?:,\d+)?|,\d+)(?:e[+-]?\d+)?$/i,
};
// Groups of two come before the last three in India.
const GROUPED = {
  point: /^[+-]?[1-9](?:\d{0,2}([,'’\s])\d{3}(?:\1\d{3})*|\d?(?:,\d\d)+,\d{3})(?:\.\d+)?$/,
  comma: /^[+-]?[1-9]\d{0,2}([.'’\s])\d{3}(?:\1\d{3})*(?:,\d+)?$/,
};
const SYMBOL = /[A-Z]{0,2}\p{Sc}|%|USD|EUR|GBP|CHF|JPY|CNY|INR|CAD|AUD|SEK|NOK|DKK|PLN|kr\.?|zł|Kč/u;
const SYMBOL_AT_EDGE = new RegExp(
  `^([(+-]?)\\s*(?:${SYMBOL.source})\\s*|\\s*(?:${SYMBOL.source})(\\)?)$`,
  'u',
);
/** A statistical office's letters for "provisional" and the like, which come in order, or a footnote's mark. */
export const FLAG =
  /(?<=[\d%])(?: (?=[a-z])b?c?d?e?f?n?p?r?u?z?| ?(?:[*†‡]{1,3}|\([a-zA-Z]\)|\[(?:[a-z]|(?:note )?\d\d?)\]))$/;
const ACCOUNTING_ZERO = /^(?:\p{Sc}\s*-|-\s*\p{Sc})$/u;

/** The currency or percent sign in a cell. */
export const symbolOf = (text: string): string | undefined => SYMBOL.exec(text)?.[0];

function undecorate(text: string): string {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[−–]/, '-')
    .replace(FLAG, '')
    .replace(SYMBOL_AT_EDGE, '$1$2')
    .replace(/^\((.+)\)$|^([^-]+)-$/, '-$1$2');
}

/** Reads a trimmed cell as people write numbers: `1 234,5`, `$1,200`, `12%` (as 12), `(5)`. NaN if it is none. */
export function parseNumber(text: string, decimal: Decimal): number {
  if (decimal === 'point' && BARE.point.test(text)) return Number(text);
  if (!/[\d\uff10-\uff19]/.test(text)) return ACCOUNTING_ZERO.test(text) ? 0 : NaN;
  if (text.length > LONGEST_NUMBER) return NaN;
  const bare = undecorate(text);
  if (BARE[decimal].test(bare)) return Number(bare.replace(',', '.'));
  if (!GROUPED[decimal].test(bare)) return NaN;
  return Number(bare.replace(decimal === 'point' ? /[^\d.-]/g : /[^\d,-]/g, '').replace(',', '.'));
}

/** A cell's number under whichever decimal mark gives it one, or NaN. */
export function looseNumber(cell: Cell | undefined): number {
  if (typeof cell !== 'string') return typeof cell === 'number' ? cell : NaN;
  const value = parseNumber(cell.trim(), 'point');
  return Number.isNaN(value) ? parseNumber(cell.trim(), 'comma') : value;
}

/** Whether a cell is a number in some locale. */
export const isNumeric = (cell: Cell | undefined): boolean => !Number.isNaN(looseNumber(cell));

/** Whether there are several values, each above the one before. */
export const rises = (values: readonly number[] | Float64Array): boolean =>
  values.length > 1 && values.every((value, i) => i === 0 || value > values[i - 1]);
