import { InputError } from '../../errors';
import { describeValue } from '../../wording';
import type { Batch, Grid } from '../grid';
import { checkShape } from '../limits';
import { columnNames } from '../names';
import type { Column, ReadOptions, Table } from '../table';
import { ColumnReader } from './column-reader';
import { readQuantities } from './units';
import { judgeColumns, type Verdict } from './verdict';
import { areDates } from './words';

/** Enough for a change of decimal mark and then one of kind. */
const MOST_REVISIONS = 4;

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

  add(batch: Batch): void {
    if (batch.rows.length === 0) return;
    checkShape(this.#places.length + batch.rows.length, this.grid.header.length);
    if (this.#places.length === 0) {
      if (this.#revisions === 0) this.#rehearse(batch);
      this.#restart(this.grid.expectedRows ?? batch.rows.length);
    }
    this.#read(batch);
    for (const place of batch.places) this.#places.push(place);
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
    const { header, unit, notes = [] } = this.grid;
    if (header.length === 0) throw new InputError('has no columns. Pass at least one.');
    const rows = this.#places.length;
    const columns = columnNames(header).map((name, j): Column => {
      const { numbers, texts, zeroPadded, symbol } = this.#readers[j];
      const { asText, problem } = this.#verdicts[j];
      if (!asText)
        return {
          name,
          kind: 'number',
          values: numbers.subarray(0, rows),
          ...(zeroPadded && { zeroPadded }),
          ...(symbol && { unit: symbol }),
        };
      const quantities = readQuantities(texts, this.options.decimal);
      if (quantities) return { name, kind: 'number', ...quantities };
      if (!problem) return { name, kind: areDates(texts) ? 'date' : 'text', values: texts };
      const where = `${unit} ${problem.place}, column ${describeValue(name)}`;
      return { name, kind: 'text', values: texts, problem: `${where}: ${problem.message}` };
    });
    return { rows, columns, notes: [...notes], places: { unit, numbers: Int32Array.from(this.#places) } };
  }

  #rehearse({ rows, places }: Batch): void {
    const sample = { rows: rows.slice(0, 200), places };
    for (let round = 0; round < MOST_REVISIONS; round++) {
      this.#restart(sample.rows.length);
      this.#read(sample);
      if (this.#judge()) return;
    }
  }

  #restart(capacity: number): void {
    const { decimal = 'point', na } = this.options;
    const reading = (j: number) => this.#verdicts[j] ?? { decimal, asText: false };
    this.#readers = this.grid.header.map((_, j) => new ColumnReader(reading(j), capacity, na));
  }

  #read(batch: Batch): void {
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
