import type { Cell, ColumnCells, Settled } from '@clusterlens/core/tables';

const [NEWLINE, SPACE, QUOTE, MINUS, ZERO] = [10, 32, 34, 45, 48];
const MARKS = { none: -1, whole: -1, point: 46, comma: 44 };
const POWERS_OF_TEN = Float64Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));

/**
 * Reads lines straight into columns, without a string for each number, which is where a CSV parser's time goes.
 * It takes only lines that are plainly data: of the right width, mostly numbers, with nothing escaped. On any
 * other it gives up, and the text goes to the parser.
 */
export function scanColumns(text: string, delimiter: string, settled: readonly Settled[]) {
  const separator = delimiter.charCodeAt(0);
  const width = settled.length;
  const marks = Int32Array.from(settled, (kind) => (MARKS[kind] === separator ? -1 : MARKS[kind]));
  const cells = settled.map((kind): Cell[] | undefined => (kind === 'none' ? [] : undefined));
  const exceptions = settled.map(() => new Map<number, Cell>());
  const allowed = cells.filter((column) => !column).length / 2;
  if (allowed === 0) return undefined;
  let rows = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) rows++;
  if (rows * width > text.length) return undefined;
  const numbers = new Float64Array(rows * width);

  let at = 0;
  for (let row = 0; row < rows; row++) {
    let others = 0;
    for (let j = 0; j < width; j++) {
      const start = at;
      const end = j === width - 1 ? NEWLINE : separator;
      let code = text.charCodeAt(at);
      if (cells[j] === undefined) {
        const isNegative = code === MINUS;
        if (isNegative) code = text.charCodeAt(++at);
        const first = at;
        let digits = 0;
        for (; code >= ZERO && code <= ZERO + 9; code = text.charCodeAt(++at))
          digits = digits * 10 + (code - ZERO);
        // A leading zero marks a code, which the column must hear of.
        let isPlain = at === first + 1 || (at > first && text.charCodeAt(first) !== ZERO);
        let decimals = 0;
        if (code === marks[j]) {
          const mark = at;
          code = text.charCodeAt(++at);
          for (; code >= ZERO && code <= ZERO + 9; code = text.charCodeAt(++at))
            digits = digits * 10 + (code - ZERO);
          decimals = at - mark - 1;
          isPlain &&= decimals > 0;
        }
        if (isPlain && code === end) {
          // Up to 15 digits both operands are exact, so the one division rounds correctly.
          const size =
            at - first < 16
              ? digits / POWERS_OF_TEN[decimals]
              : Number(text.slice(first, at).replace(',', '.'));
          numbers[j * rows + row] = isNegative ? -size : size;
          at++;
          continue;
        }
        if (++others > allowed) return undefined;
      }
      const isQuoted = at === start && code === QUOTE;
      if (isQuoted) code = text.charCodeAt(++at);
      for (
        ;
        code !== NEWLINE && code !== QUOTE && (isQuoted || code !== separator);
        code = text.charCodeAt(++at)
      );
      if (isQuoted && code !== QUOTE) return undefined;
      const cell = text.slice(isQuoted ? start + 1 : start, at);
      if (isQuoted) code = text.charCodeAt(++at);
      if (code !== end || cell[0] === "'" || (separator === SPACE && !isQuoted && /^$|\t/.test(cell)))
        return undefined;
      at++;
      if (cells[j]?.push(cell)) continue;
      numbers[j * rows + row] = NaN;
      exceptions[j].set(row, cell);
    }
  }
  const columns = cells.map(
    (own, j): ColumnCells =>
      own ? { cells: own } : { numbers: numbers.subarray(j * rows, (j + 1) * rows), except: exceptions[j] },
  );
  return { rows, columns };
}
