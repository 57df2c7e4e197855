import { InputError, type Points, type SparseRows, sumOf, takeRows, toDense } from '@clusterlens/core';
import { squaredLength } from '../sparse/euclidean-form';
import { requireMemory, type Workspace } from '../wasm/workspace';
import type { AssignmentOptions } from './assignment-layout';
import { SparseCenterDistances } from './sparse-distances';
import { SparseSeeder } from './sparse-seeder';

/**
 * The members of `DenseAssignment`, which describes them, for sparse rows. Only the centres are written out. A row
 * meets a centre in a few multiplications, so no bounds are kept, and every step starts afresh.
 */
export class SparseAssignment {
  readonly k: number;
  readonly rows: number;
  readonly columns: number;
  readonly isSpherical: boolean;
  readonly isWide = false;
  readonly weights: Float64Array;
  readonly origin: Float64Array;
  readonly centers: Float64Array;
  readonly labels: Int32Array;
  readonly counts: Int32Array;
  readonly totals: Float64Array;
  readonly squaredDistances: Float64Array;
  readonly seeder: SparseSeeder;
  readonly #distances: SparseCenterDistances;
  readonly #sums: Float64Array;

  constructor(space: Workspace, points: SparseRows, { k, angular, weights }: AssignmentOptions) {
    const { rows, columns } = points;
    if (angular === 'correlation')
      throw new InputError(
        `${space.who}: correlation would make sparse rows dense. Use cosine, or toDense(rows).`,
      );
    requireMemory(space.who, 32 * k * columns, 'Use fewer columns or a smaller k.');
    this.k = k;
    this.rows = rows;
    this.columns = columns;
    this.isSpherical = angular !== undefined;
    this.weights = weights ?? new Float64Array(rows).fill(1);
    this.origin = new Float64Array(columns);
    this.centers = new Float64Array(k * columns);
    this.labels = new Int32Array(rows);
    this.counts = new Int32Array(k);
    this.totals = new Float64Array(k);
    this.squaredDistances = new Float64Array(rows);
    this.#distances = new SparseCenterDistances(space, points, this.isSpherical);
    this.#sums = new Float64Array(k * this.#distances.form.columns);
    this.seeder = new SparseSeeder(this.#distances, this.weights);
  }

  /** Adds each row, times its weight, to the sums of its cluster or, with a stride of 0, to one sum. */
  #addRows(sums: Float64Array, stride: number): void {
    const { starts, indices, values } = this.#distances.form;
    for (let row = 0; row < this.rows; row++) {
      const [first, weight] = [this.labels[row] * stride, this.weights[row]];
      for (let at = starts[row]; at < starts[row + 1]; at++) sums[first + indices[at]] += weight * values[at];
    }
  }

  take(rows: ArrayLike<number>): Points {
    const { data, columns: stride } = toDense(takeRows(this.#distances.form, rows));
    const { columns } = this;
    return { data: data.filter((_, at) => at % stride < columns), rows: rows.length, columns };
  }

  relative({ data }: Points): Float64Array {
    return data;
  }

  start(centers: ArrayLike<number>): void {
    this.centers.set(centers);
    this.reassign();
  }

  reassign(): number {
    const { labels, squaredDistances } = this;
    const before = labels.slice();
    squaredDistances.fill(Infinity);
    this.#distances.toCenters(this.centers, (center, squares) => {
      for (let row = 0; row < squares.length; row++) {
        if (squares[row] >= squaredDistances[row]) continue;
        squaredDistances[row] = squares[row];
        labels[row] = center;
      }
    });
    this.recount();
    return labels.reduce((moved, label, row) => moved + Number(label !== before[row]), 0);
  }

  recenter(): number {
    const { centers, columns } = this;
    const stride = this.#distances.form.columns;
    const sums = this.#sums.fill(0);
    this.#addRows(sums, stride);
    let movement = 0;
    for (let center = 0; center < this.k; center++) {
      const sum = sums.subarray(center * stride, (center + 1) * stride);
      const divisor = this.isSpherical ? Math.sqrt(squaredLength(sum)) : this.totals[center];
      for (let j = 0, at = center * columns; divisor > 0 && j < columns; j++, at++) {
        const value = sum[j] / divisor;
        movement += (value - centers[at]) * (value - centers[at]);
        centers[at] = value;
      }
    }
    return movement;
  }

  recount(): void {
    this.counts.fill(0);
    this.totals.fill(0);
    for (let row = 0; row < this.rows; row++) {
      this.counts[this.labels[row]]++;
      this.totals[this.labels[row]] += this.weights[row];
    }
  }

  transfer(row: number, cluster: number): void {
    this.labels[row] = cluster;
    this.recount();
  }

  measure(): number {
    const { labels, squaredDistances, weights } = this;
    this.#distances.toCenters(this.centers, (center, squares) => {
      for (let row = 0; row < squares.length; row++)
        if (labels[row] === center) squaredDistances[row] = squares[row];
    });
    return sumOf(squaredDistances.map((squared, row) => squared * weights[row]));
  }

  totalSquares(): number {
    const { form, norms } = this.#distances;
    const sum = new Float64Array(form.columns);
    this.#addRows(sum, 0);
    const weight = sumOf(this.weights);
    if (this.isSpherical) return Math.max(0, 2 * (weight - Math.sqrt(squaredLength(sum))));
    return Math.max(
      0,
      sumOf(norms.map((norm, row) => norm * this.weights[row])) - squaredLength(sum) / weight,
    );
  }
}
