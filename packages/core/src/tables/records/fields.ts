import { InputError } from '../../errors';
import { describeValue } from '../../wording';
import { type Cell, toCell } from '../grid';
import { checkShape } from '../limits';
import { EMBEDDING_LENGTH } from '../names';

/** Whether a value is an array or a typed array. */
export const isList = (value: unknown): value is ArrayLike<unknown> & Iterable<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);

/** Whether a value is an object with named fields. */
export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !isList(value) && !(value instanceof Date);

const isVector = (list: ArrayLike<unknown>) =>
  Array.prototype.some.call(list, (value) => typeof value === 'number' || typeof value === 'bigint');

const DEEPEST = 32;

/** Whether a value is an embedding, or holds one at any depth. */
export function holdsEmbedding(value: unknown, depth = 0): boolean {
  if (isList(value) && isVector(value)) return value.length >= EMBEDDING_LENGTH;
  if (depth === DEEPEST || typeof value !== 'object' || value === null) return false;
  return (isList(value) ? [value[0]] : Object.values(value)).some((inner) =>
    holdsEmbedding(inner, depth + 1),
  );
}

/** Gives the fields of records their columns: `size.width` for a nested field, `embedding[0]` for a list of numbers. */
export class Fields {
  readonly header: string[] = [];
  readonly #scalars = new Map<string, number>();
  readonly #vectors = new Map<string, { start: number; length: number }>();

  constructor(private readonly unit: string) {}

  /** The row of cells for one record's `names` and `values`. */
  flatten(names: readonly string[], values: ArrayLike<unknown>, place: number): Cell[] {
    const row: Cell[] = [];
    for (let j = 0; j < names.length; j++) this.#put(row, names[j], values[j], place, 0);
    return row;
  }

  #put(row: Cell[], name: string, value: unknown, place: number, depth: number): void {
    if (isRecord(value) && depth < DEEPEST) {
      for (const key of Object.keys(value)) this.#put(row, `${name}.${key}`, value[key], place, depth + 1);
    } else if (isList(value) && value.length === 1 && holdsEmbedding(value, depth)) {
      this.#put(row, name, value[0], place, depth + 1);
    } else if (isList(value) && isVector(value) && !this.#isOddCollection(name, value)) {
      const start = this.#vectorStart(name, value.length, place);
      for (let j = 0; j < value.length; j++) row[start + j] = toCell(value[j]);
    } else {
      const cell = isList(value) && value.length === 0 ? null : toCell(isList(value) ? [...value] : value);
      if (cell === null && this.#vectors.has(name)) return;
      if (!this.#scalars.has(name)) this.#scalars.set(name, this.header.push(name) - 1);
      row[this.#scalars.get(name) ?? 0] = cell;
    }
  }

  /** Whole numbers, and not as many as before, are a collection such as item numbers or tokens, and stay text. */
  #isOddCollection(name: string, list: ArrayLike<unknown>): boolean {
    const { length } = this.#vectors.get(name) ?? list;
    return length !== list.length && Array.from(list, Number).every(Number.isInteger);
  }

  #vectorStart(name: string, length: number, place: number): number {
    let vector = this.#vectors.get(name);
    if (!vector) {
      checkShape(1, this.header.length + length);
      vector = { start: this.header.length, length };
      this.#vectors.set(name, vector);
      for (let j = 0; j < length; j++) this.header.push(`${name}[${j}]`);
    }
    if (vector.length === length) return vector.start;
    throw new InputError(
      `${this.unit} ${place} has ${length} numbers in ${describeValue(name)}, where earlier ones have ${vector.length}. Give every list the same length.`,
    );
  }
}
