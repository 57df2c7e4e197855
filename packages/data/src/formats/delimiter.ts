import { describeValue, InputError } from '@clusterlens/core';
import { isNumeric, isWord } from '@clusterlens/core/tables';
import Papa from 'papaparse';
import { commonest } from './layout';

/** In order of preference: a file that splits evenly at semicolons has its commas inside numbers. */
const DELIMITERS = new Map([
  ['tab', '\t'],
  ['semicolon', ';'],
  ['pipe', '|'],
  ['comma', ','],
  ['space', ' '],
]);
/** The ASCII unit separator stands in for the delimiter of a file with one column. */
const NONE = '\x1f';

/** Takes out the padding that would hide an opening quote or count as empty cells. Quoted text is left alone. */
function unpad(text: string, delimiter: string): string {
  if (delimiter === ' ') {
    if (!/\t| {2}|^ | $|\\"/m.test(text)) return text;
    // R escapes a quote with a backslash.
    const doubled = text.replace(/\\"(?![ \n])|\\"(?= [^"\n]*[^"\s]")/g, '""');
    const quotedOrGap = /(?<!\S)("[^"]*(?:""[^"]*)*"?)|^[ \t]+|[ \t]+$|([ \t]+)/gm;
    return doubled.replace(quotedOrGap, (_, quoted, gap) => quoted ?? (gap ? ' ' : ''));
  }
  if (!text.includes(' "')) return text;
  const code = delimiter.charCodeAt(0).toString(16).padStart(4, '0');
  return text.replace(new RegExp(`(^|\\u${code}) *("[^"]*(?:""[^"]*)*"?)`, 'gm'), '$1$2');
}

/** Splits whole lines into rows. `rest` is a last row whose quote is still open. */
export function splitRows(lines: string, delimiter: string) {
  const text = unpad(lines, delimiter);
  // Unlike Papa.parse, its Parser can hold back an unfinished last row and say where that starts.
  const { data, errors, meta }: Papa.ParseResult<string[]> = new Papa.Parser({
    delimiter,
    newline: '\n',
  }).parse(text, 0, true);
  return { rows: data, badRow: errors[0]?.row, rest: text.includes('"') ? text.slice(meta.cursor) : '' };
}

/** The share of rows that are equally wide, plus the share of cells that are numbers. */
function fitness(lines: readonly string[], delimiter: string): number {
  const { rows } = splitRows(`${lines.join('\n')}\n`, delimiter);
  const width = commonest(rows.map((row) => row.length).filter((length) => length > 1));
  const even = rows.filter((row) => row.length === width);
  if (even.length < rows.filter((row) => row.length === 1 && !isWord(row[0])).length) return 0;
  const cells = even
    .slice(-30)
    .flatMap((row) => row.slice(0, 100))
    .filter((cell) => cell.trim());
  return (
    (even.length / Math.max(rows.length, 1)) *
    (1 + cells.filter(isNumeric).length / Math.max(cells.length, 1))
  );
}

/** A name above numbers such as 1,5 is one column, although every row splits evenly at its comma. */
function isOneColumn([name, ...values]: readonly string[]): boolean {
  const spaced = name.includes(' ') && values.some((value) => /\d \d/.test(value));
  return isWord(name) && !/[,;|\t]/.test(name) && !spaced && !values.some(isWord);
}

/** The delimiter that the user named, or else the one that splits the first lines best. */
export function chooseDelimiter(head: readonly string[], given?: string): string {
  if (given !== undefined) {
    const delimiter = DELIMITERS.get(given === '\\t' ? 'tab' : given) ?? given;
    if (/^[^"\r\n]$/.test(delimiter)) return delimiter;
    throw new InputError(
      `the delimiter is ${describeValue(given)}. Give one character, or ${[...DELIMITERS.keys()].join(', ')}.`,
    );
  }
  const lines = head.filter((line, i) => line.trim() && !(line.startsWith('# ') && i < head.length - 1));
  if (lines.length === 0 || isOneColumn(lines)) return NONE;
  const candidates = [...DELIMITERS.values()];
  const scores = candidates.map((delimiter) => fitness(lines, delimiter));
  // Spaces occur inside cells of every file, so they must win clearly.
  scores[candidates.indexOf(' ')] *= 0.9;
  const best = Math.max(...scores);
  return best > 0 ? candidates[scores.indexOf(best)] : NONE;
}
