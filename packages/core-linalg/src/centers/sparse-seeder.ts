import { sumOf } from '@clusterlens/core';
import type { SparseCenterDistances } from './sparse-distances';

/** The `Seeder` of sparse rows. */
export class SparseSeeder {
  /** Each row's squared distance from the seeds so far, if there are any. */
  #squares: Float64Array | undefined;

  constructor(
    readonly distances: SparseCenterDistances,
    readonly weights: Float64Array,
  ) {}

  reset(squaredDistances?: Float64Array): void {
    this.#squares = squaredDistances;
  }

  draw(uniform: number): number {
    const squares = this.#squares;
    const odds = squares ? this.weights.map((weight, row) => weight * squares[row]) : this.weights;
    let row = 0;
    for (let left = uniform * sumOf(odds) - odds[0]; left >= 0 && row + 1 < odds.length; )
      left -= odds[++row];
    return row;
  }

  addBest(rows: readonly number[]): number {
    const { weights } = this;
    const before = this.#squares;
    let [least, best] = [Infinity, rows[0]];
    this.distances.toRows(rows, (at, squares) => {
      let total = 0;
      for (let row = 0; row < squares.length; row++) {
        if (before && before[row] < squares[row]) squares[row] = before[row];
        total += weights[row] * squares[row];
      }
      if (total < least) [least, best, this.#squares] = [total, rows[at], squares.slice()];
    });
    return best;
  }
}
