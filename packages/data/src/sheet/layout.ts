import { type Batch, isBlank, isNumberList, isNumeric, isWord } from '@clusterlens/core/tables';
import { chooseNamesRow, declaredNames, isUnits, mergeNames } from './header';
import { isNumberedHeader, isYears } from './numbered-header';
import { COMMENT, filled, isFraction, type Row, type Shape } from './shape';

/** Where a table sits among the first rows of a sheet that was laid out for people. */
export interface Layout {
  /** The index of the table's first row, which is the header's if there is one. */
  readonly top: number;
  /** The index of the first row of data. */
  readonly start: number;
  readonly names?: readonly string[];
}

/** The same for a row and its repeats. */
export const keyOf = (row: Row): string =>
  filled(row)
    .map((cell) => String(cell).trim().toLowerCase())
    .join('\n');

/** The first row of the longest run of data, and the first of the other rows directly above that. */
function findRun({ rows, places }: Batch, shape: Shape): { first: number; above: number } {
  const runs: { above: number; first: number; end: number }[] = [];
  for (const [i, row] of rows.entries()) {
    if (!shape.isData(row)) continue;
    const last = runs.at(-1);
    if (last?.end === i) last.end++;
    else runs.push({ above: last?.end ?? 0, first: i, end: i + 1 });
  }
  if (runs.length === 0) return { first: 0, above: 0 };
  const lengths = runs.map(({ first, end }) => end - first);
  let at = lengths.lastIndexOf(Math.max(...lengths));

  // A damaged row, a subtitle or a repeat of the header parts two runs of one table. A new header does not.
  const startsTable = ({ above, first }: (typeof runs)[number], before: (typeof runs)[number]) => {
    const between = rows.slice(above, first);
    const names = between.find((row) => shape.isNames(row));
    const isClean = rows.slice(before.first, before.end).some((row) => shape.wordsIn(row) === 0);
    if (!names) return !isClean && before.above === 0 && between.some((row) => shape.isNote(row));
    if (rows.slice(0, before.first).some((row) => keyOf(row) === keyOf(names))) return false;
    const isApart = places[above] - places[above - 1] > places[first] - places[first - 1];
    return !isClean || isApart || between.some((row) => !shape.isNames(row)) || before.first === 0;
  };
  while (at > 0 && !startsTable(runs[at], runs[at - 1])) at--;
  return runs[at];
}

/** Whether a row directly under the rows of `header` belongs to it too. */
function continuesHeader(header: readonly Row[], row: Row, next: Row | undefined, shape: Shape): boolean {
  if (!next) return false;
  if (
    isUnits(row) ||
    filled(row).every((cell) => /^-+$/.test(String(cell))) ||
    (shape.numeric.length > 1 && shape.isNames(row))
  )
    return true;
  const [first] = header;
  const hasNumbers = row.some(isNumeric);
  const isCornerFree = isBlank(row[0]) && !shape.body.some((cells) => isBlank(cells[0]));
  if (!hasNumbers && isCornerFree && (shape.wordsIn(row) > 0 || !shape.numeric.includes(0))) return true;
  // The names of the row labels may have a row of their own, under several rows of column names.
  const namesLabels =
    header.length > 1 && filled(row).every(isWord) && isBlank(row[shape.numeric.at(-1) ?? 1]);
  if (namesLabels && shape.isSparse(row) && !header.some(isUnits)) return true;
  const last = header[header.length - 1];
  const repeatsNames = new Set(last.slice(0, shape.reach)).size < shape.reach;
  return (repeatsNames || isBlank(first[0])) && (isYears(row, next) || (repeatsNames && isCornerFree));
}

/** Finds the header and the data among rows that are not blank. `header` overrides the guess whether there is one. */
export function findLayout(head: Batch, shape: Shape, header?: boolean): Layout {
  const { rows, places } = head;
  const { width, numeric } = shape;
  const { first, above } = findRun(head, shape);
  const preamble = numeric.length > 0 ? first : rows.findIndex(([cell]) => !COMMENT.test(String(cell)));
  const declared =
    header === undefined ? declaredNames(rows.slice(0, Math.max(0, preamble)), width) : undefined;
  if (declared) {
    const start = rows.findIndex(
      (row, i) =>
        i >= declared.end && !COMMENT.test(String(row[0])) && !shape.isNote(row) && row.length >= width,
    );
    if (start >= 0 && !shape.isNames(rows[start])) return { top: start, start, names: declared.names };
  }

  const others = [...rows.keys()].slice(above, first).filter((i) => !shape.isNote(rows[i]));
  const named = others.filter(
    (i) => shape.wordsIn(rows[i]) > 0 || (rows[i].length !== width && rows[i].every(isWord)),
  );
  // Numbers that name the columns look like data. Only words directly above them are part of the header.
  const isNumbered = isNumberedHeader(rows[first], rows.slice(first + 1));
  const adjoins = (i: number) => places[first] - places[i] === first - i && rows[i].length >= width - 1;
  const isAlone =
    isNumbered && !(named.includes(first - 1) && adjoins(first - 1) && !shape.isSparse(rows[first - 1]));
  const chosen = isAlone ? undefined : chooseNamesRow(head, named, first, shape);
  // Without a header, the table may start with rows that are mostly missing.
  let top = chosen ?? first;
  while (chosen === undefined && !isNumbered && others.includes(top - 1) && adjoins(top - 1)) top--;
  const isHeader =
    header ??
    (chosen !== undefined ||
      (numeric.length === 0 &&
        !isSentence(rows[top], width) &&
        !rows[top].some((cell) => isNumberList(String(cell)))) ||
      (shape.wordsIn(rows[top]) > 0 && !rows[top].some(isFraction)) ||
      numeric.some((j) => rows[top][j] === 'Na') || // sodium, not a missing cell
      isNumberedHeader(rows[top], rows.slice(top + 1)));
  if (!isHeader) return { top, start: top };
  let start = top + 1;
  while (start < rows.length && continuesHeader(rows.slice(top, start), rows[start], rows[start + 1], shape))
    start++;
  return { top, start, names: mergeNames(rows.slice(top, start)) };
}

/** A file of texts, one to a line, may have no header. */
const isSentence = ([cell]: Row, width: number) =>
  width === 1 && /^\S+(?:\s+\S+){3}|[.?!。]$/.test(String(cell));
