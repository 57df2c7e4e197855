import { InputError } from '@clusterlens/core';
import {
  type Batch,
  type ColumnBatch,
  checkShape,
  type Grid,
  isBlank,
  isWord,
  type ReadOptions,
  type Settled,
} from '@clusterlens/core/tables';
import { Body, span } from '../sheet/body';
import { findLayout, type Layout } from '../sheet/layout';
import { tableBelow } from '../sheet/preamble';
import { filled, type Row, Shape } from '../sheet/shape';
import { openTriangle } from '../sheet/triangle';

type Rows = () => AsyncIterable<Batch> | Iterable<Batch>;
type SheetOptions = ReadOptions & {
  /** Whether a header that is one cell short may stand over row names, as R writes them. */
  readonly shortHeader?: boolean;
  /** Opens the sheet anew after a place, where that takes more than passing over rows. */
  readonly reopen?: (skip: number) => Promise<Grid>;
  /** Reads the same rows, but by column wherever `settled` has an answer and they are all plainly data. */
  readonly readQuickly?: (
    settled: () => readonly Settled[] | undefined,
  ) => AsyncIterable<Batch | ColumnBatch>;
};

/** The first rows: enough to reach past a long preamble, and to see the shape of the table under it. */
async function readHead(read: Rows, skip: number): Promise<Batch> {
  const head = { rows: [] as Row[], places: [] as number[] };
  let [cells, numericRows] = [0, 0];
  for await (const { rows, places } of read()) {
    for (const [i, row] of rows.entries()) {
      if (places[i] <= skip || row.every(isBlank)) continue;
      checkShape(1, row.length);
      head.rows.push(row);
      head.places.push(places[i]);
      cells += row.length;
      if (row.length > 2 && !isWord(row.at(-1)) && !isWord(row[1]) && !isBlank(row[2])) numericRows++;
      if (numericRows > 500 || cells > (head.rows.length > 300 ? 100_000 : 1_000_000)) return head;
    }
  }
  if (head.rows.length === 0) throw new InputError('is empty. Pass a table with at least one row.');
  return head;
}

/** Rows that were lined up with extra separators differ in length, but hold equally many cells. */
function withoutPadding(head: Batch): Batch {
  const body = head.rows.slice(head.rows.length >> 1, -1);
  const width = filled(body[0] ?? []).length;
  const isPadded =
    body.some((row) => row.length !== body[0].length) &&
    body.every((row) => filled(row).length === width) &&
    head.rows.every((row) => filled(row).length <= width);
  return isPadded ? { ...head, rows: head.rows.map(filled) } : head;
}

function headerOf({ rows }: Batch, layout: Layout, width: number, shortHeader = false): string[] {
  const data = rows.slice(layout.start);
  const isUnused = (j: number) => data.every((row) => isBlank(row[j]));
  const names = [...(layout.names ?? Array<string>(width).fill(''))];
  names[0] = names[0].replace(/^# (?!of )/, '');
  const overRowNames =
    names.length === width - 1 &&
    !isUnused(width - 1) &&
    new Set(data.map((row) => row[0])).size === data.length;
  if (shortHeader && overRowNames && data.filter((row) => row.length === width).length > data.length / 2)
    names.unshift('');
  while (names.length > 1 && isBlank(names.at(-1)) && isUnused(names.length - 1)) names.pop();
  return names;
}

/** Notes name places and never quote a cell, which may be private. */
function describeLayout({ rows, places }: Batch, { top, start, names }: Layout, unit: string): string[] {
  return [
    top > 0 && `Skipped ${span(unit, places[0], places[top - 1])}, above the table.`,
    !names && 'Found no header, so the columns are named by position. Pass --header if there is one.',
    start > top &&
      !rows[top].some(isWord) &&
      `Took the numbers in ${unit} ${places[top]} as column names. Pass --no-header if they are data.`,
    start > top + 1 && `Took ${span(unit, places[top], places[start - 1])} as the header.`,
  ].filter((note) => note !== false);
}

/** Finds the table in rows laid out for people: the longest run of rows of one shape, without what surrounds it. */
export async function openSheet(read: Rows, unit: Grid['unit'], options: SheetOptions): Promise<Grid> {
  const { skip = 0, readQuickly, reopen = (skip) => openSheet(read, unit, { ...options, skip }) } = options;
  const raw = await readHead(read, skip);
  const triangle = await openTriangle(raw, read, unit);
  if (triangle) return triangle;

  const head = withoutPadding(raw);
  const shape = new Shape(head.rows);
  const layout = findLayout(head, shape, options.header);
  const isUnnamed = !layout.names && shape.numeric.length > 0 && options.header === undefined;
  const below =
    isUnnamed && options.skip === undefined && (await tableBelow(read(), head.places[layout.start], reopen));
  if (below) {
    const skipped = `Skipped ${span(unit, head.places[0], below.skip)}, numbers without a header above the table.`;
    below.grid.notes?.add(skipped);
    return below.grid;
  }

  const header = headerOf(head, layout, shape.width, options.shortHeader);
  const notes = new Set(describeLayout(head, layout, unit));
  const heading = head.rows.slice(layout.top, layout.start);
  const outline = {
    ...{ unit, shape, notes, heading },
    width: header.length,
    sample: head.rows.slice(layout.start, layout.start + 200),
    firstPlace: head.places[layout.start] ?? Infinity,
  };

  async function* follow<Read extends Batch | ColumnBatch>(
    source: (body: Body) => AsyncIterable<Read> | Iterable<Read>,
  ) {
    const body = new Body(outline);
    for await (const batch of source(body)) {
      if ('rows' in batch) yield body.add(batch);
      else yield* [body.pass(batch.places.length), batch];
    }
    yield body.end();
  }

  const grid = { header, unit, notes, batches: () => follow(read) };
  // The repeat of a header that has numbers in it could pass for data.
  if (!readQuickly || heading.some((row) => row.some(isWord) && shape.numbersIn(row) > 0)) return grid;
  return {
    ...grid,
    columnBatches: (settled) => follow((body) => readQuickly(() => (body.isFlowing ? settled() : undefined))),
  };
}
