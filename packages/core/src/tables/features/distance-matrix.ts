import { InputError } from '../../errors';
import { formatNumber } from '../../format';
import { describeValue } from '../../wording';
import { placeOf, subject } from '../names';
import type { Column, NumberColumn, Table } from '../table';
import { isEarlierResult } from './roles';

/** The numbers of a table, in as many columns as it has rows. */
export class Square {
  readonly size: number;
  /** Differences below this are rounding. */
  readonly #tolerance: number;
  /** Which side of the diagonal has the numbers, where the other is left empty or zero. */
  readonly #half: 'lower' | 'upper' | undefined;

  constructor(
    private readonly table: Table,
    readonly columns: readonly NumberColumn[],
  ) {
    this.size = table.rows;
    let [largest, below, above] = [0, 0, 0];
    for (const [j, { values }] of columns.entries()) {
      for (let i = 0; i < values.length; i++) {
        if (values[i] > largest) largest = values[i];
        if (values[i] && i > j) below++;
        if (values[i] && i < j) above++;
      }
    }
    this.#tolerance = 1e-3 * largest;
    this.#half = above === 0 ? 'lower' : below === 0 ? 'upper' : undefined;
  }

  #cell(row: number, column: number): number {
    return this.columns[column]?.values[row] ?? NaN;
  }

  /** The two cells of a pair of rows, `i` before `j`. One that is left out takes the other's value. */
  #pair(i: number, j: number): [upper: number, lower: number] {
    const [upper, lower] = [this.#cell(i, j), this.#cell(j, i)];
    if (this.#half === 'lower' || Number.isNaN(upper)) return [lower, lower];
    return this.#half === 'upper' || Number.isNaN(lower) ? [upper, upper] : [upper, lower];
  }

  #isZero(row: number): boolean {
    return !(Math.abs(this.#cell(row, row)) > this.#tolerance);
  }

  /**
   * Whether these are distances: zero on the diagonal, mirrored across it, and with no short cuts. The last tells them
   * from links and counts of pairs. It is asked of the square roots, so that squared and cosine distances pass.
   */
  get holdsDistances(): boolean {
    const { size } = this;
    if (size < 3 || !(this.#tolerance > 0) || !this.columns.every((_, row) => this.#isZero(row)))
      return false;
    const count = Math.min(size, 40);
    const rows = Array.from({ length: count }, (_, i) => Math.floor((i * size) / count));
    const pairs = rows.flatMap((i) =>
      rows.filter((j) => j > i).map((j) => ({ i, j, cells: this.#pair(i, j) })),
    );
    const sound = pairs.filter(
      ({ cells: [upper, lower] }) => upper >= -this.#tolerance && Math.abs(upper - lower) <= this.#tolerance,
    );
    if (sound.length < 0.9 * pairs.length) return false;
    const root = (i: number, j: number) => Math.sqrt(Math.abs(this.#pair(Math.min(i, j), Math.max(i, j))[0]));
    const apart = sound.filter(({ cells: [distance] }) => distance > this.#tolerance);
    const slack = Math.sqrt(this.#tolerance);
    const shortCuts = apart.flatMap(({ i, j }) =>
      rows.filter((k) => k !== i && k !== j && root(i, k) + root(k, j) + slack < root(i, j)),
    );
    return (
      new Set(apart.map(({ cells }) => cells[0])).size > 1 && shortCuts.length <= 0.02 * apart.length * count
    );
  }

  /** Whether one side of the diagonal is empty and the other full, as no table of measurements is. */
  get isTriangle(): boolean {
    const isEmptySide = (i: number, j: number) => (this.#half === 'lower' ? i < j : i > j);
    return (
      this.size >= 5 &&
      this.columns.every(({ values }, j) =>
        values.every((value, i) => i === j || Number.isNaN(value) === isEmptySide(i, j)),
      )
    );
  }

  /** The distances among `rows`, for each pair once. Refuses a cell that cannot be one. */
  condensed(rows: ArrayLike<number>): Float64Array {
    const refuse = (row: number, column: number, fault: string): never => {
      throw new InputError(
        `${subject(this.table)}: ${placeOf(this.table, row)}, column ${describeValue(this.columns[column]?.name)} ${fault}. Correct it, or pass --no-precomputed if these are measurements.`,
      );
    };
    const distances = new Float64Array((rows.length * (rows.length - 1)) / 2);
    for (let a = 0, at = 0; a < rows.length; a++) {
      const i = rows[a];
      if (!this.#isZero(i))
        refuse(
          i,
          i,
          `is ${this.#cell(i, i)}, but a row's distance from itself is 0 (a similarity s is the distance 1 − s)`,
        );
      for (let b = a + 1; b < rows.length; b++, at++) {
        const [upper, lower] = this.#pair(i, rows[b]);
        if (!(lower >= -this.#tolerance)) {
          const [row, column] = this.#half === 'upper' ? [i, rows[b]] : [rows[b], i];
          refuse(
            row,
            column,
            Number.isNaN(lower) ? 'lacks its distance' : `is ${lower}, but no distance is negative`,
          );
        }
        if (Math.abs(upper - lower) > this.#tolerance)
          refuse(rows[b], i, `is ${lower}, but the distance back is ${upper}`);
        distances[at] = Math.max(0, (upper + lower) / 2);
      }
    }
    return distances;
  }
}

/** The columns in the order of the rows, if a column of text holds their names. */
function inRowOrder(table: Table, columns: NumberColumn[]): NumberColumn[] {
  const byName = new Map(columns.map((column) => [column.name, column]));
  for (const { kind, values } of table.columns) {
    const ordered = kind === 'number' ? [] : values.flatMap((name) => byName.get(name ?? '') ?? []);
    if (new Set(ordered).size === table.rows) return ordered;
  }
  return columns;
}

/**
 * The table's matrix of distances, if it has one beside its names, classes and an index. With `isCertain` it must.
 * The columns in `omitted` may be part of the matrix or stand beside it.
 */
export function findDistances(
  table: Table,
  omitted: ReadonlySet<Column>,
  isCertain: boolean,
): Square | undefined {
  const { rows } = table;
  const numeric = table.columns.filter((column): column is NumberColumn => column.kind === 'number');
  const all = numeric.length > rows ? numeric.filter((column) => !isEarlierResult(column)) : numeric;
  const layouts = [all, all.filter((column) => !omitted.has(column))].flatMap((columns) => [
    columns,
    columns.slice(1),
  ]);
  // A lower triangle has nothing to put in its last column.
  const fits = (columns: NumberColumn[]) =>
    columns.length === rows || (columns.length === rows - 1 && columns.every(({ values }) => !values[0]));
  const squares = layouts.filter(fits).map((columns) => new Square(table, inRowOrder(table, columns)));
  const found = squares.find(({ holdsDistances }) => holdsDistances);
  if (!found && !isCertain && squares.some(({ isTriangle }) => isTriangle)) {
    throw new InputError(
      `${subject(table)}: is a triangle, but not one of distances, which has a row and a column for each item and a diagonal of zeros or empty cells. Make it one, or pass --precomputed or --no-precomputed.`,
    );
  }
  if (found || !isCertain) return found;
  if (squares.length > 0) return squares[0];
  const problem = table.columns.find((column) => column.kind !== 'number' && column.problem);
  throw new InputError(
    problem && 'problem' in problem
      ? `${subject(table)}: ${problem.problem}`
      : `${subject(table)}: has ${formatNumber(rows)} rows and ${formatNumber(all.length)} columns of numbers, but a matrix of distances has as many of each. Leave out --precomputed, or check --header.`,
  );
}
