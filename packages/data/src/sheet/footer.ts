import {
  type Cell,
  isNumeric,
  isSummaryLabel,
  isWord,
  mayBeSummaryLabel,
  mentionsTotal,
} from '@clusterlens/core/tables';
import { filled, type Row, type Shape } from './shape';

/** A row that is not blank, and where it is in the file. */
export interface Line {
  readonly row: Row;
  readonly place: number;
  /** Whether a blank row came just before. */
  readonly afterGap: boolean;
}

/** The most rows of totals and statistics that a footer can have. */
export const SUMMARY_ROWS = 10;
const FOOTNOTE = /^\s*(?:[^\p{L}\d\s"'+-]|-{3}|(?:sources?|notes?|end)\b)|:(?:\s|$)|^\d+ (?:rows|records)/iu;

const wordCount = (cell: Cell) => String(cell).trim().split(/\s+/).length;

/** Whether a line that is not plainly data is a remark, rather than a row that is incomplete or cut off. */
function isFootnote({ row, afterGap }: Line, shape: Shape): boolean {
  if (shape.width === 1 && shape.numeric.length === 0) return false;
  if (shape.isData(row))
    return afterGap && shape.wordsIn(row) > 0 && isWord(row[0]) && shape.numeric.includes(0);
  if (afterGap) return shape.numbersIn(row) === 0 || isWord(filled(row)[0]);
  const j = row.indexOf(filled(row)[0]);
  const text = String(row[j]);
  if (!isWord(text) || !(shape.isSparse(row) || row.length < shape.width || shape.width === 1)) return false;
  const others = shape.body.map((cells) => cells[j]);
  if (FOOTNOTE.test(text)) return !others.some((cell) => isWord(cell) && FOOTNOTE.test(String(cell)));
  if (shape.numeric.includes(j)) return shape.width > 1 || wordCount(text) > 2;
  return shape.numbersIn(row) === 0 && wordCount(text) > 1 + Math.max(...others.map(wordCount));
}

/** How many of the `last` lines of a table are totals or footnotes. `first` are its first rows of data. */
export function footerLength(last: readonly Line[], first: readonly Row[], shape: Shape): number {
  const isCategory = (cell: Cell, j: number) =>
    last.filter(({ row }) => row[j] === cell).length > 1 ||
    first.slice(0, Math.max(1, first.length - SUMMARY_ROWS)).some((row) => row[j] === cell);
  const hasLabel = ({ row }: Line, test: (cell: Cell) => boolean) =>
    row.some((cell, j) => test(cell) && !isCategory(cell, j));
  const numbersIn = (row: Row) => row.filter(isNumeric).length;
  const isLooseTotal = ({ row, afterGap }: Line) =>
    afterGap && mentionsTotal(String(filled(row)[0])) && numbersIn(row) < numbersIn(first[0]);

  // Once the footnotes have begun, all that follows them is more of the same.
  const lastData = last.findLastIndex(({ row }) => shape.isData(row));
  const footnotes = last.findIndex((line, i) => i > lastData && isFootnote(line, shape));
  const rest = footnotes < 0 ? last : last.slice(0, footnotes);
  const isCertain = (line: Line) =>
    hasLabel(line, isSummaryLabel) || isLooseTotal(line) || isFootnote(line, shape);
  const isPossible = (line: Line) => isCertain(line) || hasLabel(line, mayBeSummaryLabel);
  const summaries = rest.slice(rest.findLastIndex((line) => !isPossible(line)) + 1);
  const doubtful = summaries.filter((line) => !isCertain(line));
  // One Max at the end of the data is a person; beside Min, or below Mean, it is a statistic.
  const isPerson = doubtful.length === 1 && doubtful[0] === summaries[0];
  return last.length - rest.length + summaries.length - (isPerson ? 1 : 0);
}
