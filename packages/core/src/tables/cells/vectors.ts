import { describeValue } from '../../wording';
import { checkShape } from '../limits';
import { EMBEDDING_LENGTH, placeOf } from '../names';
import type { Column, Table, TextColumn } from '../table';

/** What printing puts around numbers: `array([…], dtype=float32)`, `np.float32(…)`, `{…}`, quotes. */
const WRAPPING = /\b[a-z_]{1,20}=(?:\([^)]{0,40}\)|[^,)]{0,40})|\b[a-z][\w.]{0,30}\(|[[\](){}'"]/gi;
const OPENED = /^(?:[a-z][\w.]*)?[[({]/i;
const ENCLOSED = /^(?:\[.*\]|[\w.]*\(.*\)|\{.*\})$/s;
const INNER_LIST = /\[[^[\]]*\]/g;
const ELLIPSIS = /\.\.\.|…/;
const NO_VALUE = /^(?:nan|none|null|na)$/i;
const VECTOR_NAME = /(?:^|[\W_])(?:embeddings?|vectors?)$/i;

function itemsOf(text: string): string[] {
  const bare = text.replace(WRAPPING, ' ');
  // Where something else parts the items, a comma is a decimal mark.
  const pointed = /[;|]|\d -?\d/.test(text) ? bare.replace(/(?<=\d),(?=\d)/g, '.') : bare;
  return pointed.match(/[^\s,;|]+/g) ?? [];
}

const numbersAmong = (items: readonly string[]) =>
  items.filter((item) => Number.isFinite(Number(item))).length;

/** The lists of numbers in a cell: the whole cell, or the embeddings inside a printed record. */
function listsIn(text: string): string[][] {
  const inner = text.match(INNER_LIST) ?? [];
  const embeddings = inner.map(itemsOf).filter((items) => items.length >= EMBEDDING_LENGTH);
  if (embeddings.length > 0) return embeddings;
  return inner.length > 1 ? [] : [itemsOf(text)];
}

/** Whether a cell holds a list of numbers, whole or shortened. Without brackets, only a long one counts. */
export function isNumberList(text: string): boolean {
  const [items = []] = listsIn(text);
  const numbers = numbersAmong(items);
  if (numbers >= EMBEDDING_LENGTH) return numbers >= 0.9 * items.length;
  if (numbers < 2 || numbers < items.length - 2) return false;
  return ELLIPSIS.test(text) ? OPENED.test(text) : numbers === items.length && ENCLOSED.test(text);
}

/** A cell's numbers, or what is wrong with them. */
function vectorIn(text: string): Float64Array | string {
  const [items, ...others] = listsIn(text);
  if (!items || others.length > 0) return 'holds several lists. Give each vector a row of its own';
  if (items.some((item) => ELLIPSIS.test(item)))
    return 'holds a vector that was shortened with "...", so most of its numbers are lost. Save the vectors in full, as with .tolist(), or as Parquet';
  if (OPENED.test(text) && !/[\])}]$/.test(text)) return 'holds a vector that is cut off. Save it in full';
  const vector = new Float64Array(items.length);
  for (let j = 0; j < items.length; j++) {
    vector[j] = Number(items[j]);
    if (!Number.isFinite(vector[j]) && !NO_VALUE.test(items[j]))
      return `has ${describeValue(items[j])} where a vector's number belongs. Correct it`;
  }
  return vector;
}

function spread(table: Table, column: TextColumn, names: ReadonlySet<string>): Column[] {
  const { name, values } = column;
  const unusable = (row: number, fault: string): Column[] => {
    const problem = `${placeOf(table, row)}, column ${describeValue(name)} ${fault}, or leave the column out with --exclude.`;
    return [{ ...column, problem, holdsVectors: true }];
  };
  const present = [...values.keys()].filter((row) => values[row] !== null && values[row] !== '[]');
  const sample = present.slice(0, 20).map((row) => values[row] ?? '');
  if (names.has(`${name}[0]`)) {
    // Records have been spread already. What is left here are the lists of whole numbers of another length.
    const isDamaged = names.has(`${name}[${EMBEDDING_LENGTH - 1}]`) && present.length <= table.rows / 10;
    const isOdd = isDamaged && present.length > 0;
    return isOdd ? unusable(present[0], 'has another length than the others. Correct it') : [column];
  }
  if (sample.filter(isNumberList).length <= sample.length / 2) {
    const isEncoded =
      VECTOR_NAME.test(name) && sample.length > 0 && sample.every((text) => /^\S{64}|[[<]/.test(text));
    return isEncoded ? unusable(present[0], 'is not a list of numbers. Save the vectors as lists') : [column];
  }

  const vectors = present.map((row) => vectorIn(values[row] ?? ''));
  const whole = vectors.filter((vector) => typeof vector !== 'string');
  const length = whole.map((vector) => vector.length).sort((a, b) => a - b)[whole.length >> 1] ?? 0;
  const isOdd = (vector: Float64Array | string) => typeof vector === 'string' || vector.length !== length;
  const odd = vectors.findIndex(isOdd);
  if (odd < 0) {
    checkShape(table.rows, table.columns.length + length);
    return Array.from({ length }, (_, j) => {
      const numbers = new Float64Array(table.rows).fill(NaN);
      for (let i = 0; i < present.length; i++) numbers[present[i]] = whole[i][j];
      return { name: `${name}[${j}]`, kind: 'number', values: numbers };
    });
  }
  // Tokens, item numbers and a few ratings differ in length by nature.
  const areTokens = whole.every((vector) => vector.every(Number.isInteger));
  const isCollection =
    length < EMBEDDING_LENGTH || (areTokens && vectors.filter(isOdd).length > vectors.length / 10);
  if (isCollection && whole.length > vectors.length / 2) return [column];
  const fault = vectors[odd];
  return unusable(
    present[odd],
    typeof fault === 'string'
      ? fault
      : `has ${fault.length} numbers, where others have ${length}. Give every list the same length`,
  );
}

/** Gives each number its column, `embedding[0]` and so on, where cells of text hold lists of numbers. */
export function spreadVectors(table: Table): Table {
  const names = new Set(table.columns.map(({ name }) => name));
  const columns = table.columns.flatMap((column) =>
    column.kind === 'text' && !column.problem ? spread(table, column, names) : column,
  );
  return { ...table, columns };
}
