// Whether a table is clustered by its measurements, its categories or the words of a text.
import { describeValue, InputError } from '@clusterlens/core';
import {
  asCategories,
  type Column,
  type Features,
  findColumn,
  findColumns,
  holdsContacts,
  type Table,
  transposeTable,
} from '@clusterlens/core/tables';
import type { AnalyzeOptions } from '../result';
import { meanOf } from '../search/summaries';
import { withRatingsAsNumbers } from './ratings';

const SAMPLED_CELLS = 500;
/** Free text has this many words on average, or letters where a script has no spaces, and this share of it is different. */
const FREE_TEXT = { words: 3, letters: 8, different: 0.3 };
/** Where a table has nothing else, phrases will do, also if they are often repeated. */
export const ANY_TEXT = { words: 1.5, letters: 4, different: 0.02 };
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]/gu;
/** So many columns of categories, or of ratings, are what a table is about. */
export const SEVERAL = 3;
const FEW_VALUES = 12;

const columnsNamed = (table: Table, names: readonly string[] = []) =>
  names.flatMap((name) => findColumns(table, name));

/** The table turned as asked, with `categorical` columns as text and, if `ordersRatings`, ratings as numbers. */
export function typedTable(given: Table, options: AnalyzeOptions, ordersRatings: boolean): Table {
  const table = options.transpose ? transposeTable(given) : given;
  const categorical = columnsNamed(table, options.categorical);
  const { truth, text, rowNames } = options;
  const reserved = columnsNamed(
    table,
    [truth, text, rowNames].filter((name) => typeof name === 'string'),
  );
  const fewest = options.columns || options.distance ? 1 : SEVERAL;
  const rated = ordersRatings ? withRatingsAsNumbers(table, fewest, [...categorical, ...reserved]) : table;
  if (categorical.length === 0) return rated;
  const columns = rated.columns.map((column) =>
    categorical.includes(column) ? asCategories(column) : column,
  );
  return { ...rated, columns };
}

function isFreeText(column: Column, least: typeof FREE_TEXT): boolean {
  if (column.kind !== 'text' || column.problem) return false;
  const texts = column.values.slice(0, SAMPLED_CELLS).filter((text) => text !== null);
  const mean = (count: (text: string) => number) => meanOf(texts.map(count));
  const isLong =
    mean((text) => text.split(/\s+/).filter((word) => /\p{L}/u.test(word)).length) >= least.words ||
    mean((text) => text.match(UNSPACED)?.length ?? 0) >= least.letters;
  return isLong && new Set(texts).size >= least.different * texts.length && !holdsContacts(column);
}

/** The longest free text among the columns that the options leave open. */
export function freeTextOf(
  table: Table,
  { columns, exclude, truth, rowNames }: AnalyzeOptions,
  least = FREE_TEXT,
): Column | undefined {
  const barred = columnsNamed(
    table,
    [...(exclude ?? []), truth, rowNames].filter((name) => typeof name === 'string'),
  );
  const lengthOf = ({ values }: Column) => values.slice(0, SAMPLED_CELLS).join('').length;
  return (columns ? columnsNamed(table, columns) : table.columns)
    .filter((column) => !barred.includes(column) && isFreeText(column, least))
    .sort((a, b) => lengthOf(b) - lengthOf(a))[0];
}

/** The column that `text` names, or the one column of `columns` if that is free text. */
export function namedText(table: Table, options: AnalyzeOptions): Column | undefined {
  if (options.text === undefined)
    return options.columns?.length === 1 ? freeTextOf(table, options) : undefined;
  const column = findColumn(table, options.text);
  if (column.kind === 'text') return column;
  throw new InputError(
    `analyze: text is ${describeValue(column.name)}, which holds no text. Name a column that does.`,
  );
}

/** Whether `columns` names a column of categories. */
export const namesCategories = (table: Table, { columns }: AnalyzeOptions): boolean =>
  columnsNamed(table, columns).some((column) => column.kind === 'text' && !column.problem);

/** Whether the numeric columns are only a few codes among many categories. */
export function isMostlyCategories(table: Table, { columns, setAside }: Features): boolean {
  const categories = setAside.filter(({ reason }) => reason === 'category').length;
  const isCode = (name: string) => new Set<unknown>(findColumn(table, name).values).size <= FEW_VALUES;
  return categories >= SEVERAL * columns.length && columns.every(isCode);
}
