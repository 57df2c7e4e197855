import { formatNumber } from '../../format';
import { isNumeric } from '../cells/numbers';
import { EMBEDDING_LENGTH, fieldOf, placeOf } from '../names';
import type { Column, Table, TextColumn } from '../table';
import { areNumericDates, identifierDetail, isTextIdentifier } from './identifiers';

/** A column that takes no part in clustering, and why. */
export interface SetAside {
  readonly name: string;
  readonly reason: 'identifier' | 'date' | 'text' | 'category' | 'constant' | 'empty' | 'truth' | 'excluded';
  /** The reason in plain words. */
  readonly detail: string;
}

type Objection = Omit<SetAside, 'name'>;

/** Whether a cell of a {@link Column} is missing. */
export const isMissing = (value: number | string | null): boolean => value === null || Number.isNaN(value);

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
function isEarlierResult(column: Column): boolean {
  if (column.kind !== 'number') return false;
  if (/^silhouette(?:_\d+)?$/.test(column.name)) return true;
  return (
    /^(?:cluster|segment|label|class)(?:_\d+)?$/i.test(column.name) &&
    column.values.every((value) => Number.isInteger(value) || Number.isNaN(value))
  );
}

/** The fields that hold lists of different lengths, each with the first place where that shows. */
function unevenLists(table: Table): Map<string, string> {
  const names = new Set(table.columns.map(({ name }) => name));
  const uneven = new Map<string, string>();
  for (const column of table.columns) {
    if (column.kind !== 'text' || !names.has(`${column.name}[0]`)) continue;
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
  const embeddings = new Set(
    columns
      .filter(({ name }) => name.endsWith(`[${EMBEDDING_LENGTH - 1}]`) && !uneven.has(fieldOf(name)))
      .map(({ name }) => fieldOf(name)),
  );
  const [embedding] = embeddings;

  return (column: Column): Objection | undefined => {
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
      identifierDetail(column, { isIndex: hasIndex && column === columns[0], isToy });
    if (detail) return { reason: 'identifier', detail };
    if (isEarlierResult(column)) return { reason: 'category', detail: 'classes or an earlier result' };
    if (missing > rows / 2 && !keepSparse)
      return { reason: 'empty', detail: `missing in ${formatNumber(missing)} of ${formatNumber(rows)} rows` };
    if (rows > 1 && isConstant(column)) return { reason: 'constant', detail: 'the same in every row' };
    if (embedding && !mixed && !embeddings.has(fieldOf(column.name))) {
      return { reason: 'excluded', detail: `not part of ${embedding}` };
    }
    return column.kind === 'number' || column.problem ? undefined : objectToText(column, mixed);
  };
}
