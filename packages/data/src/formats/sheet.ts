import { describeValue, InputError } from '@clusterlens/core';
import {
  type Batch,
  type Cell,
  checkShape,
  type Grid,
  isBlank,
  isWord,
  type ReadOptions,
} from '@clusterlens/core/tables';
import { spreadEmbeddings } from './embedded-lists';
import { FOOTER_ROWS, footerLength, type Line } from './footer';
import { filled, findLayout, type Layout } from './layout';

type Row = readonly Cell[];
type Rows = () => AsyncIterable<Batch> | Iterable<Batch>;
type SheetOptions = ReadOptions & {
  /** Whether a header that is one cell short may stand over row names, as R writes them. */
  readonly rowNames?: boolean;
};

const HEAD_ROWS = 200;
const HEAD_CELLS = 1_000_000;
/** A comment, or the line that a database client draws under its header. */
const REMARK = /^(?:# |[-+]{5,}$)/;

async function readHead(read: Rows, skip: number): Promise<Batch> {
  const head = { rows: [] as Row[], places: [] as number[] };
  let cells = 0;
  for await (const { rows, places } of read()) {
    for (const [i, row] of rows.entries()) {
      if (places[i] <= skip || row.every(isBlank)) continue;
      checkShape(1, row.length);
      head.rows.push(row);
      head.places.push(places[i]);
      cells += row.length;
      if (head.rows.length === HEAD_ROWS || cells > HEAD_CELLS) return head;
    }
  }
  if (head.rows.length === 0) throw new InputError('is empty. Pass a table with at least one row.');
  return head;
}

function headerOf({ rows }: Batch, { headerAt, start, width }: Layout, rowNames = false): string[] {
  const data = rows.slice(start);
  const isUnused = (j: number) => data.every((row) => isBlank(row[j]));
  const names =
    headerAt === undefined ? Array<string>(width).fill('') : rows[headerAt].map((cell) => String(cell ?? ''));
  names[0] = names[0].replace(/^# (?!of )/, '');
  const overRowNames =
    names.length === width - 1 &&
    !isUnused(width - 1) &&
    new Set(data.map((row) => row[0])).size === data.length;
  if (rowNames && overRowNames && data.filter((row) => row.length === width).length > data.length / 2)
    names.unshift('');
  while (names.length > 1 && isBlank(names.at(-1)) && isUnused(names.length - 1)) names.pop();
  return names;
}

function describeLayout({ rows, places }: Batch, { headerAt, start }: Layout, unit: string): string[] {
  const top = headerAt ?? start;
  return [
    top > 0 &&
      `Skipped what is above ${unit} ${places[top]}, starting with ${describeValue(filled(rows[0])[0])}.`,
    headerAt === undefined &&
      'Found no header, so the columns are named by position. Pass --header if there is one.',
    headerAt !== undefined &&
      !rows[headerAt].some(isWord) &&
      `Took the numbers in ${unit} ${places[top]} as column names. Pass --no-header if they are data.`,
    headerAt !== undefined &&
      start > headerAt + 1 &&
      `Skipped ${unit} ${places[start - 1]} as a second row of the header.`,
  ].filter((note) => note !== false);
}

/** Finds the table in rows laid out for people: under any title, above any totals, and without blank rows. */
export async function openSheet(read: Rows, unit: Grid['unit'], options: SheetOptions): Promise<Grid> {
  const head = await readHead(read, options.skip ?? 0);
  const layout = findLayout(head, options.header);
  const header = headerOf(head, layout, options.rowNames);
  const notes = new Set(describeLayout(head, layout, unit));
  const firstPlace = head.places[layout.start] ?? Infinity;

  function checked(row: Row, place: number): Row {
    if (row.length === header.length) return row;
    if (row.length > header.length && row.slice(header.length).every(isBlank))
      return row.slice(0, header.length);
    const advice =
      row.length < header.length
        ? 'Fill it in, or check whether the file was cut off.'
        : 'Quote any cell that contains the delimiter.';
    throw new InputError(
      `${unit} ${place} has ${row.length} ${row.length === 1 ? 'cell' : 'cells'}, but the table has ${header.length} columns. ${advice}`,
    );
  }

  const batchOf = (lines: readonly Line[]): Batch => ({
    rows: lines.map(({ row, place }) => checked(row, place)),
    places: lines.map(({ place }) => place),
  });

  const isRemark = (row: Row) => row.length === 1 && header.length > 1 && REMARK.test(String(row[0]));
  const sample = head.rows.slice(layout.start).filter((row) => !isRemark(row));
  // Files that were joined, and exports with pages, say the names again.
  const names = layout.headerAt === undefined ? [] : head.rows[layout.headerAt];
  const isHeader = (row: Row) =>
    row[0] === names[0] && row.every((cell, j) => cell === names[j]) && row.some(isWord);

  async function* batches(): AsyncGenerator<Batch> {
    const lines: Line[] = [];
    let afterGap = false;
    for await (const { rows, places } of read()) {
      for (const [i, row] of rows.entries()) {
        const isEmpty = row.every(isBlank);
        if (places[i] >= firstPlace && !isEmpty) {
          if (isHeader(row)) notes.add('Skipped repeats of the header.');
          else if (isRemark(row)) notes.add('Skipped comments and rules between the rows.');
          else lines.push({ row, place: places[i], afterGap });
        }
        afterGap = isEmpty;
      }
      yield batchOf(lines.splice(0, lines.length - FOOTER_ROWS));
    }
    const last = lines.filter(({ place }) => place > firstPlace);
    const end = lines.length - footerLength(last, sample);
    for (const { row, place } of lines.slice(end)) {
      notes.add(`Skipped ${unit} ${place}, ${describeValue(row.find(isWord))}, as a total or a footnote.`);
    }
    yield batchOf(lines.slice(0, end));
  }

  return spreadEmbeddings({ header, unit, notes, batches }, sample.slice(0, 5));
}
