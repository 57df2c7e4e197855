import type { Column, Table } from '../table';
import { cellsAt } from './cells';
import { PHONE_NAME, wordsOf } from './vocabulary';

const ADDRESS = /[^\s@]@[^\s@.]+\.\w|\w ?[[(]at[\])] ?\w/;
/** Seven digits or more, in groups, that are neither a date nor the tail of a code such as `TCGA-01-2345-678`. */
const PHONE = /(?<![\w./-])(?!\d{4}-\d\d-\d\d\b|\d\d?[./]\d\d?[./]\d{4}\b)\d(?:[\s()./-]{0,3}\d){6}/;

/** Whether a text has an e-mail address or a phone number in it. */
export const isContact = (text: string | null): boolean =>
  text !== null && (ADDRESS.test(text) || PHONE.test(text));

const ANY_ADDRESS = /[^\s@]{1,64}@[^\s@.]+\.\S+|\S{1,64} ?[[(]at[\])] ?\S+(?: ?[[(]dot[\])] ?\S+)*/gi;
const LONG_NUMBER = /(?<!\d)[+(]{0,2}\d(?:[\s()./\u2010-\u2015-]{0,3}\d){6,}/g;
const DATE = /^\(?(?:\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4})(?: \d\d?)?$/;

/** A text with `mask` in place of each e-mail address, and of each number that could be a phone's or an account's. */
export function withoutContacts(text: string, mask = '…'): string {
  const unaddressed = /@|[[(]at/i.test(text) ? text.replace(ANY_ADDRESS, mask) : text;
  return unaddressed.replace(LONG_NUMBER, (digits) => (DATE.test(digits) ? digits : mask));
}

/** Whether a column is one of e-mail addresses or phone numbers, rather than of texts that mention some. */
export function holdsContacts({ kind, name, values }: Column): boolean {
  if (kind !== 'text') return false;
  const sample = values.slice(0, 200).filter((value) => value !== null);
  const isPhoneName = PHONE_NAME.test(wordsOf(name));
  const isOne = (text: string) =>
    ADDRESS.test(text)
      ? text.split(' ').length <= 4
      : PHONE.test(text) && (isPhoneName || /^\+|^\(?\d{2,5}\)?[ ./-]+\d+[ ./-]\d+$/.test(text));
  return sample.filter(isOne).length > sample.length / 2;
}

/** Whether a column can stand for its rows in what is shown and shared: it tells them apart, and reaches no one. */
function namesRows({ kind, values }: Column): boolean {
  if (kind !== 'text') return false;
  const sample = values.slice(0, 1000);
  return new Set(sample).size === sample.length && !values.some(isContact);
}

/** The columns that the options give a role other than being clustered on. */
export interface Reserved {
  readonly truth?: Column;
  readonly names?: Column;
  readonly excluded: ReadonlySet<Column>;
}

/** The known classes and the names of the `kept` rows. */
export function describeRows(table: Table, { truth, names, excluded }: Reserved, kept: Int32Array) {
  const naming =
    names ?? table.columns.find((column) => column !== truth && !excluded.has(column) && namesRows(column));
  return {
    inputRows: table.rows,
    kept,
    ...(truth && { truth: { name: truth.name, labels: cellsAt(truth, kept) } }),
    ...(naming && { rowNames: cellsAt(naming, kept).map((name) => String(name ?? '')) }),
  };
}
