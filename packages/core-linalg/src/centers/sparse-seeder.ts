import { sparseCentersKernels } from '../generated/sparse-centers';
import type { Workspace } from '../wasm/workspace';
import { addToPanel, type SparseState } from './sparse-state';

/** The `Seeder` of sparse rows. */
export class SparseSeeder {
  readonly #state: SparseState;
  /** Each row's squared distance from the seeds so far. */
  readonly #squares: Float64Array;
  /** The running total of the rows' odds of being drawn. */
  readonly #odds: Float64Array;
  readonly #best: Float64Array;
  readonly #totals: Float64Array;

  constructor(space: Workspace, state: SparseState) {
    const { rows } = state.form;
    this.#state = state;
    this.#squares = space.f64(rows);
    this.#odds = new Float64Array(rows);
    this.#best = new Float64Array(rows);
    this.#totals = space.f64(8);
  }

  reset(squaredDistances?: Float64Array): void {
    const [{ weights }, odds] = [this.#state, this.#odds];
    if (squaredDistances) this.#squares.set(squaredDistances);
    else this.#squares.fill(Infinity);
    for (let row = 0, total = 0; row < odds.length; row++) {
      total += squaredDistances ? weights[row] * squaredDistances[row] : weights[row];
      odds[row] = total;
    }
  }

  draw(uniform: number): number {
    const odds = this.#odds;
    const target = uniform * odds[odds.length - 1];
    let [low, high] = [0, odds.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (odds[middle] > target) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  addBest(rows: readonly number[]): number {
    const state = this.#state;
    const { form, matrix, norms, weights, panel, dots, lanes } = state;
    const [totals, squares] = [this.#totals, this.#best];
    let [least, best] = [Infinity, rows[0]];
    for (let first = 0; first < rows.length; first += 8) {
      const tried = rows.slice(first, first + 8);
      for (const [lane, row] of tried.entries()) {
        addToPanel(state, lane, row, 1);
        lanes[lane] = norms[row];
      }
      matrix.multiply(panel, dots);
      for (const [lane, row] of tried.entries()) addToPanel(state, lane, row, -1);
      const input = [norms.byteOffset, dots.byteOffset, lanes.byteOffset, this.#squares.byteOffset] as const;
      sparseCentersKernels().trySeeds(form.rows, ...input, weights.byteOffset, totals.byteOffset);
      const lane = totals.indexOf(Math.min(...totals.subarray(0, tried.length)));
      if (totals[lane] >= least) continue;
      [least, best] = [totals[lane], tried[lane]];
      for (let row = 0; row < form.rows; row++) squares[row] = dots[8 * row + lane];
    }
    this.reset(squares);
    return best;
  }
}
