import type { Input, Measured } from '@clusterlens/core';
import { requireMemory, type SwapCosts, withSwapCosts } from '@clusterlens/core-linalg';

/** A cost must be lower by more than rounding, so that units cannot change a choice and swaps cannot cycle. */
export const isCheaper = (cost: number, than: number): boolean => cost < than * (1 - 1e-12);

/** Up to k medoids, and each row's two nearest among them. */
export class MedoidSet {
  /** The row of each medoid. */
  readonly rows: number[] = [];
  /** The weighted total of each row's distance to its nearest medoid. */
  cost = Infinity;
  /** Each medoid's distance to every row. */
  readonly #distances: Float64Array[] = [];
  readonly #runnersUp: Int32Array;

  constructor(
    readonly measured: Measured<Input>,
    readonly k: number,
    readonly swaps: SwapCosts,
  ) {
    this.#runnersUp = new Int32Array(measured.points.rows);
  }

  /** Starts again from these medoids. */
  reset(rows: readonly number[]): void {
    this.rows.length = 0;
    this.cost = Infinity;
    this.swaps.nearest.fill(Infinity);
    this.swaps.second.fill(Infinity);
    this.swaps.labels.fill(0);
    for (const [medoid, row] of rows.entries()) this.place(medoid, row);
  }

  /** Makes `row` a medoid: the next one, or in place of another. */
  place(medoid: number, row: number): void {
    const { labels, nearest, second } = this.swaps;
    const { weights } = this.measured;
    const runnersUp = this.#runnersUp;
    const replaces = medoid < this.rows.length;
    this.#distances[medoid] ??= new Float64Array(labels.length);
    const distances = this.#distances[medoid];
    distances.set(this.swaps.row(row));
    this.rows[medoid] = row;
    let cost = 0;
    for (let i = 0; i < labels.length; i++) {
      const distance = distances[i];
      const wasNearest = replaces && labels[i] === medoid;
      if (distance > second[i]) {
        if (wasNearest || (replaces && runnersUp[i] === medoid)) this.#rank(i);
      } else if (wasNearest) nearest[i] = distance;
      else if (distance < nearest[i]) {
        second[i] = nearest[i];
        runnersUp[i] = labels[i];
        nearest[i] = distance;
        labels[i] = medoid;
      } else {
        second[i] = distance;
        runnersUp[i] = medoid;
      }
      cost += weights ? weights[i] * nearest[i] : nearest[i];
    }
    this.cost = cost;
  }

  /** Finds a row's two nearest medoids anew. */
  #rank(row: number): void {
    const distances = this.#distances;
    let nearest = Infinity;
    let second = Infinity;
    let label = 0;
    let runnerUp = 0;
    for (let medoid = 0; medoid < this.rows.length; medoid++) {
      const distance = distances[medoid][row];
      if (distance >= second) continue;
      const isNearest = distance < nearest;
      second = isNearest ? nearest : distance;
      runnerUp = isNearest ? label : medoid;
      if (isNearest) {
        nearest = distance;
        label = medoid;
      }
    }
    this.swaps.nearest[row] = nearest;
    this.swaps.second[row] = second;
    this.swaps.labels[row] = label;
    this.#runnersUp[row] = runnerUp;
  }

  /** Adds the best of the candidates, or swaps it in once there are k. Returns all that would have lowered the cost. */
  improve(candidates: Int32Array): Int32Array {
    const { costs, replaced } = this.swaps.price(candidates);
    const helpful: number[] = [];
    let best = -1;
    for (let at = 0; at < candidates.length; at++) {
      if (!isCheaper(costs[at], this.cost)) continue;
      helpful.push(candidates[at]);
      if (best < 0 || isCheaper(costs[at], costs[best])) best = at;
    }
    if (best >= 0)
      this.place(this.rows.length < this.k ? this.rows.length : replaced[best], candidates[best]);
    return Int32Array.from(helpful);
  }
}

/** Lends `work` an empty set of medoids. */
export function withMedoidSet<Result>(
  measured: Measured<Input>,
  k: number,
  work: (set: MedoidSet) => Result,
): Result {
  requireMemory('kmedoids', 8 * k * measured.points.rows, 'Lower k or sampleSize.');
  return withSwapCosts(measured, k, (swaps) => work(new MedoidSet(measured, k, swaps)));
}
