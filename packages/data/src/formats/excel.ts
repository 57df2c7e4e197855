import { describeValue, InputError, suggest } from '@clusterlens/core';
import { checkSize, type Grid, inBatches, LIMITS, type ReadOptions, toCell } from '@clusterlens/core/tables';
import readWorkbook, { type Sheet } from 'read-excel-file/universal';
import { refuseAs } from './damaged';
import { openSheet } from './sheet';

function chooseSheet(sheets: Sheet[], wanted?: string | number): Sheet {
  // A cover sheet of a few words often comes first.
  const hasNumbers = ({ data }: Sheet) =>
    data.filter((row) => row.some((cell) => typeof cell === 'number')).length > 2;
  if (wanted === undefined)
    return sheets.find(hasNumbers) ?? sheets.find(({ data }) => data.length > 0) ?? sheets[0];
  const byName = sheets.find(
    ({ sheet }) => typeof wanted === 'string' && sheet.toLowerCase() === wanted.toLowerCase(),
  );
  const chosen = byName ?? sheets[Number(wanted) - 1];
  if (chosen) return chosen;
  const names = sheets.map(({ sheet }) => sheet);
  throw new InputError(`has no sheet ${describeValue(wanted)}. ${suggest(String(wanted), names)}`);
}

/** Opens one sheet of an xlsx workbook. */
export async function openExcel(blob: Blob, options: ReadOptions): Promise<Grid> {
  checkSize(blob.size, LIMITS.workbookBytes, 'Save the sheet as CSV.');
  const sheets = await readWorkbook(await blob.arrayBuffer(), { trim: false }).catch(
    refuseAs('an xlsx workbook', 'Unpack a zip or .npz archive first, or check whether it was cut off.'),
  );
  const { sheet, data } = chooseSheet(sheets, options.sheet);
  const grid = await openSheet(() => inBatches(data.length, (i) => data[i].map(toCell)), 'row', options);
  if (sheets.length > 1 && options.sheet === undefined) {
    grid.notes?.add(
      `Read the sheet ${describeValue(sheet)}, one of ${sheets.length}. Choose another with --sheet.`,
    );
  }
  return grid;
}
