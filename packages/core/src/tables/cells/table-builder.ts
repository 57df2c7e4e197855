import { InputError } from '../../errors';
import { describeValue } from '../../wording';
import { isMissing } from '../features/cells';
import type { Batch, ColumnBatch, Grid, Role, Settled } from '../grid';
import { checkShape } from '../limits';
import { columnNames } from '../names';
import type { Column, ReadOptions, Table } from '../table';
import { ColumnReader } from './column-reader';
import { readQuantities, strayAmongQuantities } from './units';
import { spreadVectors } from './vectors';
import { decimalOf, judgeColumns, type Verdict } from './verdict';
import { areDates, areOpenEndedLevels } from './words';

/** Enough for a change of decimal mark and then one of kind. */
const MOST_REVISIONS = 4;

/** Declared categories become text, and are then judged like any others. */
function withRole(column: Column, role?: Role): Column {
  if (role?.reason !== 'category') return role ? { ...column, role } : column;
  const values = Array.from<number | string | null, string | null>(column.values, (cell) =>
    isMissing(cell) ? null : String(cell),
  );
  return { name: column.name, kind: 'text', values };
}

/**
 * Turns cells into typed columns without holding the cells. The first batch suggests how to read each column;
 * in the rare file whose later rows prove that wrong, {@link TableBuilder.revise} asks for the rows again.
 */
export class TableBuilder {
  #verdicts: Verdict[] = [];
  #readers: ColumnReader[] = [];
  #places: number[] = [];
  #revisions = 0;

  constructor(
    private readonly grid: Grid,
    private readonly options: ReadOptions,
  ) {}

  add(batch: Batch | ColumnBatch): void {
    const { places } = batch;
    if (places.length === 0) return;
    checkShape(this.#places.length + places.length, this.grid.header.length);
    if (this.#places.length === 0) {
      if (this.#revisions === 0) this.#rehearse(batch);
      this.#restart(this.grid.expectedRows ?? places.length);
    }
    this.#read(batch);
    for (let i = 0; i < places.length; i++) this.#places.push(places[i]);
  }

  /** For each column, the cells that may come as numbers in the next batch. */
  settled(): Settled[] {
    return this.#places.length === 0 ? [] : this.#readers.map(({ settled }) => settled);
  }

  /** Call after the last batch. True when all batches must be added once more. */
  revise(): boolean {
    if (this.#places.length === 0)
      throw new InputError(
        `has no rows of data. Pass at least one${this.grid.delimiter ? ', or check --encoding' : ''}.`,
      );
    if (this.#judge()) return false;
    if (++this.#revisions > MOST_REVISIONS)
      throw new InputError('mixes decimal marks. Pass --decimal point or comma.');
    this.#places = [];
    return true;
  }

  /** Whether any number was written as text, in a spelling that its column does not keep. */
  get parsedText(): boolean {
    return this.#readers.some(
      ({ reading, proof, ambiguous, seen }) =>
        !reading.asText && (seen.unmarked || proof[reading.decimal] + ambiguous.count > 0),
    );
  }

  table(): Table {
    const { header, unit, delimiter, byteOrderMark } = this.grid;
    if (header.length === 0) throw new InputError('has no columns. Pass at least one.');
    const rows = this.#places.length;
    const notes = [...(this.grid.notes ?? [])];
    if (this.#readers.some(({ reading, flagged }) => flagged && !reading.asText))
      notes.push('Read the numbers without the flags or footnote marks after them.');
    let decimal = this.options.decimal ?? decimalOf(this.#readers);
    const found = columnNames(header).map((name, j): Column => {
      const { numbers, texts, zeroPadded, symbol } = this.#readers[j];
      if (!this.#verdicts[j].asText)
        return {
          name,
          kind: 'number',
          values: numbers.subarray(0, rows),
          ...(zeroPadded && { zeroPadded }),
          ...(symbol && { unit: symbol }),
        };
      const quantities = readQuantities(texts, decimal);
      if (quantities) {
        if ('decimal' in quantities) decimal ??= quantities.decimal;
        return { name, kind: 'number', values: quantities.values, unit: quantities.unit };
      }
      const problem = this.#verdicts[j].problem ?? this.#strayQuantity(texts);
      if (!problem || areOpenEndedLevels(texts))
        return { name, kind: areDates(texts) ? 'date' : 'text', values: texts };
      const where = `${unit} ${problem.place}, column ${describeValue(name)}`;
      return { name, kind: 'text', values: texts, problem: `${where}: ${problem.message}` };
    });
    const columns = found.map((column, j) => withRole(column, this.grid.roles?.get(j)));
    const places = { unit, numbers: new Int32Array(this.#places) };
    return spreadVectors({ rows, columns, notes, places, dialect: { delimiter, decimal, byteOrderMark } });
  }

  #strayQuantity(texts: readonly (string | null)[]): Verdict['problem'] {
    const row = strayAmongQuantities(texts);
    if (row < 0) return undefined;
    const message = `${describeValue(texts[row])} is not a number in the unit of the others. Correct it, or leave the column out with --exclude.`;
    return { place: this.#places[row], message };
  }

  #rehearse(batch: Batch | ColumnBatch): void {
    const places = Array.prototype.slice.call(batch.places, 0, 200);
    for (let round = 0; round < MOST_REVISIONS; round++) {
      this.#restart(batch.places.length);
      this.#read({ ...batch, places });
      if (this.#judge()) return;
    }
  }

  #restart(capacity: number): void {
    const { decimal = 'point', na } = this.options;
    const reading = (j: number) => this.#verdicts[j] ?? { decimal, asText: false };
    this.#readers = this.grid.header.map((_, j) => new ColumnReader(reading(j), capacity, na));
  }

  #read(batch: Batch | ColumnBatch): void {
    for (const [j, reader] of this.#readers.entries()) reader.read(batch, j);
  }

  /** True when every column was read as its cells call for. */
  #judge(): boolean {
    this.#verdicts = judgeColumns(this.#readers, this.options.decimal, this.grid.delimiter);
    const agrees = ({ reading }: ColumnReader, j: number) =>
      reading.decimal === this.#verdicts[j].decimal && reading.asText === this.#verdicts[j].asText;
    return this.#readers.length === this.grid.header.length && this.#readers.every(agrees);
  }
}
