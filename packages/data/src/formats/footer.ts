import {
  type Cell,
  isNumeric,
  isSummaryLabel,
  isWord,
  mayBeSummaryLabel,
  mentionsTotal,
} from '@clusterlens/core/tables';
import { filled } from './layout';

type Row = readonly Cell[];

/** A row that is not blank, and where it is in the file. */
export interface Line {
  readonly row: Row;
  readonly place: number;
  /** Whether a blank row came just before. */
  readonly afterGap: boolean;
}

/** The most rows that a footer can have. */
export const FOOTER_ROWS = 10;
const FOOTNOTE = /^(?:```|[#*]|(?:sources?|notes?)\b|\(\d+ rows)/i;

function isFootnote({ row, afterGap }: Line, width: number): boolean {
  const [first, ...others] = filled(row);
  return others.length === 0 && width > 1 && isWord(first) && (afterGap || FOOTNOTE.test(String(first)));
}

/** How many of the `last` lines of a table are totals or footnotes. `first` are its first rows of data. */
export function footerLength(last: readonly Line[], first: readonly Row[]): number {
  const isCategory = (cell: Cell, j: number) =>
    last.filter(({ row }) => row[j] === cell).length > 1 ||
    first.slice(0, Math.max(1, first.length - FOOTER_ROWS)).some((row) => row[j] === cell);
  const hasLabel = ({ row }: Line, test: (cell: Cell) => boolean) =>
    row.some((cell, j) => test(cell) && !isCategory(cell, j));
  const numbersIn = (row: Row) => row.filter(isNumeric).length;
  const isLooseTotal = ({ row, afterGap }: Line) =>
    afterGap && mentionsTotal(String(filled(row)[0])) && numbersIn(row) < numbersIn(first[0]);
  const isCertain = (line: Line) =>
    hasLabel(line, isSummaryLabel) || isLooseTotal(line) || isFootnote(line, first[0].length);
  const isPossible = (line: Line) => isCertain(line) || hasLabel(line, mayBeSummaryLabel);
  const footer = last.slice(last.findLastIndex((line) => !isPossible(line)) + 1);
  const doubtful = footer.filter((line) => !isCertain(line));
  // One Max at the end of the data is a person; beside Min, or below Mean, it is a statistic.
  return doubtful.length === 1 && doubtful[0] === footer[0] ? footer.length - 1 : footer.length;
}
