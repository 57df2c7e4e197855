import { InputError } from '../../errors';
import { describeValue } from '../../wording';
import { isWord, wordsAmongLevels } from '../cells/words';
import { findColumn, findColumns, placeOf, subject } from '../names';
import type { Column, Table } from '../table';
import { CODED, columnJudge, type SetAside } from './roles';
import type { Reserved } from './row-names';

/** Which columns to cluster on, and what to do about missing cells. Names match in any letter case. */
export interface FeatureOptions {
  /** Exactly these columns. By default, the numeric measurements. */
  readonly columns?: readonly string[];
  readonly exclude?: readonly string[];
  /** The column of known classes, which is never clustered on. */
  readonly truth?: string;
  /** Leave out rows with missing cells (the default), fill in the column's median, refuse the table, or keep, with NaN, the rows that have most of their cells. */
  readonly missing?: 'drop' | 'impute' | 'error' | 'keep';
  /** Also use categories and keep rows with some cells missing, as Gower's distance can. */
  readonly mixed?: boolean;
  /** The column that names the rows. By default, the first whose texts all differ and hold no address or phone number. */
  readonly rowNames?: string;
  /** Whether the table is a square or triangular matrix of distances. By default, its numbers decide. */
  readonly precomputed?: boolean;
  /** The rows that have no direction to compare: those of zeros for the cosine, constant ones for correlation. */
  readonly leaveOut?: 'zero' | 'constant';
}

/** A table has no column to cluster on. */
export class NoMeasurementsError extends InputError {}

function checkUsable(table: Table, column: Column, mixed: boolean): void {
  if (column.kind === 'number') return;
  // Where categories are used, an answer such as "other" among a few numbers is one more of them.
  const words = mixed && column.problem && !column.holdsVectors ? wordsAmongLevels(column.values) : undefined;
  if (words && [...words.values()].every((count) => count > 2)) return;
  if (column.problem) throw new InputError(`${subject(table)}: ${column.problem}`);
  if (mixed) return;
  const row = Math.max(0, column.values.findIndex(isWord));
  throw new InputError(
    `${subject(table)}: ${placeOf(table, row)}, column ${describeValue(column.name)}: ${describeValue(column.values[row])} is not a number. Leave the column out, or use categories with --distance gower.`,
  );
}

const findAll = (table: Table, names: readonly string[]) =>
  new Set(names.flatMap((name) => findColumns(table, name)));

/** Looks up `truth`, `rowNames` and `exclude`. */
export function reserveColumns(table: Table, options: FeatureOptions): Reserved {
  const [truth, names] = [options.truth, options.rowNames].map((name) =>
    name === undefined ? undefined : findColumn(table, String(name)),
  );
  const excluded = findAll(table, options.exclude ?? []);
  if (names && excluded.has(names)) {
    throw new InputError(
      `${subject(table)}: ${describeValue(names.name)} is excluded, so it cannot name the rows. Leave it out of --exclude or --row-names.`,
    );
  }
  return { truth, names, excluded };
}

/** Why the options keep a column from being clustered on, if they do. */
export function reservation(column: Column, { truth, names, excluded }: Reserved): SetAside | undefined {
  const { name } = column;
  if (column === truth) return { name, reason: 'truth', detail: 'the known classes' };
  if (column === names) return { name, reason: 'identifier', detail: 'the names of the rows' };
  return excluded.has(column) ? { name, reason: 'excluded', detail: 'excluded' } : undefined;
}

/** Splits a table's columns into those to cluster on and those set aside. */
export function chooseColumns(table: Table, options: FeatureOptions, reserved: Reserved) {
  const { mixed = false } = options;
  const named = options.columns && findAll(table, options.columns);
  const judge = named ? undefined : columnJudge(table, { mixed, keepSparse: options.missing === 'error' });
  const columns = [...(named ?? table.columns)];
  const objections = columns.map((column) => reservation(column, reserved) ?? judge?.(column));
  // Coded categories are better than nothing.
  const tolerated = objections.includes(undefined) ? undefined : CODED;
  const used = columns.filter((_, j) => objections[j]?.detail === tolerated);
  const setAside = objections.flatMap((objection, j): SetAside[] =>
    objection && objection.detail !== tolerated ? [{ name: columns[j].name, ...objection }] : [],
  );
  for (const column of used) checkUsable(table, column, mixed);
  if (used.length === 0) {
    const reasons = setAside.slice(0, 6).map(({ name, detail }) => `${describeValue(name)} is ${detail}`);
    throw new NoMeasurementsError(
      `${subject(table)}: no column holds measurements (${reasons.join('; ')}). Name some with --columns, or check --delimiter.`,
    );
  }
  return { used, setAside };
}
