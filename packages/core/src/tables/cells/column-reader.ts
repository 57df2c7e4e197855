import type { Batch, Cell, ColumnBatch, Settled } from '../grid';
import { type Decimal, FLAG, looseNumber, parseNumber, parsePlain, symbolOf } from './numbers';
import { MISSING, MISSING_NUMBER } from './words';

/** How often a kind of cell came up, and the first such cell. */
export class Sightings {
  count = 0;
  text = '';
  place = 0;

  add(text: string, place: number): void {
    if (this.count++ > 0) return;
    this.text = text;
    this.place = place;
  }
}

/** How to take a column's cells. */
export interface Reading {
  readonly decimal: Decimal;
  readonly asText: boolean;
}

/** Distinct words are counted no further than this. */
export const FEW_WORDS = 3;

/** The first texts of a column are held once, however often they come. */
const KNOWN_TEXTS = 10_000;

/** After this many words and no number, a column is text whatever follows. */
const PLAINLY_TEXT = 1000;

function areFinite(numbers: Float64Array, from: number, to: number): boolean {
  for (let i = from; i < to; i++) if (!Number.isFinite(numbers[i])) return false;
  return true;
}

/** Stores one column under a given reading, and gathers the evidence on whether that reading is right. */
export class ColumnReader {
  numbers: Float64Array;
  readonly texts: (string | null)[] = [];
  numberCount = 0;
  zeroPadded = false;
  /** Whether any number came with a flag or a footnote's mark. */
  flagged = false;
  /** Cells that are no number under this reading, and not missing. */
  readonly words = new Sightings();
  readonly distinctWords = new Set<string>();
  /** Cells that are numbers under one decimal mark only. */
  readonly proof = { point: 0, comma: 0 };
  /** Cells such as 1,234, whose value depends on the mark. */
  readonly ambiguous = new Sightings();
  /** Seen 1,200 and 950: a writer that pads decimals would have padded both. */
  readonly seen = { trailingZero: false, unmarked: false };
  /** The sign of the first cell that has one. Any other makes a cell a word. */
  symbol: string | undefined;
  #length = 0;
  readonly #known = new Map<string, string>();
  readonly #na: ReadonlySet<Cell> | undefined;

  constructor(
    readonly reading: Reading,
    capacity: number,
    na: readonly string[] = [],
  ) {
    this.numbers = new Float64Array(reading.asText ? 0 : capacity);
    if (na.length > 0)
      this.#na = new Set(na.flatMap((word) => [word.trim().toLowerCase(), looseNumber(word)]));
  }

  get settled(): Settled {
    const { asText, decimal } = this.reading;
    if (asText || this.#na || this.symbol) return 'none';
    if (this.proof[decimal] > 0) return decimal;
    return this.seen.unmarked ? 'whole' : 'none';
  }

  /** Appends a batch's cells of the column at `index`. */
  read(batch: Batch | ColumnBatch, index: number): void {
    const { places } = batch;
    const start = this.#length;
    this.#length += places.length;
    if (!this.reading.asText && this.#length > this.numbers.length) {
      const grown = new Float64Array(Math.ceil(1.5 * this.#length));
      grown.set(this.numbers);
      this.numbers = grown;
    }
    if ('rows' in batch) {
      for (let i = 0; i < places.length; i++) this.#put(start + i, batch.rows[i][index], places[i]);
      return;
    }
    const column = batch.columns[index];
    if ('cells' in column) {
      for (let i = 0; i < places.length; i++) this.#put(start + i, column.cells[i], places[i]);
      return;
    }
    const { numbers, except } = column;
    const isChecked = this.reading.asText || this.#na !== undefined;
    if (!isChecked) {
      this.numbers.set(numbers, start);
      if (areFinite(this.numbers, start, this.#length)) {
        this.numberCount += places.length;
        return;
      }
    }
    for (let i = 0; i < places.length; i++) {
      if (!isChecked && Number.isFinite(this.numbers[start + i])) this.numberCount++;
      else this.#put(start + i, except?.get(i) ?? numbers[i], places[i]);
    }
  }

  #put(row: number, cell: Cell | undefined, place: number): void {
    if (!this.reading.asText) {
      this.numbers[row] = this.#number(cell, place);
      return;
    }
    if (this.numberCount > 0 || this.words.count < PLAINLY_TEXT) this.#number(cell, place);
    this.texts.push(this.#text(cell));
  }

  #text(cell: Cell | undefined): string | null {
    const text = String(cell ?? '').trim();
    const known = this.#known.get(text);
    if (known !== undefined) return known;
    if (MISSING.test(text) || this.#na?.has(text.toLowerCase())) return null;
    // A substring keeps its whole chunk of the file alive; joining and cutting makes a copy.
    const copy = ` ${text}`.slice(1).normalize();
    if (this.#known.size < KNOWN_TEXTS) this.#known.set(copy, copy);
    return copy;
  }

  #number(cell: Cell | undefined, place: number): number {
    if (cell === null || cell === undefined || Number.isNaN(cell)) return NaN;
    let value = typeof cell === 'number' ? cell : parsePlain(cell, this.reading.decimal);
    if (!Number.isFinite(value)) value = this.#decorated(String(cell).trim(), place);
    if (Number.isNaN(value) || this.#na?.has(value)) return NaN;
    // Among percentages, a bare 0.12 may mean 12% or 0.12%.
    if (this.symbol === '%' && value !== 0 && Math.abs(value) < 1 && !String(cell).includes('%'))
      return this.#word(String(cell), place);
    this.numberCount++;
    if (typeof cell === 'string' && this.proof[this.reading.decimal] === 0)
      this.#weigh(cell.trim(), value, place);
    return value;
  }

  #decorated(text: string, place: number): number {
    const value = parseNumber(text, this.reading.decimal);
    if (Number.isFinite(value)) {
      const symbol = symbolOf(text);
      this.flagged ||= FLAG.test(text);
      this.symbol ??= symbol;
      if (!symbol || symbol === this.symbol) return value;
    } else if (MISSING.test(text) || MISSING_NUMBER.test(text) || this.#na?.has(text.toLowerCase())) {
      return NaN;
    } else if (Number.isFinite(parseNumber(text, this.#otherDecimal))) {
      this.proof[this.#otherDecimal]++;
    }
    return this.#word(text, place);
  }

  #word(text: string, place: number): number {
    this.words.add(text, place);
    if (this.distinctWords.size <= FEW_WORDS) this.distinctWords.add(text);
    return NaN;
  }

  get #otherDecimal(): Decimal {
    return this.reading.decimal === 'point' ? 'comma' : 'point';
  }

  /** Notes what a number says about the decimal mark. Once the mark is proven, this work stops. */
  #weigh(text: string, value: number, place: number): void {
    if (!text.includes('.') && !text.includes(',')) {
      this.seen.unmarked ||= value !== 0;
      this.zeroPadded ||= text[0] === '0' ? value !== 0 && text.length > 2 : text[0] === '+' && value > 1e8;
    } else if (Number.isNaN(parseNumber(text, this.#otherDecimal))) {
      this.proof[this.reading.decimal]++;
    } else {
      this.ambiguous.add(text, place);
      this.seen.trailingZero ||= /0\D*$/.test(text);
    }
  }
}
