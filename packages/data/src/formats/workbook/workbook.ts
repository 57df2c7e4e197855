import { describeValue, InputError, suggest } from '@clusterlens/core';
import { type Cell, type Grid, inBatches, type ReadOptions } from '@clusterlens/core/tables';
import { refuseAs } from '../damaged';
import { openSheet } from '../sheet';
import { openArchive } from './archive';
import { readCells, type SheetCells } from './cells';
import { readContents, type Tab } from './contents';

function namedTab(tabs: readonly Tab[], wanted: string | number): Tab {
  const byName = tabs.find(
    ({ name }) => typeof wanted === 'string' && name.toLowerCase() === wanted.toLowerCase(),
  );
  const tab = byName ?? tabs[Number(wanted) - 1];
  if (tab?.path) return tab;
  const names = tabs.filter(({ path }) => path).map(({ name }) => name);
  throw new InputError(
    `has no ${tab ? 'cells in the ' : ''}sheet ${describeValue(wanted)}. ${suggest(String(wanted), names)}`,
  );
}

/** A cover sheet of a few words often comes first. */
const hasNumbers = ({ rows }: SheetCells) =>
  rows.filter((row) => row.some((cell) => typeof cell === 'number')).length > 2;

/** The sheet that was asked for, or else the first visible one with numbers, or else the longest. */
async function readSheet(blob: Blob, wanted?: string | number) {
  const archive = await openArchive(blob);
  const { tabs, lookups } = await readContents(archive);
  const offered = wanted === undefined ? tabs.filter(({ isHidden }) => !isHidden) : [namedTab(tabs, wanted)];
  let chosen: (SheetCells & { name: string }) | undefined;
  for (const { name, path } of offered) {
    if (!path) continue;
    const sheet = { name, ...(await readCells(archive, path, lookups)) };
    if (hasNumbers(sheet)) return { ...sheet, among: offered.length };
    if (sheet.rows.length > (chosen?.rows.length ?? 0)) chosen = sheet;
  }
  if (chosen) return { ...chosen, among: offered.length };
  const hidden = wanted === undefined && tabs.find(({ isHidden, path }) => isHidden && path);
  throw new InputError(
    hidden
      ? `has no cells on its visible sheets. Name a hidden one with --sheet, such as ${describeValue(hidden.name)}.`
      : 'is empty. Pass a table with at least one row.',
  );
}

/** The names of the sheets that hold cells, hidden ones too. */
export async function listSheets(blob: Blob): Promise<string[]> {
  const { tabs } = await openArchive(blob).then(readContents).catch(refuseAs('an xlsx workbook'));
  return tabs.flatMap(({ name, path }) => (path ? name : []));
}

/** Opens one sheet of an xlsx workbook. */
export async function openWorkbook(blob: Blob, options: ReadOptions): Promise<Grid> {
  const { name, rows, places, width, among } = await readSheet(blob, options.sheet).catch(
    refuseAs('an xlsx workbook'),
  );
  const filled = (row: readonly Cell[] = []) => {
    const cells: Cell[] = [];
    for (let j = 0; j < width; j++) cells.push(row[j] ?? null);
    return cells;
  };
  // One blank row stands for each gap, which may set a footer apart.
  const lines = places.flatMap((place, i) => (i > 0 && place > places[i - 1] + 1 ? [-i, i] : i));
  function* batches() {
    for (const batch of inBatches(lines.length, (at) => filled(rows[lines[at]]), 0)) {
      const placeOf = (line: number) => (line < 0 ? places[-line] - 1 : places[line]);
      yield { rows: batch.rows, places: batch.places.map((at) => placeOf(lines[at])) };
    }
  }
  const grid = await openSheet(batches, 'row', options);
  if (among > 1)
    grid.notes?.add(`Read the sheet ${describeValue(name)}, one of ${among}. Choose another with --sheet.`);
  return grid;
}
