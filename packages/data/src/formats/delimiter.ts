import { describeValue, InputError } from '@clusterlens/core';
import { isNumberList, isNumeric, isQuantity, isWord } from '@clusterlens/core/tables';
import { COMMENT, commonest, filled } from '../sheet/shape';
import { stepOf } from '../sheet/triangle';
import { splitRows } from './split-rows';

/** In order of preference: a file that splits evenly at semicolons has its commas inside numbers. */
const DELIMITERS = new Map([
  ['tab', '\t'],
  ['semicolon', ';'],
  ['pipe', '|'],
  ['comma', ','],
  ['space', ' '],
]);
/** The ASCII unit separator stands in for the delimiter of a file with one column. */
export const NONE = '\x1f';

const sizeOf = (cells: readonly string[]) => cells.reduce((sum, cell) => sum + cell.trim().length, 0);

const isValue = (cell = '') => isNumeric(cell) || isQuantity(cell) || isNumberList(cell);

/** The rows of the commonest width, doubled separators aside, or all rows of a triangle. */
function evenRows(rows: readonly string[][]): string[][] {
  const split = rows.filter((row) => row.length > 1);
  const widths = split.map((row) => row.length);
  if (stepOf(widths.slice(2))) return split;
  const weights = split.map((row) => 1 + row.slice(0, 20).filter(isNumeric).length ** 2);
  const [alike, alikeIfSqueezed] = [widths, split.map((row) => filled(row).length)].map((sizes) => {
    const usual = commonest(sizes, weights);
    return usual > 1 ? split.filter((_, i) => sizes[i] === usual) : [];
  });
  return alikeIfSqueezed.length > alike.length ? alikeIfSqueezed : alike;
}

/** How well a delimiter splits lines: into rows of one width, and into numbers. 0 if it makes no table of them. */
function fitness(lines: readonly string[], delimiter: string): number {
  const { rows } = splitRows(`${lines.join('\n')}\n`, delimiter, true);
  const even = evenRows(rows);
  if (even.length < Math.max(1, rows.filter((row) => row.length === 1 && !isWord(row[0])).length)) return 0;
  const sample = even.slice(-30).map((row) => row.slice(0, 100));
  const numeric = sizeOf(sample.flat().filter(isValue)) / (sizeOf(sample.flat()) || 1);
  const share = even.length / rows.length;
  const score = Math.sqrt(share) * (1 + numeric);
  if (numeric > 0.5) return score;

  // Sentences split too, at spaces or at a comma and a space, but seldom evenly, and their header does not.
  const numbered = [...sample[0].keys()].filter(
    (j) => sample.filter((row) => isValue(row[j])).length >= sample.length / 2,
  );
  const isNamed = numbered.length > 0 && numbered.every((j) => isWord(even[0][j])) && even.length > 2;
  const fromFirst = even.length / (rows.length - rows.indexOf(even[0]));
  if (delimiter !== ' ' && !sample.every((row) => row[1][0] === ' '))
    return fromFirst > (numbered.length > 0 ? 0.3 : 0.7) ? score : 0;
  const startsAtTop = rows[0].length > 1 && [0, 1].includes(even[0].length - rows[0].length);
  return (isNamed ? fromFirst > 0.6 : startsAtTop && share > 0.9) ? score : 0;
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
  const written = head.filter((line, i) => line.trim() && !(line.startsWith('# ') && i < head.length - 1));
  const lines = written.slice(
    Math.max(
      0,
      written.findIndex((line) => !COMMENT.test(line)),
    ),
  );
  if (lines.length === 0 || (lines.length === written.length && isOneColumn(lines))) return NONE;
  const candidates = [...DELIMITERS.values()];
  const scores = candidates.map((delimiter) => fitness(lines, delimiter));
  // Spaces occur inside cells of every file, so they must win clearly, and never over tabs that part numbers evenly.
  scores[candidates.indexOf(' ')] *= scores[candidates.indexOf('\t')] > 1 ? 0 : 0.9;
  const best = Math.max(...scores);
  return best > 0 ? candidates[scores.indexOf(best)] : NONE;
}
