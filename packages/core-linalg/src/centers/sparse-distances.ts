import type { SparseRows } from '@clusterlens/core';
import { sparseDirections, squaredLengths } from '../sparse/euclidean-form';
import { SparseMatrix } from '../sparse/sparse-operator';
import type { Workspace } from '../wasm/workspace';

/** Receives the squared distances from every row to one of several centres, and may overwrite them. */
type Visitor = (center: number, squares: Float64Array) => void;

/** A unit centre's squared length is within this of 1. */
const ROUNDING = 1e-12;

/**
 * Squared distances from sparse rows to dense centres, 8 centres at a time. On the sphere, rows are their
 * `sparseDirections`; a centre has no entry for the column of the empty rows, which is what it lacks of length 1.
 */
export class SparseCenterDistances {
  readonly form: SparseRows;
  readonly norms: Float64Array;
  readonly #columns: number;
  readonly #matrix: SparseMatrix;
  readonly #panel: Float64Array;
  readonly #dots: Float64Array;
  readonly #squares: Float64Array;

  constructor(space: Workspace, points: SparseRows, isSpherical: boolean) {
    this.form = isSpherical ? sparseDirections(points) : points;
    this.norms = squaredLengths(this.form);
    this.#columns = points.columns;
    this.#matrix = new SparseMatrix(space, this.form);
    this.#panel = space.f64(8 * this.form.columns);
    this.#dots = space.f64(8 * points.rows);
    this.#squares = new Float64Array(points.rows);
  }

  /** `place` writes a centre in a lane of the panel, and returns its squared length. */
  #measure(count: number, place: (center: number, lane: number) => number, visit: Visitor): void {
    const [{ norms }, dots, squares] = [this, this.#dots, this.#squares];
    for (let first = 0; first < count; first += 8) {
      this.#panel.fill(0);
      const lengths = Array.from({ length: Math.min(8, count - first) }, (_, lane) =>
        place(first + lane, lane),
      );
      this.#matrix.multiply(this.#panel, dots);
      for (const [lane, length] of lengths.entries()) {
        for (let row = 0; row < norms.length; row++)
          squares[row] = Math.max(0, norms[row] + length - 2 * dots[8 * row + lane]);
        visit(first + lane, squares);
      }
    }
  }

  /** To some of the rows themselves. */
  toRows(rows: readonly number[], visit: Visitor): void {
    const { starts, indices, values } = this.form;
    const place = (center: number, lane: number) => {
      const row = rows[center];
      for (let at = starts[row]; at < starts[row + 1]; at++) this.#panel[8 * indices[at] + lane] = values[at];
      return this.norms[row];
    };
    this.#measure(rows.length, place, visit);
  }

  /** To centres that are written out, row by row. */
  toCenters(centers: Float64Array, visit: Visitor): void {
    const [columns, panel] = [this.#columns, this.#panel];
    const place = (center: number, lane: number) => {
      let length = 0;
      for (let j = 0, at = center * columns; j < columns; j++, at++) {
        panel[8 * j + lane] = centers[at];
        length += centers[at] * centers[at];
      }
      if (this.form.columns === columns) return length;
      if (length < 1 - ROUNDING) panel[8 * columns + lane] = Math.sqrt(1 - length);
      return 1;
    };
    this.#measure(centers.length / columns, place, visit);
  }
}
