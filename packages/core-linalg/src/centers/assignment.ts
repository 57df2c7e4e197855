import { type FloatRows, isSparse, type Points, type SparseRows, sumOf } from '@clusterlens/core';
import { checkResult } from '@clusterlens/core/internal';
import { assignKernels } from '../generated/assign';
import { assignWideKernels } from '../generated/assign-wide';
import { centersKernels } from '../generated/centers';
import type { ChunkKernel } from '../threads/board';
import { inParallel, type Split } from '../threads/in-parallel';
import { sharedMemory, withWorkspace } from '../wasm/workspace';
import type { AssignmentOptions } from './assignment-layout';
import { type AssignmentState, createAssignmentState } from './assignment-state';
import { Seeder } from './seeder';
import { SparseAssignment } from './sparse-assignment';

/** Threads share the sums of wide rows in this many groups of clusters. Each group reads every label. */
const TALLY_GROUPS = 8;

/**
 * Rows, k centres, and each row's nearest centre: the steps that k-means and its relatives are made of.
 * Its arrays are live views, and coordinates are relative to `origin`.
 */
export class DenseAssignment {
  readonly k: number;
  readonly isSpherical: boolean;
  /** Whether the rows are dense and so long that each pass over them is dear. */
  readonly isWide: boolean;
  readonly weights: Float64Array | undefined;
  readonly origin: Float64Array;
  readonly rows: number;
  readonly columns: number;
  readonly centers: Float64Array;
  readonly labels: Int32Array;
  /** The number of rows in each cluster. */
  readonly counts: Int32Array;
  /** The weight of each cluster. */
  readonly totals: Float64Array;
  /** Each row's squared distance to its centre, as of the last `measure`. */
  readonly squaredDistances: Float64Array;
  readonly seeder: Seeder;
  readonly #state: AssignmentState;
  readonly #split: Split;
  readonly #memory = new Float64Array(sharedMemory().buffer);

  constructor(state: AssignmentState, { k, angular, weights }: AssignmentOptions) {
    const { pivot, rows, columns, centers, labels, counts, totals, own } = state.arrays;
    this.k = k;
    this.isSpherical = angular !== undefined;
    this.isWide = state.isWide;
    this.weights = weights;
    this.origin = pivot;
    this.rows = rows;
    this.columns = columns;
    this.centers = centers;
    this.labels = labels;
    this.counts = counts;
    this.totals = totals;
    this.squaredDistances = own;
    this.seeder = new Seeder(state);
    this.#state = state;
    this.#split = { ...state.everyRow, work: rows * (10 + ((k + 4) * (columns + 4)) / 8) };
  }

  #assign(isFresh: boolean): number {
    const { pointer, scale, arrays } = this.#state;
    inParallel(
      (this.isWide ? assignWideKernels : assignKernels)().assign,
      this.#split,
      pointer,
      scale,
      Number(isFresh),
    );
    const moved = sumOf(arrays.chunkValues);
    this.#tally(centersKernels().applyMoves, moved);
    return moved;
  }

  #tally(kernel: ChunkKernel<[number]>, rows: number): void {
    const { k, columns } = this;
    const grain = this.isWide ? Math.ceil(k / TALLY_GROUPS) : k;
    inParallel(kernel, { count: k, grain, work: 4 * rows * columns }, this.#state.pointer);
  }

  #clearSums(): void {
    this.#state.arrays.sums.fill(0);
    this.totals.fill(0);
    this.counts.fill(0);
  }

  #moveCenters(): number {
    const { pointer, scale } = this.#state;
    const movement = centersKernels().moveCenters(pointer, scale);
    if (this.isWide) assignWideKernels().sketchCenters(pointer, scale);
    return movement;
  }

  /** A copy of these rows, as the centres meet them. */
  take(rows: ArrayLike<number>): Points {
    const { columns } = this;
    const data = new Float64Array(rows.length * columns);
    for (let i = 0; i < rows.length; i++) {
      const start = centersKernels().locateRow(this.#state.pointer, rows[i]) >>> 3;
      for (let j = 0; j < columns; j++) data[i * columns + j] = this.#memory[start + j];
    }
    return { data, rows: rows.length, columns };
  }

  /** Places, as measured from `origin`. */
  relative({ data, columns }: Points): Float64Array {
    return data.map((value, at) => value - this.origin[at % columns]);
  }

  /** Starts over from these centres, and assigns every row. */
  start(centers: ArrayLike<number>): void {
    const { arrays } = this.#state;
    arrays.nextCenters.set(centers);
    this.#moveCenters();
    arrays.erosion.fill(0);
    this.#clearSums();
    this.#assign(true);
  }

  /** Gives every row its nearest centre, the first on a tie. Returns how many rows moved. */
  reassign(): number {
    return this.#assign(false);
  }

  /** Moves each centre to the mean of its rows. Returns the sum of the squared moves. */
  recenter(): number {
    centersKernels().proposeMeans(this.#state.pointer, Number(this.isSpherical));
    return this.#moveCenters();
  }

  /** Clears the running sums of the rounding that many moves leave behind. */
  recount(): void {
    this.#clearSums();
    this.#tally(centersKernels().tallyRows, this.rows);
  }

  /** Puts a row in a cluster, whatever its distance. */
  transfer(row: number, cluster: number): void {
    centersKernels().transfer(this.#state.pointer, row, cluster);
  }

  /** Fills `squaredDistances`, and returns their weighted sum. */
  measure(): number {
    const { pointer, everyRow, arrays } = this.#state;
    inParallel(centersKernels().measureOwn, everyRow, pointer);
    return sumOf(arrays.chunkValues);
  }

  /** A lower bound on how much farther a row's second centre is than its own. */
  margin(row: number): number {
    const { arrays, scale } = this.#state;
    return (arrays.margins[row] - arrays.erosion[this.labels[row]]) / scale;
  }

  /** The squared distances from a row to every centre, until the centres move. */
  squaredDistancesFrom(row: number): Float64Array {
    const { pointer, arrays } = this.#state;
    centersKernels().measureRow(pointer, row, arrays.drifts.byteOffset);
    return arrays.drifts;
  }

  /** The sum of squares that one cluster would have. Known once the rows have been assigned. */
  totalSquares(): number {
    const { sums, columns } = this.#state.arrays;
    const weight = this.totals.reduce((a, b) => a + b);
    let squaredSum = 0;
    for (let j = 0; j < columns; j++) {
      let sum = 0;
      for (let at = j; at < sums.length; at += columns) sum += sums[at];
      squaredSum += sum * sum;
    }
    return Math.max(
      0,
      this.isSpherical ? 2 * (weight - Math.sqrt(squaredSum)) : this.#state.squares - squaredSum / weight,
    );
  }
}

/** The steps of k-means, on dense or sparse rows. */
export type Assignment = DenseAssignment | SparseAssignment;

/** Lends `work` an {@link Assignment} of the points to k centres. */
export function withAssignment<Result>(
  points: FloatRows | SparseRows,
  options: AssignmentOptions,
  work: (assignment: Assignment) => Result,
): Result {
  checkResult('withAssignment', points, ['rows', 'columns'], 'rows as toInput gives them');
  return withWorkspace('kmeans', (space) =>
    work(
      isSparse(points)
        ? new SparseAssignment(space, points, options)
        : new DenseAssignment(createAssignmentState(space, points, options), options),
    ),
  );
}
