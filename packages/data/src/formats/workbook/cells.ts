import { formatNumber, InputError } from '@clusterlens/core';
import { type Cell, LIMITS } from '@clusterlens/core/tables';
import type { Archive, Attributes, Visitor } from './archive';
import type { NumberFormat } from './number-formats';

/** What the cells of every sheet refer to. */
export interface Lookups {
  readonly strings: readonly string[];
  readonly formats: readonly (NumberFormat | undefined)[];
}

/** The rows that hold anything, each with its number in the sheet. A row has holes where cells are empty. */
export interface SheetCells {
  readonly rows: Cell[][];
  readonly places: number[];
  width: number;
}

const MOST_ROWS = 2 ** 31 - 1;

/** Gathers the text of each `element` from its values and runs, without the phonetic guides of Japanese. */
function gathering(element: string, take: (text: string) => void, open?: Visitor['open']): Visitor {
  let [text, isValue, isGuide] = ['', false, false];
  return {
    open(name, attributes) {
      isValue = name === 'v' || name === 't';
      if (name === element) text = '';
      else if (name === 'rPh') isGuide = true;
      open?.(name, attributes);
    },
    text(part) {
      if (isValue && !isGuide) text += part;
    },
    close(name) {
      isValue = false;
      if (name === element) take(text);
      else if (name === 'rPh') isGuide = false;
    },
  };
}

/** Characters that XML cannot hold are written as `_x000D_`. Joining and cutting frees the text from its chunk of XML. */
const stringOf = (text: string) =>
  ` ${text}`.slice(1).replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(Number(`0x${code}`)));

/** The texts that cells refer to by number. */
export async function readStrings(archive: Archive, path: string): Promise<string[]> {
  const strings: string[] = [];
  await archive.visit(
    path,
    gathering('si', (text) => checkCells(strings.push(stringOf(text)))),
  );
  return strings;
}

function checkCells(cells: number): void {
  if (cells <= LIMITS.workbookCells) return;
  throw new InputError(
    `has a sheet that spans more than the limit of ${formatNumber(LIMITS.workbookCells)} cells. Clear any stray cell far from the table, or save the sheet as CSV.`,
  );
}

/** The column of a reference such as `AB12`, from 0. */
function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; reference.charCodeAt(at) >= 65; at++)
    column = 26 * column + (reference.charCodeAt(at) & 31);
  return column - 1;
}

function cellOf(
  text: string,
  { t: type = 'n', s: style = '0' }: Attributes,
  { strings, formats }: Lookups,
): Cell {
  if (type === 's') {
    if (Number(text) in strings) return strings[Number(text)];
    throw new Error(`it lacks the shared text ${text}`);
  }
  if (type === 'b') return text === '1' || text === 'true' ? 'TRUE' : 'FALSE';
  const value = type === 'n' ? Number(text) : Number.NaN;
  // A whole number too long for a double keeps its digits, as text.
  if (!Number.isFinite(value) || (!Number.isSafeInteger(value) && /^-?\d+$/.test(text)))
    return stringOf(text);
  return formats[Number(style)]?.(value) ?? value;
}

/** Reads a worksheet. A row or cell without a reference follows the one before it. */
export async function readCells(archive: Archive, path: string, lookups: Lookups): Promise<SheetCells> {
  const sheet: SheetCells = { rows: [], places: [], width: 0 };
  let row: Cell[] = [];
  let cell: Attributes = {};
  let [place, column] = [0, -1];
  const open: Visitor['open'] = (name, attributes) => {
    if (name === 'c') {
      cell = attributes();
      column = cell.r ? columnOf(cell.r) : column + 1;
    } else if (name === 'row') {
      [row, column, place] = [[], -1, Number(attributes().r ?? place + 1)];
    }
  };
  const take = (text: string) => {
    const value = text && cellOf(text, cell, lookups);
    if (value === '') return;
    if (!(column >= 0 && place >= 1 && place <= MOST_ROWS)) throw new Error(`a cell has no place: ${cell.r}`);
    if (row.length === 0) {
      sheet.rows.push(row);
      sheet.places.push(place);
    }
    sheet.width = Math.max(sheet.width, column + 1);
    checkCells(sheet.rows.length * sheet.width);
    row[column] = value;
  };
  await archive.visit(path, gathering('c', take, open));
  return sheet;
}
