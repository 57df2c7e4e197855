// Chebyshev-filtered subspace iteration (Zhou & Saad 2006). Unlike Lanczos's method it finds every copy of a repeated
// eigenvalue, which graphs of well-separated clusters have, and it multiplies 8 vectors for the price of reading one.
import type { Points, Random, SparseRows } from '@clusterlens/core';
import { symmetricEigen } from '../matrix/symmetric-eigen';
import { padded, type Workspace, withWorkspace } from '../wasm/workspace';
import { type Operator, sparseOperator } from './sparse-operator';
import { Subspace } from './subspace';

/** A symmetric matrix whose eigenvalues lie between `least` and 1, and what is wanted of it. */
export interface EigenProblem {
  readonly matrix: SparseRows;
  /** If given, the symmetric matrix is `matrix`·`inner`. */
  readonly inner?: SparseRows;
  readonly least: number;
  /** How many of the largest eigenvalues. */
  readonly count: number;
  /** The residual at which a vector has converged, as a share of the spread of the eigenvalues near its own. */
  readonly tolerance: number;
  /** The most products per vector. After that many, the vectors are returned as they are. */
  readonly mostProducts?: number;
  /** Leading eigenvectors that are known already, one per row. */
  readonly known?: Points;
}

/** Eigenvalues, the largest first, and their unit eigenvectors as columns. */
export interface Eigenpairs {
  readonly values: number[];
  readonly vectors: Points;
}

/** The subspace is this much wider than what is wanted, since convergence depends on the gap to its last eigenvalue. */
const SPARE_SHARE = 0.2;
const LEAST_SPARE = 4;
/** Up to this size, the subspace is the whole space and the first round is exact. */
const SMALL = 32;
/** A round may magnify one direction this much against another, and orthonormalizing still recovers the lesser. */
const MOST_GROWTH = 1e10;
const FIRST_DEGREE = 8;
/** Eigenvalues closer than this are equal as far as rounding can tell. */
const RESOLUTION = 1e-13;

/** Multiplies a panel by the Chebyshev polynomial that stays within ±1 from `least` to `cut`, and soars above. */
function filter(
  apply: Operator,
  panel: Float64Array,
  spare: Float64Array,
  band: number[],
  degree: number,
): void {
  const [least, cut] = band;
  const [scale, shift] = [2 / (cut - least), -(cut + least) / (cut - least)];
  let [current, previous] = [panel, spare];
  for (let step = 0; step < degree; step++) {
    apply(
      current,
      previous,
      step ? { scale: 2 * scale, shift: 2 * shift, keep: -1 } : { scale, shift, keep: 0 },
    );
    [current, previous] = [previous, current];
  }
  if (current !== panel) panel.set(current);
}

/** ‖Av − λv‖ for the vector in one lane of a panel. */
function residualOf(panel: Float64Array, image: Float64Array, lane: number, value: number): number {
  let squares = 0;
  for (let at = lane; at < panel.length; at += 8) {
    const gap = image[at] - value * panel[at];
    squares += gap * gap;
  }
  return Math.sqrt(squares);
}

/** How many vectors are followed to find `count`. */
export const widthFor = (count: number): number =>
  padded(count + Math.max(LEAST_SPARE, SPARE_SHARE * count), 8);

/** The largest eigenvalues of any symmetric operator on vectors of `size` entries, with their vectors. */
export function filteredEigen(
  space: Workspace,
  apply: Operator,
  size: number,
  problem: Omit<EigenProblem, 'matrix'>,
  random: Random,
): Eigenpairs & { hasConverged: boolean } {
  const { least, count, tolerance, mostProducts = 5000, known } = problem;
  const width = size <= Math.max(SMALL, widthFor(count)) ? size : widthFor(count);
  const subspace = new Subspace(space, size, width, random, known);
  const spare = space.f64(8 * size);
  const imageOf = (panel: Float64Array) => {
    apply(panel, spare);
    return spare;
  };

  /** By how much the worst residual of a panel's wanted vectors is too large. */
  const excessOf = (values: number[], panel: Float64Array, first: number) => {
    const image = imageOf(panel);
    const excesses = values.slice(first, Math.min(first + 8, count)).map((value, lane) => {
      const spread = Math.min(value - least, values[0] - values[width - 1]);
      return residualOf(panel, image, lane, value) / (tolerance * spread + RESOLUTION);
    });
    return Math.max(0, ...excesses);
  };

  for (let products = 0; ; ) {
    subspace.orthonormalize();
    const { values, vectors } = symmetricEigen(subspace.dotsWith(imageOf), width);
    subspace.combine(vectors);
    const excess = Math.max(...subspace.panels.map((panel, at) => excessOf(values, panel, 8 * at)));
    const hasConverged = excess <= 1 || width === size;
    if (hasConverged || products >= mostProducts)
      return { values: values.slice(0, count), vectors: subspace.toColumns(count), hasConverged };

    const cut = Math.max(values[width - 1], least + RESOLUTION);
    const rateAt = (value: number) => Math.acosh(Math.max(1, (2 * value - cut - least) / (cut - least)));
    const safe = Math.log(MOST_GROWTH) / rateAt(products ? values[0] : 1);
    const enough = Math.log(4 * excess) / rateAt(values[count - 1]) + 1;
    // The cut rises as the subspace improves, so no round is much longer than all those before it.
    const limit = Math.min(FIRST_DEGREE + products, mostProducts - products);
    const degree = Math.max(1, Math.floor(Math.min(safe, enough, limit)));
    for (const panel of subspace.panels) filter(apply, panel, spare, [least, cut], degree);
    products += degree;
  }
}

/** The largest eigenvalues of a sparse symmetric matrix, with their vectors. */
export const sparseEigen = ({ matrix, inner, ...problem }: EigenProblem, random: Random): Eigenpairs =>
  withWorkspace('eigenvectors', (space) =>
    filteredEigen(space, sparseOperator(space, matrix, inner), matrix.rows, problem, random),
  );
