import { InputError } from '../../errors';
import { formatNumber } from '../../format';
import { UNASSIGNED } from '../../input/labels';
import type { Points } from '../../input/points';
import { checkOptions } from '../../plugins/options';
import { describeValue } from '../../wording';
import { placeOf, subject } from '../names';
import { checkNames } from '../read-options';
import { type Column, isTable, type Table } from '../table';
import { chooseColumns, type FeatureOptions, reservation, reserveColumns } from './choose-columns';
import { findDistances } from './distance-matrix';
import { gapsPerRow, gather, median, refuseGap, withFill } from './gather';
import type { SetAside } from './roles';
import { describeRows, type Reserved } from './row-names';
import { summaryRows } from './totals';

/** The part of a table that is clustered, and an account of the rest. */
export interface Features {
  /** The kept rows of the numeric columns, in the user's units. With `mixed` or `missing: 'keep'`, missing cells are NaN. */
  readonly points: Points;
  /** The names of the columns used. */
  readonly columns: string[];
  /** With `mixed`: the kept rows of all columns used, for `gower`. */
  readonly mixed?: Table;
  /** Where the table is a matrix of distances: those of the kept rows, for `precomputed`. Then no column is used. */
  readonly distances?: Float64Array;
  readonly setAside: SetAside[];
  readonly inputRows: number;
  /** The input row of each point. */
  readonly kept: Int32Array;
  /** How many cells were filled in. */
  readonly imputed: number;
  /** Under `missing: 'impute'`, the median of each numeric column. */
  readonly fill?: number[];
  /** The sign or unit that each column is written with, if any has one. */
  readonly units?: (string | null)[];
  /** One class per kept row; null where the cell is missing. */
  readonly truth?: { readonly name: string; readonly labels: (string | number | null)[] };
  /** One per kept row, when a column of text names the rows. */
  readonly rowNames?: string[];
  /** The reader's notes, and any advice on missing cells. */
  readonly notes: string[];
}

const OPTIONS = {
  missing: {
    type: 'choice',
    choices: ['drop', 'impute', 'error', 'keep'],
    default: 'drop',
    description: 'What missing cells do',
  },
  mixed: { type: 'boolean', default: false, description: 'Whether categories are used' },
  precomputed: { type: 'boolean', description: 'Whether the table holds distances' },
  leaveOut: { type: 'choice', choices: ['zero', 'constant'], description: 'The rows that have no direction' },
} as const;

function checkTable(table: Table): void {
  if (!isTable(table) || table.columns.length === 0 || !(table.rows > 0)) {
    throw new InputError(
      'selectFeatures: needs a table with rows and columns. Make one with readTable or toTable.',
    );
  }
  const uneven = table.columns.find(({ values }) => values.length !== table.rows);
  if (uneven) {
    throw new InputError(
      `${subject(table)}: column ${describeValue(uneven.name)} has ${uneven.values.length} values. Give it ${table.rows}, one per row.`,
    );
  }
}

const someRows = (table: Table, rows: readonly number[]) =>
  `${placeOf(table, rows[0])}${rows.length > 1 ? ` and ${formatNumber(rows.length - 1)} more` : ''}`;

/** The features of a table that is a matrix of distances. Excluding one of its columns leaves that row out too. */
function distanceFeatures(
  table: Table,
  { columns, precomputed }: FeatureOptions,
  reserved: Reserved,
): Features | undefined {
  if (columns && precomputed)
    throw new InputError(
      `${subject(table)}: a matrix of distances has no columns to choose from. Leave out --columns or --precomputed.`,
    );
  if (columns || precomputed === false) return undefined;
  const omitted = new Set([reserved.truth ?? [], reserved.names ?? [], ...reserved.excluded].flat());
  const square = findDistances(table, omitted, precomputed === true);
  if (!square) return undefined;
  const kept = new Int32Array(table.rows)
    .map((_, row) => row)
    .filter((row) => !omitted.has(square.columns[row]));
  const inside = new Set<Column>(square.columns);
  const note = 'Pass --no-precomputed if the table holds measurements, not distances.';
  return {
    ...describeRows(table, reserved, kept),
    points: { data: new Float64Array(), rows: kept.length, columns: 0 },
    distances: square.condensed(kept),
    columns: [],
    setAside: table.columns.flatMap(
      (column) =>
        reservation(column, reserved) ??
        (inside.has(column)
          ? []
          : { name: column.name, reason: 'identifier', detail: 'beside the distances' }),
    ),
    imputed: 0,
    notes: [...(table.notes ?? []), ...(precomputed ? [] : [note])],
  };
}

/**
 * Chooses the columns to cluster on and deals with missing cells.
 * @param table What `readTable` or `toTable` gave.
 * @param options The `columns` to use or `exclude`, and what to do with `missing` cells.
 * @example
 * const { points, columns, setAside } = selectFeatures(await readTable('customers.csv'));
 */
export function selectFeatures(table: Table, options: FeatureOptions = {}): Features {
  const { missing, mixed, leaveOut } = checkOptions('selectFeatures', OPTIONS, options, [
    'columns',
    'exclude',
    'truth',
    'rowNames',
  ]);
  checkNames('selectFeatures', 'columns', options.columns);
  checkNames('selectFeatures', 'exclude', options.exclude);
  checkTable(table);
  const reserved = reserveColumns(table, options);
  const matrix = distanceFeatures(table, options, reserved);
  if (matrix) return matrix;
  const { used, setAside } = chooseColumns(table, options, reserved);
  const numeric = used.filter((column) => column.kind === 'number');

  const gaps = gapsPerRow(table.rows, used);
  if (missing === 'error' && gaps.some(Boolean)) refuseGap(table, used, gaps.findIndex(Boolean));
  const fill = missing === 'impute' ? numeric.map(({ values }) => median(values)) : undefined;
  if (fill?.some(Number.isNaN)) {
    throw new InputError(
      `${subject(table)}: column ${describeValue(numeric[fill.findIndex(Number.isNaN)].name)} is empty. Leave it out.`,
    );
  }
  const allowed = missing === 'keep' ? (used.length - 1) >> 1 : mixed || fill ? used.length - 1 : 0;
  const totals = summaryRows(table, numeric);
  const usable = gaps.map((_, row) => row).filter((row) => gaps[row] <= allowed);
  const cellAt = (row: number, j: number) =>
    Number.isNaN(numeric[j].values[row]) ? fill?.[j] : numeric[j].values[row];
  const isFlat = (row: number) =>
    numeric.every((_, j) => cellAt(row, j) === (leaveOut === 'zero' ? 0 : cellAt(row, 0)));
  const flat = leaveOut ? [...usable.filter(isFlat)] : [];
  const left = new Set([...totals, ...flat]);
  const kept = left.size > 0 ? usable.filter((row) => !left.has(row)) : usable;
  if (usable.length === 0)
    throw new InputError(
      `${subject(table)}: every row has a missing cell. Pass --missing impute, or choose other --columns.`,
    );

  const numericGaps = fill && gapsPerRow(table.rows, numeric);
  const notes = [...(table.notes ?? [])];
  if (totals.length > 0) notes.push(`Left ${someRows(table, totals)} unassigned, as the sum of other rows.`);
  if (flat.length > 0)
    notes.push(
      `Left ${someRows(table, flat)} unassigned, as a row of ${leaveOut === 'zero' ? 'zeros' : 'equal values'} has no direction.`,
    );
  if (kept.length < table.rows / 2 && !fill)
    notes.push(
      `Only ${formatNumber(kept.length)} rows are complete; --missing impute would use the others too.`,
    );
  const units = used.map((column) => (column.kind === 'number' && column.unit) || null);
  const mixedColumns = () =>
    used.map((column) =>
      withFill(column, kept, column.kind === 'number' ? fill?.[numeric.indexOf(column)] : NaN),
    );
  return {
    points: gather(numeric, kept, fill),
    columns: used.map(({ name }) => name),
    ...(mixed && { mixed: { rows: kept.length, columns: mixedColumns() } }),
    setAside,
    ...describeRows(table, reserved, kept),
    imputed: numericGaps ? kept.reduce((sum, row) => sum + numericGaps[row], 0) : 0,
    ...(fill && { fill }),
    ...(units.some(Boolean) && { units }),
    notes,
  };
}

/** One label per input row, from one per kept row. Rows that were left out are `UNASSIGNED`. */
export function spreadLabels(
  labels: ArrayLike<number>,
  { inputRows, kept }: Pick<Features, 'inputRows' | 'kept'>,
): Int32Array {
  const spread = new Int32Array(inputRows).fill(UNASSIGNED);
  for (let i = 0; i < kept.length; i++) spread[kept[i]] = labels[i];
  return spread;
}
