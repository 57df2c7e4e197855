import { formatNumber, InputError } from '@clusterlens/core';
import {
  type Batch,
  type ColumnBatch,
  type Grid,
  LIMITS,
  type ReadOptions,
  type Settled,
  unguardFormula,
} from '@clusterlens/core/tables';
import { COMMENT } from '../sheet/shape';
import { chooseDelimiter, NONE } from './delimiter';
import { scanColumns } from './scan-columns';
import { openSheet } from './sheet';
import { splitRows } from './split-rows';
import { firstLines, type Text } from './text';

function lineEndsIn(row: readonly string[]): number {
  let ends = 0;
  for (const cell of row) if (cell.includes('\n')) ends += cell.split('\n').length - 1;
  return ends;
}

/** Turns the chunks of a text into rows, and keeps count of its lines. */
class Lines {
  #line = 1;
  /** A row whose quote is still open. */
  #open = '';
  #inPreamble = true;
  /** Each batch of columns overwrites the last one, as fresh memory would cost a tenth of the time. */
  #numbers = new Float64Array(0);

  constructor(
    private readonly delimiter: string,
    private readonly skip: number,
  ) {}

  byRow(text: string, isLast: boolean): Batch {
    const batch = { rows: [] as string[][], places: [] as number[] };
    let chunk = text;
    // Skipped lines are not parsed, and leading comments one by one, so that a stray quote in them does no harm.
    for (; chunk && this.#inPreamble; this.#line++) {
      const line = chunk.slice(0, chunk.indexOf('\n') + 1);
      this.#inPreamble = this.#line <= this.skip || line === '\n' || COMMENT.test(line);
      if (!this.#inPreamble) break;
      chunk = chunk.slice(line.length);
      if (this.#line <= this.skip) continue;
      // NumPy writes its header as a comment.
      const { rows, badRow } = splitRows(
        this.delimiter === ' ' ? line.replace(/^# (\w+)/, '"# $1"') : line,
        this.delimiter,
        true,
      );
      batch.rows.push((badRow === undefined && rows[0]) || [line.trim()]);
      batch.places.push(this.#line);
    }
    if (chunk.length > LIMITS.rowCharacters) {
      throw new InputError(
        `line ${this.#line} is above the limit of ${formatNumber(LIMITS.rowCharacters)} characters. Put each row on its own line.`,
      );
    }
    const whole = this.#open + chunk;
    const [isQuoted, isGuarded] = ['"', "'"].map((mark) => whole.includes(mark));
    const { rows, badRow, rest } = splitRows(whole, this.delimiter, isLast);
    for (const [i, row] of rows.entries()) {
      if (i === badRow) break;
      batch.rows.push(isGuarded ? row.map(unguardFormula) : row);
      batch.places.push(this.#line);
      this.#line += 1 + (isQuoted ? lineEndsIn(row) : 0);
    }
    if (badRow !== undefined) {
      throw new InputError(
        `line ${this.#line} has a quote that is not closed where its cell ends. Close it, and write a quote inside a cell as "".`,
      );
    }
    this.#open = rest;
    if (rest && (isLast || rest.length > LIMITS.rowCharacters)) {
      throw new InputError(
        `line ${this.#line} opens a quote that is never closed. Close it, or check whether the file was cut off.`,
      );
    }
    return batch;
  }

  byColumn(chunk: string, settled?: readonly Settled[]): ColumnBatch | undefined {
    if (!settled || this.#open) return undefined;
    if (this.#numbers.length < chunk.length) this.#numbers = new Float64Array(2 * chunk.length);
    const scanned = scanColumns(chunk, this.delimiter, settled, this.#numbers);
    if (!scanned) return undefined;
    const places = new Int32Array(scanned.rows);
    for (let i = 0; i < places.length; i++) places[i] = this.#line++;
    return { columns: scanned.columns, places };
  }
}

/** Each chunk, with how many more follow it, counted up to two. */
async function* withRemainder(text: Text): AsyncGenerator<[string, number]> {
  const waiting: string[] = [];
  for await (const chunk of text()) if (waiting.push(chunk) > 2) yield [waiting.shift() ?? '', 2];
  yield* waiting.map((chunk, i): [string, number] => [chunk, waiting.length - 1 - i]);
}

/** Opens comma-, semicolon-, tab-, pipe- or space-separated text of `bytes` bytes. */
export async function openDelimited(text: Text, bytes: number, options: ReadOptions): Promise<Grid> {
  const { skip = 0 } = options;
  const head = await firstLines(text, 1000, (line, i) => i < skip || (COMMENT.test(line) && i > skip + 100));
  if (head.some((line) => /^@attribute/i.test(line)) && head.some((line) => /^\s*\{\s*\d+ /.test(line)))
    throw new InputError(
      'is sparse ARFF, which lists only the cells that are not 0. Save it with every cell, or as LIBSVM text.',
    );
  const delimiter = chooseDelimiter(head, options.delimiter);

  async function* read(): AsyncGenerator<Batch> {
    const lines = new Lines(delimiter, skip);
    for await (const [chunk, more] of withRemainder(text)) yield lines.byRow(chunk, more === 0);
  }
  async function* readQuickly(settled: () => readonly Settled[] | undefined) {
    const lines = new Lines(delimiter, skip);
    // The end of the file goes by row, since it may hold totals.
    for await (const [chunk, more] of withRemainder(text))
      yield (more === 2 && lines.byColumn(chunk, settled())) || lines.byRow(chunk, more === 0);
  }

  // With neither quotes nor points, rows that outgrow the header were more likely split at a decimal comma.
  const shortHeader = delimiter !== ',' || head.some((line) => /^"|\d\.\d/.test(line));
  // A preamble may have another delimiter than the table.
  const reopen = (skip: number) => openDelimited(text, bytes, { ...options, skip });
  const sheet = await openSheet(read, 'line', { ...options, shortHeader, readQuickly, reopen });
  const lineLength = (head.join('\n').length + 1) / head.length;
  const expectedRows = Math.min((1.1 * bytes) / lineLength, LIMITS.cells / sheet.header.length);
  return {
    expectedRows: Math.ceil(expectedRows),
    delimiter: delimiter === NONE ? undefined : delimiter,
    ...sheet,
  };
}
