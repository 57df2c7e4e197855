import { rises } from '../cells/numbers';
import type { NumberColumn, TextColumn } from '../table';
import { everyPresent } from './cells';
import { holdsContacts } from './row-names';
import { ID_NAME, OWNER_NAME, PHONE_NAME, QUANTITY_NAME, SERIAL_NAME, wordsOf } from './vocabulary';

/** Whether a name such as `CustomerID` says that its column identifies rows. */
export function isIdName(name: string): boolean {
  const words = wordsOf(name);
  return ID_NAME.test(words) || (words.startsWith('id ') && !QUANTITY_NAME.test(words));
}

/** Whether text, even if most of it is digits, identifies rows. */
export function isTextIdentifier(column: TextColumn): boolean {
  const { name, problem } = column;
  if (holdsContacts(column)) return true;
  const words = wordsOf(name);
  return isIdName(name) || (problem !== undefined && (SERIAL_NAME.test(words) || PHONE_NAME.test(words)));
}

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

const digitsOf = (value: number) => String(value).length;

/** Account numbers and 64-bit hashes have more digits than a double keeps, so different ones may have become equal. */
function areLongKeys(values: Float64Array): boolean {
  const sizes = values
    .subarray(0, 1000)
    .map(Math.abs)
    .filter((size) => size >= 0);
  return sizes.filter((size) => size > Number.MAX_SAFE_INTEGER && size < 1e20).length > 0.9 * sizes.length;
}

/** The values in order, if none repeats. */
function distinctSorted(values: Float64Array): Float64Array | undefined {
  if (new Set(values.subarray(0, 1000)).size < Math.min(values.length, 1000) / 2) return undefined;
  const sorted = values.filter((value) => !Number.isNaN(value)).sort();
  return rises(sorted) ? sorted : undefined;
}

/** Whether distinct whole numbers, in order, were handed out or drawn as codes, rather than measured. */
function wereIssued(sorted: Float64Array): boolean {
  const { length } = sorted;
  const [least, most] = [sorted[0], sorted[length - 1]];
  if (length < 20 || least < 10_000 || sorted.filter((value) => value % 10 === 0).length > length / 2)
    return false;
  // Measurements that came this close would also coincide: by chance, once for every six such gaps.
  const close = sorted.filter((value, i) => value - sorted[i - 1] <= 3).length;
  if (close >= Math.min(60, 0.7 * length)) return true;
  const digits = digitsOf(least);
  if (digits < 6 || digitsOf(most) !== digits) return false;
  // No amount is spread evenly over all numbers of its length, and amounts in the billions vary in length.
  const shareBelow = (value: number) => (value / 10 ** (digits - 1) - 1) / 9;
  const isEven = sorted.every(
    (value, i) => Math.abs(shareBelow(value) - i / length) < 1.6 / Math.sqrt(length),
  );
  return (isEven && length >= 50) || (digits >= 10 && most - least > most / 1000);
}

/** What the table around a column says about it. */
export interface Setting {
  /** It is the first column and the only one without a name, as pandas writes its index. */
  readonly isIndex: boolean;
  /** The table is so small that 1, 2, 3 may be typed-in coordinates. */
  readonly isToy: boolean;
  /** Another column holds whole numbers of the same size, as coordinates and amounts do. */
  readonly hasPeers?: boolean;
}

/** Why a numeric column identifies rows instead of measuring them, if it does. */
export function identifierDetail(
  { name, values, zeroPadded, unit }: NumberColumn,
  { isIndex, isToy, hasPeers }: Setting,
): string | undefined {
  if (isIndex && (values.every(Number.isInteger) || rises(values))) return 'an unnamed index';
  if (unit || !everyPresent(values, Number.isInteger)) return undefined;
  const words = wordsOf(name);
  if (isIdName(name) || (PHONE_NAME.test(words) && everyPresent(values, (value) => value >= 1e6)))
    return 'an identifier';
  if (!isToy && !QUANTITY_NAME.test(words) && isCounter(values, words)) return 'a row counter';
  if (OWNER_NAME.test(words) && new Set(values).size > 2) return 'an identifier';
  if (!QUANTITY_NAME.test(words) && areLongKeys(values)) return 'an identifier';
  if (zeroPadded) return 'codes with leading zeros';
  const sorted = distinctSorted(values);
  if (!sorted) return undefined;
  const isAlike = rises(values) || digitsOf(sorted[sorted.length - 1]) - digitsOf(sorted[0]) < 3;
  const isNamed = SERIAL_NAME.test(words) && isAlike;
  return isNamed || (!hasPeers && !QUANTITY_NAME.test(words) && wereIssued(sorted))
    ? 'an identifier'
    : undefined;
}
