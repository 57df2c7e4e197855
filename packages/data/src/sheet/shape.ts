import { type Cell, isBlank, isNumeric, isWord, looseNumber } from '@clusterlens/core/tables';

/** The cells of one line of a sheet. */
export type Row = readonly Cell[];

/** The value with the most weight; on a tie, the one that gets there last. */
export function commonest(values: readonly number[], weights?: readonly number[]): number {
  const totals = new Map<number, number>();
  let best = values[0] ?? 0;
  for (const [i, value] of values.entries()) {
    const total = (totals.get(value) ?? 0) + (weights?.[i] ?? 1);
    totals.set(value, total);
    if (total >= (totals.get(best) ?? 0)) best = value;
  }
  return best;
}

/** The cells that are not blank. */
export const filled = (row: Row): Cell[] => row.filter((cell) => !isBlank(cell));

/** The number of cells up to the last that is not blank. */
export const lengthOf = (row: Row): number => row.findLastIndex((cell) => !isBlank(cell)) + 1;

/** Whether a cell is a number that is not whole. */
export const isFraction = (cell: Cell): boolean => looseNumber(cell) % 1 !== 0 && isNumeric(cell);

/** What programs put before a line that is not data. */
export const COMMENT = /^\s*(?:[#%!@]|\/\/)/;

/** No more columns than this are looked at to tell what a row is. */
const PROBED = 60;

/** What the rows of a table have in common, by which they are told from the lines around them. */
export class Shape {
  /** The usual number of cells in a row. */
  readonly width: number;
  /** The same without the empty columns that a spreadsheet adds on the right. */
  readonly reach: number;
  /** The columns that hold numbers. */
  readonly numeric: readonly number[];
  /** Some typical rows. */
  readonly body: readonly Row[];
  readonly #usuallyFilled: number;
  readonly #margin: number;

  /** Takes the shape that holds most of the cells of `rows`, which are not blank. Numbers count most. */
  constructor(rows: readonly Row[]) {
    const weights = rows.map((row) => {
      const cells = filled(row.slice(0, PROBED));
      const numbers = cells.filter(isNumeric).length;
      return numbers === 0 && (row.length === 1 || COMMENT.test(String(row[0])))
        ? 0.01
        : cells.length + 3 * numbers * Math.min(numbers, 4);
    });
    const width = commonest(
      rows.map((row) => row.length),
      weights,
    );
    const heavy = commonest(
      weights,
      rows.map((row, i) => (row.length === width ? weights[i] : 0)),
    );
    const alike = rows.filter((row, i) => row.length === width && weights[i] > heavy / 8);
    const body = alike.slice(alike.length >> 1).slice(0, 100);
    const count = (j: number, test: (cell: Cell) => boolean) => body.filter((row) => test(row[j])).length;
    this.width = width;
    this.reach = Math.max(...body.map(lengthOf));
    this.body = body;
    this.numeric = Array.from({ length: Math.min(width, PROBED) }, (_, j) => j).filter(
      (j) => count(j, isNumeric) > count(j, isWord),
    );
    this.#usuallyFilled = commonest(body.map((row) => filled(row).length));
    this.#margin = body[0].findIndex((cell) => !isBlank(cell));
  }

  /** How many of the numeric columns have a number in this row. */
  numbersIn(row: Row): number {
    return this.numeric.filter((j) => isNumeric(row[j])).length;
  }

  /** How many of the numeric columns have a word in this row. */
  wordsIn(row: Row): number {
    return this.numeric.filter((j) => isWord(row[j])).length;
  }

  /** Whether a row has at most half of the cells that are usual. */
  isSparse(row: Row): boolean {
    return filled(row).length <= this.#usuallyFilled / 2;
  }

  /** Whether a row is a lone piece of text, or a comment. */
  isNote(row: Row): boolean {
    const cells = filled(row);
    const isFull = row.length === this.width;
    if (cells.length > 1) return !isFull && COMMENT.test(String(row[0]));
    return this.#usuallyFilled > 1 && isWord(cells[0]) && !(isFull && isBlank(row[this.#margin]));
  }

  /** Whether a row has words, and no number, where the table has numbers. */
  isNames(row: Row): boolean {
    return this.wordsIn(row) > this.numeric.length / 2 && this.numbersIn(row) === 0 && !this.isNote(row);
  }

  /** Whether a row is beyond doubt one of the table's. Others may be, if they stand among such rows. */
  isData(row: Row): boolean {
    if (row.length < this.width - 1 || this.isSparse(row) || this.isNote(row)) return false;
    if (this.numeric.length === 0) return row.length >= this.width;
    const numbers = this.numbersIn(row);
    if (numbers > this.numeric.length / 2) return true;
    return row.length === this.width && (this.wordsIn(row) === 0 || row.some(isFraction));
  }
}
