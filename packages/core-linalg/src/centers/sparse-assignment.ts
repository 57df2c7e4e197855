import { InputError, type Points, type SparseRows, sumOf } from '@clusterlens/core';
import { groupByLabel } from '../contingency/tally';
import { packedAt } from '../distances/panels';
import { sparseCentersKernels } from '../generated/sparse-centers';
import { sparseDirections, squaredLength } from '../sparse/euclidean-form';
import { padded, type Workspace } from '../wasm/workspace';
import type { AssignmentOptions } from './assignment-layout';
import { SparseSeeder } from './sparse-seeder';
import { addToPanel, createSparseState, type SparseState } from './sparse-state';

/** A unit centre's squared length is within this of 1. */
const ROUNDING = 1e-12;

/**
 * The members of `DenseAssignment`, which describes them, for sparse rows. Only the centres are written out. A row
 * meets a centre in a few multiplications, so no bounds are kept, and every step starts afresh.
 *
 * On the sphere, rows are their `sparseDirections`. Callers do not see the column of the empty rows: a centre's entry
 * there is what it lacks of length 1.
 */
export class SparseAssignment {
  readonly k: number;
  readonly rows: number;
  readonly columns: number;
  readonly isSpherical: boolean;
  readonly isWide = false;
  readonly weights: Float64Array | undefined;
  readonly origin: Float64Array;
  readonly labels: Int32Array;
  readonly counts: Int32Array;
  readonly totals: Float64Array;
  readonly squaredDistances: Float64Array;
  readonly seeder: SparseSeeder;
  readonly #state: SparseState;
  readonly #packed: Float64Array;
  /** Each centre's squared length. */
  readonly #lengths: Float64Array;
  #unpacked: Float64Array | undefined;

  constructor(space: Workspace, points: SparseRows, { k, angular, weights }: AssignmentOptions) {
    if (angular === 'correlation')
      throw new InputError(
        `${space.who}: correlation would make sparse rows dense. Use cosine, or toDense(rows).`,
      );
    this.#state = createSparseState(space, angular ? sparseDirections(points) : points, weights);
    this.#packed = space.f64(padded(k, 8) * this.#state.form.columns);
    this.#lengths = space.f64(padded(k, 8));
    this.k = k;
    this.rows = points.rows;
    this.columns = points.columns;
    this.isSpherical = angular !== undefined;
    this.weights = weights;
    this.origin = new Float64Array(points.columns);
    this.labels = space.i32(points.rows);
    this.counts = new Int32Array(k);
    this.totals = new Float64Array(k);
    this.squaredDistances = space.f64(points.rows);
    this.seeder = new SparseSeeder(space, this.#state);
  }

  get centers(): Float64Array {
    const { k, columns } = this;
    if (this.#unpacked) return this.#unpacked;
    const centers = new Float64Array(k * columns);
    for (let center = 0; center < k; center++) {
      const panel = this.#panelFrom(center);
      for (let j = 0; j < columns; j++) centers[center * columns + j] = panel[8 * j];
    }
    this.#unpacked = centers;
    return centers;
  }

  /** A centre's entries are every eighth of these. */
  #panelFrom(center: number): Float64Array {
    return this.#packed.subarray(packedAt(center, this.#state.form.columns));
  }

  take(rows: ArrayLike<number>): Points {
    const { starts, indices, values } = this.#state.form;
    const { columns } = this;
    const data = new Float64Array(rows.length * columns);
    for (let i = 0; i < rows.length; i++) {
      for (let at = starts[rows[i]]; at < starts[rows[i] + 1] && indices[at] < columns; at++)
        data[i * columns + indices[at]] = values[at];
    }
    return { data, rows: rows.length, columns };
  }

  relative({ data }: Points): Float64Array {
    return data;
  }

  start(centers: Float64Array): void {
    const { columns } = this;
    for (let center = 0; center < this.k; center++) {
      const panel = this.#panelFrom(center);
      for (let j = 0; j < columns; j++) panel[8 * j] = centers[center * columns + j];
      if (!this.isSpherical) continue;
      const lack = 1 - squaredLength(centers, center * columns, (center + 1) * columns);
      panel[8 * columns] = lack > ROUNDING ? Math.sqrt(lack) : 0;
    }
    this.#measureCenters();
    this.reassign();
  }

  #measureCenters(): void {
    const [lengths, { columns }] = [this.#lengths, this.#state.form];
    for (let first = 0; first < this.k && !this.isSpherical; first += 8)
      sparseCentersKernels().measurePanel(
        this.#panelFrom(first).byteOffset,
        columns,
        lengths.byteOffset + 8 * first,
      );
    if (this.isSpherical) lengths.fill(1);
    lengths.fill(Infinity, this.k);
    this.#unpacked = undefined;
  }

  reassign(): number {
    const { labels, squaredDistances, rows } = this;
    const { matrix, norms, dots } = this.#state;
    const before = labels.slice();
    squaredDistances.fill(Infinity);
    for (let first = 0; first < this.k; first += 8) {
      matrix.multiply(this.#panelFrom(first), dots);
      const input = [norms.byteOffset, dots.byteOffset, this.#lengths.byteOffset + 8 * first] as const;
      sparseCentersKernels().keepNearest(
        rows,
        ...input,
        first,
        labels.byteOffset,
        squaredDistances.byteOffset,
      );
    }
    this.recount();
    let moved = 0;
    for (let row = 0; row < rows; row++) if (labels[row] !== before[row]) moved++;
    return moved;
  }

  recenter(): number {
    const { labels, totals, k } = this;
    const { form, panel: sums, weights, lanes } = this.#state;
    const { measurePanel, scalePanel } = sparseCentersKernels();
    const { order } = groupByLabel(labels, k);
    let movement = 0;
    for (let first = 0, at = 0; first < k; first += 8) {
      for (; at < order.length && labels[order[at]] < first + 8; at++)
        addToPanel(this.#state, labels[order[at]] - first, order[at], weights[order[at]]);
      if (this.isSpherical) measurePanel(sums.byteOffset, form.columns, lanes.byteOffset);
      const divisors = this.isSpherical ? lanes.map(Math.sqrt) : totals.subarray(first);
      for (let lane = 0; lane < 8; lane++) lanes[lane] = divisors[lane] > 0 ? 1 / divisors[lane] : 0;
      movement += scalePanel(
        this.#panelFrom(first).byteOffset,
        sums.byteOffset,
        form.columns,
        lanes.byteOffset,
      );
    }
    this.#measureCenters();
    return movement;
  }

  recount(): void {
    const { labels, counts, totals } = this;
    const { weights } = this.#state;
    counts.fill(0);
    totals.fill(0);
    for (let row = 0; row < labels.length; row++) {
      counts[labels[row]]++;
      totals[labels[row]] += weights[row];
    }
  }

  transfer(row: number, cluster: number): void {
    this.labels[row] = cluster;
    this.recount();
  }

  measure(): number {
    const { labels, squaredDistances } = this;
    const { form, norms, weights } = this.#state;
    let sum = 0;
    for (let row = 0; row < labels.length; row++) {
      const center = packedAt(labels[row], form.columns);
      let dot = 0;
      for (let at = form.starts[row]; at < form.starts[row + 1]; at++)
        dot += form.values[at] * this.#packed[center + 8 * form.indices[at]];
      squaredDistances[row] = Math.max(0, norms[row] + this.#lengths[labels[row]] - 2 * dot);
      sum += weights[row] * squaredDistances[row];
    }
    return sum;
  }

  totalSquares(): number {
    const { norms, weights, panel } = this.#state;
    for (let row = 0; row < this.rows; row++) addToPanel(this.#state, 0, row, weights[row]);
    const [squaredSum, weight] = [squaredLength(panel), sumOf(weights)];
    panel.fill(0);
    const squares = sumOf(norms.map((norm, row) => norm * weights[row]));
    return Math.max(
      0,
      this.isSpherical ? 2 * (weight - Math.sqrt(squaredSum)) : squares - squaredSum / weight,
    );
  }
}
