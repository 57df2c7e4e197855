import { InputError } from '@clusterlens/core';
import { type Batch, isBlank, isNumeric, isWord } from '@clusterlens/core/tables';
import { footerLength, type Line, SUMMARY_ROWS } from './footer';
import { keyOf } from './layout';
import { COMMENT, filled, type Row, type Shape } from './shape';

/** What the first rows of a sheet have shown about its table. */
export interface Outline {
  readonly unit: string;
  readonly shape: Shape;
  /** The number of columns. */
  readonly width: number;
  /** The rows of the header, and any title, which files that were joined and exports with pages say again. */
  readonly heading: readonly Row[];
  /** The first rows of data, and where they start. */
  readonly sample: readonly Row[];
  readonly firstPlace: number;
  readonly notes: Set<string>;
}

/** A comment, or the line that a database client draws under its header. */
const REMARK = /^(?:# |[-+=\s]{5,}$)/;
const isRemark = (row: Row, shape: Shape) =>
  (row.length === 1 || shape.isNote(row)) &&
  (REMARK.test(String(row[0])) ||
    (row.length < shape.width && COMMENT.test(String(row[0])) && !row.some(isNumeric)));
/** The most lines of footnotes. */
const LONGEST_FOOTER = 2000;

/** "line 3" or "lines 3 to 9". */
export const span = (unit: string, from: number, to: number): string =>
  from === to ? `${unit} ${from}` : `${unit}s ${from} to ${to}`;

/** Follows a table from its first row of data to its last, holding back the lines that may prove to be its footer. */
export class Body {
  readonly #held: Line[] = [];
  readonly #headings: Set<string>;
  /** How many of the last lines held are not plainly data. */
  #doubtful = 0;
  #rows = 0;
  #gaps = 0;
  #afterGap = false;
  /** The last line, if it was a row of empty cells that may be a record. */
  #emptyRecord?: Line;
  /** Where records lack half their cells, one may lack all. Elsewhere a row of empty cells is only a spacer. */
  readonly #isGappy: boolean;
  /** Another table below this one. */
  #other?: { from: number; to: number; rows: number };

  constructor(private readonly outline: Outline) {
    this.#headings = new Set(outline.heading.filter((row) => row.some(isWord)).map(keyOf));
    const { sample, width } = outline;
    const isHalfEmpty = (row: Row) =>
      row.length === width && filled(row).length <= width / 2 && filled(row).length > 0;
    this.#isGappy = width > 2 && sample.some(isHalfEmpty);
  }

  /** Whether the last line was data, so that more data may follow without passing through {@link Body.add}. */
  get isFlowing(): boolean {
    return this.#rows > 0 && this.#doubtful === 0 && !this.#other && !this.#afterGap;
  }

  /** Takes the next rows of the sheet, and returns those that are now known to be the table's. */
  add({ rows, places }: Batch): Batch {
    for (const [i, row] of rows.entries()) {
      const isEmpty = row.every(isBlank);
      // In a file with a blank line after every row, a gap means nothing.
      const afterGap = this.#afterGap && this.#gaps++ <= 1 + this.#rows / 2;
      if (this.#emptyRecord && !isEmpty && this.outline.shape.isData(row)) this.#held.push(this.#emptyRecord);
      const isRecord = isEmpty && this.#isGappy && this.isFlowing && row.length === this.outline.width;
      this.#emptyRecord = isRecord ? { row, place: places[i], afterGap } : undefined;
      if (!isEmpty && places[i] >= this.outline.firstPlace) this.#take({ row, place: places[i], afterGap });
      if (isEmpty && this.#afterGap) this.#gaps--;
      this.#afterGap = isEmpty;
    }
    return this.#release(this.#held.length - SUMMARY_ROWS - Math.min(this.#doubtful, LONGEST_FOOTER));
  }

  /** Returns the lines held, because `rows` more rows of data follow them. */
  pass(rows: number): Batch {
    this.#rows += rows;
    return this.#release(this.#held.length);
  }

  /** Returns the last rows, without the footer. */
  end(): Batch {
    const { unit, shape, sample, firstPlace, notes } = this.outline;
    const other = this.#other;
    if (other && other.rows > this.#rows) {
      throw new InputError(
        `holds a second, longer table from ${unit} ${other.from}. Pass --skip ${other.from - 1} to read that one, or save each in a file of its own.`,
      );
    }
    const last = this.#held.filter(({ place }) => place > firstPlace);
    const footer = last.slice(last.length - footerLength(last, sample, shape));
    if (footer.length > 0)
      notes.add(
        `Skipped ${span(unit, footer[0].place, footer[footer.length - 1].place)}, totals or notes below the table.`,
      );
    if (other)
      notes.add(
        `Skipped ${span(unit, other.from, other.to)}, another table below the first. Pass --skip ${other.from - 1} to read that one.`,
      );
    return this.#release(this.#held.length - footer.length);
  }

  #take(line: Line): void {
    const { shape, heading, notes, width } = this.outline;
    const { row, place } = line;
    if (this.#other) {
      this.#other.to = place;
      this.#other.rows++;
      return;
    }
    if (heading.some((cells) => cells[0] === row[0] && cells[1] === row[1]) || !shape.isData(row)) {
      if (this.#headings.has(keyOf(row))) {
        notes.add('Skipped repeats of the header.');
        // With the titles above it.
        for (; this.#doubtful > 0 && shape.isNote(this.#held[this.#held.length - 1].row); this.#doubtful--)
          this.#held.pop();
        return;
      }
      if (width > 1 && isRemark(row, shape)) {
        notes.add('Skipped comments and rules between the rows.');
        return;
      }
      if (!shape.isData(row)) {
        this.#held.push(line);
        this.#doubtful++;
        return;
      }
    }
    if (this.#doubtful > 0 && this.#startsOther(place)) return;
    this.#held.push(line);
    this.#doubtful = 0;
    this.#rows++;
  }

  /** Whether the doubtful lines end in the header of another table, set off by a gap or a title. */
  #startsOther(place: number): boolean {
    const { shape } = this.outline;
    const lines = this.#held.slice(-this.#doubtful);
    const at = lines.findIndex(({ row }) => shape.isNames(row) && filled(row).every(isWord));
    if (at < 0 || this.#rows === 0) return false;
    if (
      !lines
        .slice(0, at + 1)
        .some(({ row, afterGap }) => afterGap || (row.length !== shape.width && shape.isNote(row)))
    )
      return false;
    const from = lines.findIndex(({ row, afterGap }) => afterGap || shape.isNote(row));
    this.#other = { from: lines[from].place, to: place, rows: 1 };
    this.#held.length -= lines.length - from;
    this.#doubtful = from;
    return true;
  }

  #release(count: number): Batch {
    const lines = this.#held.splice(0, count);
    this.#doubtful = Math.min(this.#doubtful, this.#held.length);
    return { rows: lines.map((line) => this.#fitted(line)), places: lines.map(({ place }) => place) };
  }

  #fitted({ row, place }: Line): Row {
    const { unit, width, notes } = this.outline;
    if (row.length === width) return row;
    if (row.length > width && row.slice(width).every(isBlank)) return row.slice(0, width);
    if (row.length > width && filled(row).length === width) {
      notes.add('Took doubled separators as one.');
      return filled(row);
    }
    const advice =
      row.length < width
        ? 'Fill it in, or check whether the file was cut off.'
        : 'Quote any cell that contains the delimiter.';
    throw new InputError(
      `${unit} ${place} has ${row.length} ${row.length === 1 ? 'cell' : 'cells'}, but the table has ${width} columns. ${advice}`,
    );
  }
}
