import {
  type Batch,
  type Cell,
  isBlank,
  isNumeric,
  isWord,
  looseNumber,
  rises,
} from '@clusterlens/core/tables';

type Row = readonly Cell[];

/** Where a table sits among the first rows of a sheet that was laid out for people. */
export interface Layout {
  /** The index of the row of names, if there is one. */
  readonly headerAt?: number;
  /** The index of the first row of data. */
  readonly start: number;
  /** The usual number of cells in a row. */
  readonly width: number;
}

/** The most frequent value, the one that gets there last on a tie. */
export function commonest(values: readonly number[]): number {
  const counts = new Map<number, number>();
  let best = values[0] ?? 0;
  for (const value of values) {
    const seen = (counts.get(value) ?? 0) + 1;
    counts.set(value, seen);
    if (seen >= (counts.get(best) ?? 0)) best = value;
  }
  return best;
}

/** The cells that are not blank. */
export const filled = (row: Row): Cell[] => row.filter((cell) => !isBlank(cell));

const isFraction = (cell: Cell) => isNumeric(cell) && !Number.isInteger(looseNumber(cell));
const isYear = (value: number) => Number.isInteger(value) && value >= 1800 && value <= 2200;

const UNIT =
  /^:?-{3,}:?$|^[[(].*[\])]$|[/°%µ²³\p{Sc}]|^(?:[kcmnd]?[glms]|kg|km|ft|in|lbs?|oz|h|min|sec|days?|years?|yrs?|k?pa|k?hz|k?wh?|ppm|usd|eur|gbp|pcs|units?|count|percent)$/iu;

/** Whether a row holds units such as "cm" or "[kg]" rather than names. */
const isUnits = (row: Row) =>
  !row.some(isNumeric) &&
  row.filter((cell) => UNIT.test(String(cell).trim())).length >= Math.max(2, filled(row).length / 2);

/** What the column of row names is called, in a table whose other names are numbers. */
const CORNER = /^(?:|id|name|label|sample|subject|gene|item|product|country|region|city|store|site)$/i;

/** Whether a row has years where the next has other numbers. */
function isYears(row: Row, next: Row = row): boolean {
  const numbered = [...row.keys()].filter((j) => isNumeric(row[j]));
  const allYears = (cells: Row) => numbered.every((j) => isYear(looseNumber(cells[j])));
  return numbered.length > 1 && allYears(row) && !allYears(next);
}

function risesEvenly(values: readonly number[]): boolean {
  const step = values[1] - values[0];
  return step > 0 && values.slice(1).every((value, j) => Math.abs(value - values[j] - step) <= step / 20);
}

/** Whether a row of numbers names the columns: years, wavelengths, or the 0, 1, 2 that pandas writes. */
function isNumberedHeader(row: Row, below: readonly Row[]): boolean {
  const numbered = [...row.keys()].filter((j) => isNumeric(row[j]));
  const numbersOf = (cells: Row) => numbered.map((j) => looseNumber(cells[j]));
  const names = numbersOf(row);
  if (below.length === 0 || !rises(names)) return false;
  if (names.every(isYear)) return isYears(row, below[0]);
  if (
    CORNER.test(String(row[0] ?? '').trim()) &&
    below.every((cells) => isWord(cells[0]) && cells[0] !== row[0])
  )
    return true;
  const fractionShare = (j: number) => below.filter((cells) => isFraction(cells[j])).length / below.length;
  const bare = numbered.every((j) => /^\d+$/.test(String(row[j])));
  if (bare && names.length > 2 && below.length >= 10 && numbered.every((j) => fractionShare(j) > 0.9))
    return true;
  if (!risesEvenly(names)) return false;
  if (names.length >= 5) return !risesEvenly(numbersOf(below[0]));
  const overFractions = numbered.every((j) => fractionShare(j) > 0);
  return bare && names[0] === 0 && names[1] === 1 && (overFractions || isBlank(row[0]));
}

/** Of the rows that could be the header, the one with the most names, from the block nearest to the data. */
function bestHeader(
  { rows, places }: Batch,
  candidates: readonly number[],
  width: number,
  numericColumns: number,
): number | undefined {
  const fitting = candidates.filter((i) => Math.abs(rows[i].length - width) <= 1);
  const last = (fitting.length > 0 ? fitting : candidates).at(-1);
  if (last === undefined) return undefined;
  const block = fitting.filter((i) => places[last] - places[i] === last - i);
  const score = (i: number) =>
    Math.min(new Set(filled(rows[i])).size + (isBlank(rows[i][0]) ? 1 : 0), width) -
    Math.abs(rows[i].length - width);
  const best = Math.max(...block.map(score));
  const tied = block.filter((i) => score(i) === best);
  // Under one numeric column, a later row of words may be data with a stray word, which must not vanish.
  const isAllWords = (i: number) => numericColumns > 1 && filled(rows[i]).every(isWord) && !isUnits(rows[i]);
  return tied.findLast(isAllWords) ?? tied[0] ?? last;
}

/** Finds the header and the data among rows that are not blank. `header` overrides the guess whether there is one. */
export function findLayout(head: Batch, header?: boolean): Layout {
  const { rows } = head;
  const body = rows.slice(rows.length >> 1);
  const width =
    commonest(rows.map((row) => row.length).filter((length, i) => length > 1 || !isWord(rows[i][0]))) || 1;
  const numeric = Array.from({ length: Math.min(width, 100) }, (_, j) => j).filter(
    (j) => body.filter((row) => isNumeric(row[j])).length > body.filter((row) => isWord(row[j])).length,
  );
  const among = (row: Row, test: (cell: Cell) => boolean) => numeric.filter((j) => test(row[j])).length;
  const usuallyFilled = commonest(body.map((row) => filled(row).length));
  const margin = body[0].findIndex((cell) => !isBlank(cell));
  const isTitle = (row: Row) => {
    const cells = filled(row);
    return (
      (cells.length === 1 &&
        usuallyFilled > 1 &&
        isWord(cells[0]) &&
        !(row.length === width && isBlank(row[margin]))) ||
      (/^#( |$)/.test(String(row[0])) && row.length !== width)
    );
  };
  const isData = (row: Row) =>
    filled(row).length > usuallyFilled / 2 &&
    (numeric.length === 0 ||
      among(row, isNumeric) > numeric.length / 2 ||
      (row.length === width && row.some(isFraction)));

  // Lines such as "Gain,2.5" look like data with a stray word, unless a row of names follows them.
  const firstClean = rows.findIndex((row) => isData(row) && among(row, isWord) === 0);
  const lastNames = rows.findLastIndex(
    (row, i) => i < firstClean && numeric.length > 1 && among(row, isWord) === numeric.length,
  );
  const firstFull = Math.max(
    0,
    rows.findIndex((row, i) => i > lastNames && !isTitle(row) && isData(row)),
  );
  const above = [...rows.keys()].slice(0, firstFull).filter((i) => !isTitle(rows[i]));
  const named = above.filter(
    (i) => among(rows[i], isWord) > 0 || (rows[i].length !== width && rows[i].every(isWord)),
  );
  const found = bestHeader(head, named, width, numeric.length);
  if (found !== undefined) {
    if (header === false) return { start: found, width };
    const [second = [], third] = rows.slice(found + 1);
    const repeatsNames = new Set(rows[found]).size < rows[found].length || isBlank(rows[found][0]);
    const hasSecondRow = named.includes(found + 1) ? isUnits(second) : repeatsNames && isYears(second, third);
    return { headerAt: found, start: found + (hasSecondRow ? 2 : 1), width };
  }
  const top = above[0] ?? firstFull;
  const isHeader =
    header ??
    (numeric.length === 0 ||
      (among(rows[top], isWord) > 0 && !rows[top].some(isFraction)) ||
      among(rows[top], (cell) => cell === 'Na') > 0 || // sodium, not a missing cell
      isNumberedHeader(rows[top], rows.slice(top + 1)));
  return isHeader ? { headerAt: top, start: top + 1, width } : { start: top, width };
}
