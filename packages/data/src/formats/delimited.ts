import { formatNumber, InputError } from '@clusterlens/core';
import { type Batch, type Grid, LIMITS, type ReadOptions } from '@clusterlens/core/tables';
import { chooseDelimiter, splitRows } from './delimiter';
import { openSheet } from './sheet';
import { firstLines, type Text } from './text';

function lineEndsIn(row: readonly string[]): number {
  let ends = 0;
  for (const cell of row) if (cell.includes('\n')) ends += cell.split('\n').length - 1;
  return ends;
}

async function* parse(text: Text, delimiter: string, skip: number): AsyncGenerator<Batch> {
  let line = 1;
  let open = '';
  for await (let chunk of text()) {
    // Skipped lines are not parsed, so a stray quote in them does no harm.
    for (; line <= skip && chunk; line++) chunk = chunk.slice(chunk.indexOf('\n') + 1);
    if (chunk.length > LIMITS.rowCharacters) {
      throw new InputError(
        `line ${line} is above the limit of ${formatNumber(LIMITS.rowCharacters)} characters. Put each row on its own line.`,
      );
    }
    const quoted = open !== '' || chunk.includes('"');
    const { rows, badRow, rest } = splitRows(open + chunk, delimiter);
    const places = rows.map((row) => {
      const place = line;
      line += 1 + (quoted ? lineEndsIn(row) : 0);
      return place;
    });
    if (badRow !== undefined) {
      throw new InputError(
        `line ${places[badRow] ?? line} has a quote that is not closed where its cell ends. Close it, and write a quote inside a cell as "".`,
      );
    }
    open = rest;
    if (open.length > LIMITS.rowCharacters) break;
    yield { rows, places };
  }
  if (open)
    throw new InputError(
      `line ${line} opens a quote that is never closed. Close it, or check whether the file was cut off.`,
    );
}

/** Opens comma-, semicolon-, tab-, pipe- or space-separated text of `bytes` bytes. */
export async function openDelimited(text: Text, bytes: number, options: ReadOptions): Promise<Grid> {
  const { skip = 0 } = options;
  const head = (await firstLines(text, skip + 200)).slice(skip);
  const delimiter = chooseDelimiter(head, options.delimiter);
  // With neither quotes nor points, rows that outgrow the header were more likely split at a decimal comma.
  const rowNames = delimiter !== ',' || head.some((line) => /^"|\d\.\d/.test(line));
  const sheet = await openSheet(() => parse(text, delimiter, skip), 'line', { ...options, rowNames });
  const lineLength = (head.join('\n').length + 1) / head.length;
  const expectedRows = Math.min((1.1 * bytes) / lineLength, LIMITS.cells / sheet.header.length);
  return { ...sheet, delimiter, expectedRows: Math.ceil(expectedRows) };
}
