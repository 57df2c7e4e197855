import { seedingKernels } from '../generated/seeding';
import { sketchedRowsKernels } from '../generated/sketched-rows';
import { inParallel, type Split } from '../threads/in-parallel';
import { padded } from '../wasm/workspace';
import { POTENTIAL_SLOTS } from './assignment-layout';
import type { AssignmentState } from './assignment-state';

/** Candidates that the kernel tries at once. */
const TRIALS = 4;

/** Draws rows in proportion to their weight times their squared distance from the seeds so far. */
export class Seeder {
  readonly #state: AssignmentState;
  readonly #split: Split;
  #current = 0;

  constructor(state: AssignmentState) {
    this.#state = state;
    this.#split = { ...state.everyRow, work: state.arrays.rows * (2 * state.arrays.columns + 16) };
  }

  /** Starts again: with no seeds, or from each row's squared distance to the seeds there are. */
  reset(squaredDistances?: Float64Array): void {
    const { arrays, pointer, scale, everyRow } = this.#state;
    const { potentials, rows } = arrays;
    // Scaled rows lie within the unit ball, so no square exceeds 4.
    for (let i = 0; i < padded(rows, 8); i++) {
      potentials[i] = squaredDistances && i < rows ? squaredDistances[i] * scale * scale : 8;
    }
    this.#current = 0;
    inParallel(seedingKernels().sumPotential, { count: rows, grain: everyRow.grain, work: rows }, pointer, 0);
  }

  /** The row that a uniform number from [0, 1) selects. */
  draw(uniform: number): number {
    return seedingKernels().drawRow(this.#state.pointer, this.#current, uniform);
  }

  /** Adds as a seed the one of `rows` that leaves the least sum of squares, and returns it. */
  addBest(rows: readonly number[]): number {
    const { pointer, arrays, isWide, scale } = this.#state;
    const { candidates } = arrays;
    let least = Infinity;
    let bestSlot = -1;
    let bestRow = -1;
    for (let first = 0; first < rows.length; first += TRIALS) {
      for (let slot = 0, trial = 0; slot < POTENTIAL_SLOTS && trial < TRIALS; slot++) {
        if (slot === this.#current || slot === bestSlot) continue;
        candidates[trial] = rows[Math.min(first + trial, rows.length - 1)];
        candidates[TRIALS + trial++] = slot;
      }
      if (isWide) inParallel(sketchedRowsKernels().tryCandidates, this.#split, pointer, this.#current, scale);
      else inParallel(seedingKernels().tryCandidates, this.#split, pointer, this.#current);
      for (let trial = 0; trial < TRIALS; trial++) {
        const total = seedingKernels().totalPotential(pointer, candidates[TRIALS + trial]);
        if (total >= least) continue;
        least = total;
        bestSlot = candidates[TRIALS + trial];
        bestRow = candidates[trial];
      }
    }
    this.#current = bestSlot;
    return bestRow;
  }
}
