import { rises } from '../cells/numbers';
import type { NumberColumn, TextColumn } from '../table';

/** Things that are numbered. */
const ENTITY =
  'cust|customer|client|user|member|account|acct|order|invoice|ticket|transaction|policy|card|product|item|row|record|patient|subject|participant|respondent|sample|employee|emp|student|store|passenger|kunden';
const CODE =
  'id ?\\d?|uuid|guid|zip|zip ?code|post(?:al)? ?code|plz|fips|ssn|sku|isbn|ean|upc|rownames|unnamed 0|index level \\d|(?<!of )code';
const ID_NAME = new RegExp(
  `(?:^| )(?:${CODE})$|(?:^| )(?:${ENTITY}) ?(?:id|no|nr|num|number|nummer|key|ref)$`,
);
/** Names that mark an identifier only when no value repeats. */
const SERIAL_NAME = new RegExp(
  `^(?:|index|idx|obs|case|serial|[psu]id|${ENTITY})$|(?:^| )(?:no|nr|number|key)$`,
);
/** Those who may have many rows each. With two values, such a column is a yes or no. */
const OWNER_NAME = /^(?:subject|patient|participant|respondent|customer|client|user|employee|invoice|store)$/;
const PHONE_NAME = /phone|\b(?:tel|mobile|fax)\b/;
/** Names of quantities, which may well rise by one from row to row. */
const QUANTITY_NAME =
  /\b(?:age|dose|size|length|width|height|weight|depth|distance|count|score|price|amount|temp|temperature)\b/;
const TIME_NAME =
  /(?<!to )date$|^date|\btime\b|timestamp|datetime|(?:^| )(?:at|on|ts|day|month|dob|epoch|created|updated|opened|joined|signup)$/;

/** `CustomerID` and `customer_id` both become "customer id". */
const wordsOf = (name: string) =>
  name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();

/** Whether a name such as `CustomerID` says that its column identifies rows. */
export function isIdName(name: string): boolean {
  const words = wordsOf(name);
  return ID_NAME.test(words) || (words.startsWith('id ') && !QUANTITY_NAME.test(words));
}

/** Whether text, even if most of it is digits, identifies rows. */
export function isTextIdentifier({ name, problem }: TextColumn): boolean {
  const words = wordsOf(name);
  return isIdName(name) || (problem !== undefined && (SERIAL_NAME.test(words) || PHONE_NAME.test(words)));
}

const everyPresent = (values: Float64Array, test: (value: number) => boolean) =>
  values.every((value) => Number.isNaN(value) || test(value));

function isCounter(values: Float64Array, words: string): boolean {
  const [first] = values;
  const rows = values.length;
  // Ages 18, 19, 20 also rise by one, but counters start at 0, 1 or a high number, or run for long.
  const plausible = rows >= 100 || (rows >= 6 && (first === 0 || first === 1 || first >= 100));
  if (plausible && values.every((value, i) => value === first + i)) return true;
  const isShuffled = () =>
    values.every((value) => value >= 0 && value <= rows) && new Set(values).size === rows;
  return rows >= 20 && !words.includes('rank') && isShuffled();
}

/** What the table around a column says about it. */
export interface Setting {
  /** It is the first column and the only one without a name, as pandas writes its index. */
  readonly isIndex: boolean;
  /** The table is so small that 1, 2, 3 may be typed-in coordinates. */
  readonly isToy: boolean;
}

/** Why a numeric column identifies rows instead of measuring them, if it does. */
export function identifierDetail(
  { name, values, zeroPadded, unit }: NumberColumn,
  { isIndex, isToy }: Setting,
): string | undefined {
  if (isIndex && (values.every(Number.isInteger) || rises(values))) return 'an unnamed index';
  if (unit || !everyPresent(values, Number.isInteger)) return undefined;
  const words = wordsOf(name);
  if (isIdName(name) || (PHONE_NAME.test(words) && everyPresent(values, (value) => value >= 1e6)))
    return 'an identifier';
  if (!isToy && !QUANTITY_NAME.test(words) && isCounter(values, words)) return 'a row counter';
  if (OWNER_NAME.test(words) && new Set(values).size > 2) return 'an identifier';
  if (zeroPadded) return 'codes with leading zeros';
  return SERIAL_NAME.test(words) && new Set(values).size === values.length ? 'an identifier' : undefined;
}

const isCompactDate = (value: number) =>
  /^(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])$/.test(String(value));
const isCompactMonthOrTime = (value: number) =>
  /^(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:\d{6}|\d{8})?$/.test(String(value));
const isEpochTime = (value: number) =>
  [1, 1e3, 1e6, 1e9].some((unit) => value > 5e8 * unit && value < 4e9 * unit);
/** Spreadsheets count days from 1900; these are the years 1982 to 2050. */
const isSerialDay = (value: number) => value > 30_000 && value < 55_000;

/** Whether numbers are dates such as 20240131, or Unix or spreadsheet times under a name that says so. */
export function areNumericDates({ name, values, unit }: NumberColumn): boolean {
  const words = wordsOf(name);
  const all = (test: (value: number) => boolean) => !unit && everyPresent(values, test);
  if (!TIME_NAME.test(words)) return values.length >= 20 && all(isCompactDate);
  const mayBeAmount = /\b(?:time|day|month)\b/.test(words) && !words.includes('date');
  return [isCompactDate, isCompactMonthOrTime, isEpochTime].some(all) || (!mayBeAmount && all(isSerialDay));
}
