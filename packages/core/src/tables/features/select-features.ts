import { InputError } from '../../errors';
import { formatNumber } from '../../format';
import { UNASSIGNED } from '../../input/labels';
import type { Points } from '../../input/points';
import { checkOptions } from '../../plugins/options';
import { describeValue } from '../../wording';
import { findColumn, placeOf, subject } from '../names';
import { checkNames } from '../read-options';
import { type Column, isTable, type NumberColumn, type Table } from '../table';
import { chooseColumns, type FeatureOptions } from './choose-columns';
import { isMissing, type SetAside } from './roles';
import { summaryRows } from './totals';

/** The part of a table that is clustered, and an account of the rest. */
export interface Features {
  /** The kept rows of the numeric columns, in the user's units. With `mixed`, missing cells are NaN. */
  readonly points: Points;
  /** The names of the columns used. */
  readonly columns: string[];
  /** With `mixed`: the kept rows of all columns used, for `gower`. */
  readonly mixed?: Table;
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
    choices: ['drop', 'impute', 'error'],
    default: 'drop',
    description: 'What missing cells do',
  },
  mixed: { type: 'boolean', default: false, description: 'Whether categories are used' },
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

function median(values: Float64Array): number {
  const sorted = values.filter((value) => !Number.isNaN(value)).sort();
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** How many of the columns each row lacks. */
function gapsPerRow(rows: number, columns: readonly Column[]): Int32Array {
  const gaps = new Int32Array(rows);
  for (const { values } of columns) for (let i = 0; i < rows; i++) if (isMissing(values[i])) gaps[i]++;
  return gaps;
}

function refuseGap(table: Table, used: readonly Column[], row: number): never {
  const name = used.find(({ values }) => isMissing(values[row]))?.name;
  throw new InputError(
    `${subject(table)}: ${placeOf(table, row)}, column ${describeValue(name)} is missing. Fill it in, or pass --missing drop or impute.`,
  );
}

/** The `kept` rows of numeric columns, row-major, with `fill` in place of missing cells. */
function gather(columns: readonly NumberColumn[], kept: Int32Array, fill?: readonly number[]): Points {
  const width = columns.length;
  const data = new Float64Array(kept.length * width);
  const ROWS_IN_CACHE = 256;
  for (let start = 0; start < kept.length; start += ROWS_IN_CACHE) {
    const end = Math.min(start + ROWS_IN_CACHE, kept.length);
    for (let j = 0; j < width; j++) {
      const { values } = columns[j];
      for (let i = start; i < end; i++) {
        const value = values[kept[i]];
        data[i * width + j] = fill && Number.isNaN(value) ? fill[j] : value;
      }
    }
  }
  return { data, rows: kept.length, columns: width };
}

function withFill(column: Column, kept: Int32Array, fill = NaN): Column {
  if (column.kind !== 'number') return { ...column, values: Array.from(kept, (row) => column.values[row]) };
  return { ...column, values: gather([column], kept, [fill]).data };
}

function namesRows({ kind, values }: Column): boolean {
  const sample = Array.from(values.slice(0, 1000), String);
  return kind === 'text' && new Set(sample).size === sample.length;
}

function labelsOf({ values }: Column, rows: ArrayLike<number>): (string | number | null)[] {
  return Array.from(rows, (row) => (isMissing(values[row]) ? null : values[row]));
}

/** Chooses the columns to cluster on and deals with missing cells. */
export function selectFeatures(table: Table, options: FeatureOptions = {}): Features {
  const { missing, mixed } = checkOptions('selectFeatures', OPTIONS, options, [
    'columns',
    'exclude',
    'truth',
  ]);
  checkNames('selectFeatures', 'columns', options.columns);
  checkNames('selectFeatures', 'exclude', options.exclude);
  checkTable(table);
  const truth = options.truth === undefined ? undefined : findColumn(table, String(options.truth));
  const { used, setAside } = chooseColumns(table, options, truth);
  const numeric = used.filter((column) => column.kind === 'number');

  const gaps = gapsPerRow(table.rows, used);
  if (missing === 'error' && gaps.some(Boolean)) refuseGap(table, used, gaps.findIndex(Boolean));
  const fill = missing === 'impute' ? numeric.map(({ values }) => median(values)) : undefined;
  if (fill?.some(Number.isNaN)) {
    throw new InputError(
      `${subject(table)}: column ${describeValue(numeric[fill.findIndex(Number.isNaN)].name)} is empty. Leave it out.`,
    );
  }
  const allowed = mixed || fill ? used.length - 1 : 0;
  const totals = summaryRows(table, numeric);
  const isTotal = new Set(totals);
  const kept = gaps.map((_, row) => row).filter((row) => gaps[row] <= allowed && !isTotal.has(row));
  if (kept.length === 0)
    throw new InputError(
      `${subject(table)}: every row has a missing cell. Pass --missing impute, or choose other --columns.`,
    );

  const numericGaps = fill && gapsPerRow(table.rows, numeric);
  const names = table.columns.find((column) => column !== truth && namesRows(column));
  const notes = [...(table.notes ?? [])];
  if (totals.length > 0)
    notes.push(
      `Left ${placeOf(table, totals[0])}${totals.length > 1 ? ` and ${totals.length - 1} more` : ''} unassigned, as the sum of other rows.`,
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
    inputRows: table.rows,
    kept,
    imputed: numericGaps ? kept.reduce((sum, row) => sum + numericGaps[row], 0) : 0,
    ...(fill && { fill }),
    ...(units.some(Boolean) && { units }),
    ...(truth && { truth: { name: truth.name, labels: labelsOf(truth, kept) } }),
    ...(names && { rowNames: labelsOf(names, kept).map((name) => String(name ?? '')) }),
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
