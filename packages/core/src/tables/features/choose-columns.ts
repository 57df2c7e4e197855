import { InputError } from '../../errors';
import { describeValue } from '../../wording';
import { isWord } from '../cells/words';
import { findColumns, placeOf, subject } from '../names';
import type { Column, Table } from '../table';
import { columnJudge, type SetAside } from './roles';

/** Which columns to cluster on, and what to do about missing cells. Names match in any letter case. */
export interface FeatureOptions {
  /** Exactly these columns. By default, the numeric measurements. */
  readonly columns?: readonly string[];
  readonly exclude?: readonly string[];
  /** The column of known classes, which is never clustered on. */
  readonly truth?: string;
  /** Leave out rows with missing cells (the default), fill in the column's median, or refuse the table. */
  readonly missing?: 'drop' | 'impute' | 'error';
  /** Also use categories and keep rows with some cells missing, as Gower's distance can. */
  readonly mixed?: boolean;
}

/** A table has no column to cluster on. */
export class NoMeasurementsError extends InputError {}

function checkUsable(table: Table, column: Column, mixed: boolean): void {
  if (column.kind === 'number') return;
  if (column.problem) throw new InputError(`${subject(table)}: ${column.problem}`);
  if (mixed) return;
  const row = Math.max(0, column.values.findIndex(isWord));
  throw new InputError(
    `${subject(table)}: ${placeOf(table, row)}, column ${describeValue(column.name)}: ${describeValue(column.values[row])} is not a number. Leave the column out, or use categories with --distance gower.`,
  );
}

/** Splits a table's columns into those to cluster on and those set aside. */
export function chooseColumns(table: Table, options: FeatureOptions, truth?: Column) {
  const { mixed = false } = options;
  const find = (names: readonly string[]) => new Set(names.flatMap((name) => findColumns(table, name)));
  const named = options.columns && find(options.columns);
  const excluded = find(options.exclude ?? []);
  const judge = columnJudge(table, { mixed, keepSparse: options.missing === 'error' });
  const used: Column[] = [];
  const setAside: SetAside[] = [];
  for (const column of named ?? table.columns) {
    const { name } = column;
    if (column === truth) setAside.push({ name, reason: 'truth', detail: 'the known classes' });
    else if (excluded.has(column)) setAside.push({ name, reason: 'excluded', detail: 'excluded' });
    else {
      const objection = named ? undefined : judge(column);
      if (objection) setAside.push({ name, ...objection });
      else used.push(column);
    }
  }
  for (const column of used) checkUsable(table, column, mixed);
  if (used.length === 0) {
    const reasons = setAside.slice(0, 6).map(({ name, detail }) => `${describeValue(name)} is ${detail}`);
    throw new NoMeasurementsError(
      `${subject(table)}: no column holds measurements (${reasons.join('; ')}). Name some with --columns, or check --delimiter.`,
    );
  }
  return { used, setAside };
}
