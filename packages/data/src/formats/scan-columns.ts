import type { Cell, ColumnCells, Settled } from '@clusterlens/core/tables';
import { longDecimal, POWERS_OF_TEN } from './long-decimal';

const NEWLINE = 10;
const QUOTE = 34;
const PLUS = 43;
const MINUS = 45;
const ZERO = 48;
const MARKS = { none: -1, whole: -1, point: 46, comma: 44 };

const isDigit = (code: number) => code >= ZERO && code <= ZERO + 9;

/** Reads the plain number at `start` into `numbers[index]` and returns where it ends, or −1 if there is none. */
function scanNumber(text: string, start: number, mark: number, numbers: Float64Array, index: number): number {
  // Signs come at random, so a branch on them would be mispredicted half of the time.
  const signs = +(text.charCodeAt(start) === MINUS);
  const first = start + signs;
  let at = first;
  let code = text.charCodeAt(at);
  let digits = 0;
  for (; isDigit(code); code = text.charCodeAt(++at)) digits = digits * 10 + (code - ZERO);
  // A leading zero marks a code, which the column must hear of.
  if (at === first || (at > first + 1 && text.charCodeAt(first) === ZERO)) return -1;
  let decimals = 0;
  if (code === mark) {
    const fraction = ++at;
    for (code = text.charCodeAt(at); isDigit(code); code = text.charCodeAt(++at))
      digits = digits * 10 + (code - ZERO);
    decimals = at - fraction;
    if (decimals === 0) return -1;
  }
  const end = at;
  const hasExponent = (code | 32) === 101 && mark >= 0;
  // Up to 15 digits both operands are exact, so the one division rounds correctly.
  if (end - first < 16 && !hasExponent) {
    numbers[index] = ((1 - 2 * signs) * digits) / POWERS_OF_TEN[decimals];
    return end;
  }
  if (hasExponent) {
    const sign = text.charCodeAt(++at);
    if (sign === MINUS || sign === PLUS) at++;
    if (!isDigit(text.charCodeAt(at))) return -1;
    let exponent = 0;
    for (code = text.charCodeAt(at); isDigit(code); code = text.charCodeAt(++at))
      exponent = exponent * 10 + (code - ZERO);
    decimals += sign === MINUS ? exponent : -exponent;
  }
  const size = longDecimal(text, first, end, decimals) || Number(text.slice(first, at).replace(',', '.'));
  numbers[index] = (1 - 2 * signs) * size;
  return size < Infinity ? at : -1;
}

/** Where the cell at `start` ends, or −1 if it has quotes that do more than enclose it. */
function cellEnd(text: string, start: number, separator: number): number {
  const isQuoted = text.charCodeAt(start) === QUOTE;
  for (let at = isQuoted ? start + 1 : start; ; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) return isQuoted ? at + 1 : -1;
    if (code === NEWLINE) return isQuoted ? -1 : at;
    if (code === separator && !isQuoted) return at;
  }
}

/**
 * Reads lines straight into columns, without a string for each number, which is where a CSV parser's time goes.
 * It takes only lines that are plainly data: of the right width, mostly numbers, with nothing escaped. On any
 * other it gives up, and the text goes to the parser. The columns are views of `numbers`, which is as long as the text.
 */
export function scanColumns(
  text: string,
  delimiter: string,
  settled: readonly Settled[],
  numbers: Float64Array,
) {
  const separator = delimiter.charCodeAt(0);
  const width = settled.length;
  const marks = Int32Array.from(settled, (kind) => (MARKS[kind] === separator ? -1 : MARKS[kind]));
  const cells = settled.map((kind): Cell[] | undefined => (kind === 'none' ? [] : undefined));
  const exceptions: Map<number, Cell>[] = [];
  const allowed = cells.filter((column) => !column).length / 2;
  let rows = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) rows++;
  if (allowed === 0 || rows * width > text.length) return undefined;

  for (let row = 0, at = 0; row < rows; row++) {
    for (let j = 0, others = 0; j < width; j++) {
      const ending = j === width - 1 ? NEWLINE : separator;
      const texts = cells[j];
      let end = texts ? -1 : scanNumber(text, at, marks[j], numbers, j * rows + row);
      if (end < 0 || text.charCodeAt(end) !== ending) {
        end = cellEnd(text, at, separator);
        if (end < 0 || text.charCodeAt(end) !== ending || (!texts && ++others > allowed)) return undefined;
        const cell = text[at] === '"' ? text.slice(at + 1, end - 1) : text.slice(at, end);
        if (cell[0] === "'" || (delimiter === ' ' && /^$|\t/.test(cell))) return undefined;
        if (texts) texts.push(cell);
        else {
          numbers[j * rows + row] = NaN;
          exceptions[j] ??= new Map();
          exceptions[j].set(row, cell);
        }
      }
      at = end + 1;
    }
  }
  const columns = cells.map(
    (texts, j): ColumnCells =>
      texts
        ? { cells: texts }
        : { numbers: numbers.subarray(j * rows, (j + 1) * rows), except: exceptions[j] },
  );
  return { rows, columns };
}
