import { padded, type Workspace } from '../../wasm/workspace';

/** The score of an empty entry: the high word of Infinity. */
export const EMPTY = 0x7ff00000;

/** The best rows found so far for each of some rows, lowest score first. See assembly/lib/candidates.ts. */
export class Candidates {
  readonly width: number;
  /** An entry is two words: twice its row, plus 1 while it is new, and then its score. */
  readonly words: Int32Array;
  readonly #keys: Float64Array;

  constructor(
    space: Workspace,
    readonly count: number,
    least: number,
  ) {
    this.width = padded(least, 2);
    this.#keys = space.reserve(Float64Array, count * (this.width + 2));
    this.words = new Int32Array(this.#keys.buffer, this.#keys.byteOffset, 2 * this.#keys.length);
    this.clear();
  }

  /** The low word of Infinity is 0, so this opens the locks too. */
  clear(): void {
    this.#keys.fill(Infinity);
  }

  /** Where an entry is among the words. */
  at(list: number, rank: number): number {
    return 2 * (list * (this.width + 2) + 2 + rank);
  }

  row(list: number, rank: number): number {
    return this.words[this.at(list, rank)] >> 1;
  }

  score(list: number, rank: number): number {
    return this.words[this.at(list, rank) + 1];
  }
}

/** The outcome of a search, which may have numbered the rows anew. */
export interface Found {
  readonly lists: Candidates;
  /** The lists in an order that keeps neighbours together. */
  readonly order: Int32Array;
  /** The row that each number stands for. */
  readonly rowOf: Int32Array;
}
