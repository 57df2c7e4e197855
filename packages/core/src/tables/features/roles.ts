import { formatNumber } from '../../format';
import { isNumeric } from '../cells/numbers';
import { EMBEDDING_LENGTH, fieldOf, placeOf } from '../names';
import type { Column, NumberColumn, Table, TextColumn } from '../table';
import { everyPresent, isMissing } from './cells';
import { areNumericDates } from './dates';
import { identifierDetail, isIdName, isTextIdentifier } from './identifiers';
import { CATEGORY_NAME, RESPONDENT_NAME, wordsOf } from './vocabulary';

/** A column that takes no part in clustering, and why. */
export interface SetAside {
  readonly name: string;
  readonly reason:
    | 'identifier'
    | 'date'
    | 'text'
    | 'category'
    | 'constant'
    | 'empty'
    | 'truth'
    | 'excluded'
    | 'uninformative';
  /** The reason in plain words. */
  readonly detail: string;
}

/** The `detail` of a numeric column that its name shows to be a category. */
export const CODED = 'categories written as numbers';

type Objection = Omit<SetAside, 'name'>;

function countMissing({ values }: Column): number {
  let missing = 0;
  for (let i = 0; i < values.length; i++) if (isMissing(values[i])) missing++;
  return missing;
}

function isConstant({ values }: Column): boolean {
  let first: number | string | null = null;
  for (let i = 0; i < values.length; i++) {
    if (first === null && !isMissing(values[i])) first = values[i];
    else if (values[i] !== first && !isMissing(values[i])) return false;
  }
  return true;
}

function objectToText({ values }: TextColumn, mixed: boolean): Objection | undefined {
  const present = values.slice(0, 20_000).filter((value) => value !== null);
  const counts = new Map<string, number>();
  for (const value of present) counts.set(value, (counts.get(value) ?? 0) + 1);
  const distinct = counts.size;
  const lone = [...counts.values()].filter((count) => count === 1).length;
  const numbers = present.slice(0, 1000).filter(isNumeric).length;
  if (numbers > Math.min(present.length, 1000) / 2 && distinct > 10)
    return { reason: 'text', detail: 'a mix of numbers and text' };
  if (distinct === present.length) return { reason: 'text', detail: 'text that differs in every row' };
  if (distinct > 10 && (distinct > present.length / 2 || lone > present.length / 4))
    return { reason: 'text', detail: 'free text' };
  return mixed
    ? undefined
    : {
        reason: 'category',
        detail: `${formatNumber(distinct)} categories, which --distance gower would use`,
      };
}

/** Numbered classes, and what `--labels` adds to a file, would give the answer away. */
export function isEarlierResult(column: Column): boolean {
  if (column.kind !== 'number') return false;
  if (/^silhouette(?:_\d+)?$/.test(column.name)) return true;
  return (
    /^(?:cluster|segment|label|class|target)(?:_\d+)?$/i.test(column.name) &&
    (/^target/i.test(column.name) ? hasFewCodes(column) : everyPresent(column.values, Number.isInteger))
  );
}

/** What `clusterlens predict` writes after the cluster. On its own, a strength is a measurement like any other. */
export function predictedColumns(columns: readonly Column[]): Column[] {
  const isNamed = (at: number, name: string) => columns[at]?.name.replace(/_\d+$/, '') === name;
  const isStrength = (at: number) => isNamed(at, 'strength') && isNamed(at + 1, 'unusual');
  return columns.filter(
    (_, at) => isStrength(at) || isStrength(at - 1) || (isStrength(at + 1) && isNamed(at, 'cluster_name')),
  );
}

/** Whether a column holds a few small whole numbers, as codes and ratings are. */
const hasFewCodes = ({ values, unit }: NumberColumn) =>
  !unit && everyPresent(values, (value) => Number.isInteger(value) && Math.abs(value) <= 12);

/** Whether most of the measurements are a survey's numbered items, such as `Q1_3`, answered on a rating scale. */
function isSurvey(measurements: readonly NumberColumn[]): boolean {
  const others = measurements.filter(({ name }) => !RESPONDENT_NAME.test(wordsOf(name)));
  const items = others.filter((column) => /\d\]?$/.test(column.name) && hasFewCodes(column));
  return items.length >= 5 && items.length > (2 / 3) * others.length;
}

/** Whether several columns hold distinct whole numbers of about the size of this one's. */
const hasPeers = (column: NumberColumn, columns: readonly Column[]) =>
  column.values[0] >= 10_000 &&
  columns.some(
    (other) =>
      other !== column &&
      other.kind === 'number' &&
      Number.isInteger(other.values[0]) &&
      Math.abs(Math.log10(other.values[0] / column.values[0])) < 1 &&
      !isIdName(other.name),
  );

/** The fields that hold lists of different lengths, each with the first place where that shows. */
function unevenLists(table: Table): Map<string, string> {
  const names = new Set(table.columns.map(({ name }) => name));
  const uneven = new Map<string, string>();
  for (const column of table.columns) {
    if (column.kind !== 'text' || column.holdsVectors || !names.has(`${column.name}[0]`)) continue;
    const row = column.values.findIndex((text) => text?.startsWith('['));
    if (row >= 0) uneven.set(column.name, placeOf(table, row));
  }
  return uneven;
}

/** Returns a test of why a column of `table` should be set aside. A column that passes it is used. */
export function columnJudge(table: Table, { mixed, keepSparse }: { mixed: boolean; keepSparse: boolean }) {
  const { rows, columns } = table;
  const hasIndex = columns[0].name === 'column1' && columns.length > 1 && columns[1].name !== 'column2';
  const isToy = rows < 20 && columns.length === 2 && columns.every(({ kind }) => kind === 'number');
  const uneven = unevenLists(table);
  const predicted = predictedColumns(columns);
  const embeddings = new Set(
    columns
      .filter(({ name }) => name.endsWith(`[${EMBEDDING_LENGTH - 1}]`) && !uneven.has(fieldOf(name)))
      .map(({ name }) => fieldOf(name)),
  );
  const [embedding] = embeddings;
  // Among thousands of genes, some are called ID2 or ZIP.
  const atEdge = new Set(columns.length > 500 ? [...columns.slice(0, 20), ...columns.slice(-5)] : columns);

  function objectTo(column: Column): Objection | undefined {
    if (column.role) return column.role;
    const isBeside = embedding && !mixed && !embeddings.has(fieldOf(column.name));
    if (column.kind === 'text' && column.holdsVectors && !isBeside) return undefined;
    const oddPlace = uneven.get(fieldOf(column.name));
    if (oddPlace) return { reason: 'text', detail: `a list whose length changes at ${oddPlace}` };
    const missing = countMissing(column);
    if (missing === rows) return { reason: 'empty', detail: 'empty' };
    if (column.kind === 'date' || (column.kind === 'number' && areNumericDates(column)))
      return { reason: 'date', detail: 'dates or times' };
    if (column.kind === 'text' && isTextIdentifier(column))
      return { reason: 'identifier', detail: 'an identifier' };
    const detail =
      column.kind === 'number' &&
      columns.length > 1 &&
      atEdge.has(column) &&
      identifierDetail(column, {
        isIndex: hasIndex && column === columns[0],
        isToy,
        hasPeers: hasPeers(column, columns),
      });
    if (detail) return { reason: 'identifier', detail };
    if (isEarlierResult(column) || predicted.includes(column))
      return { reason: 'category', detail: 'classes or an earlier result' };
    if (missing > rows / 2 && !keepSparse)
      return { reason: 'empty', detail: `missing in ${formatNumber(missing)} of ${formatNumber(rows)} rows` };
    if (rows > 1 && isConstant(column)) return { reason: 'constant', detail: 'the same in every row' };
    if (isBeside) return { reason: 'excluded', detail: `not part of ${embedding}` };
    return column.kind === 'number' || column.problem ? undefined : objectToText(column, mixed);
  }

  const objections = new Map(columns.map((column) => [column, objectTo(column)]));
  const measurements = columns.filter(
    (column): column is NumberColumn => column.kind === 'number' && !objections.get(column),
  );
  const inSurvey = isSurvey(measurements);
  for (const column of measurements) {
    const words = wordsOf(column.name);
    if (inSurvey && RESPONDENT_NAME.test(words))
      objections.set(column, { reason: 'excluded', detail: 'not one of the ratings' });
    else if ((inSurvey || !mixed) && CATEGORY_NAME.test(words) && hasFewCodes(column))
      objections.set(column, { reason: 'category', detail: CODED });
  }
  return (column: Column) => objections.get(column);
}
