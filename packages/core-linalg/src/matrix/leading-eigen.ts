import { createRandom, type Points } from '@clusterlens/core';
import { pack } from '../distances/panels';
import { distancesKernels } from '../generated/distances';
import { filteredEigen, widthFor } from '../sparse/sparse-eigen';
import type { Operator } from '../sparse/sparse-operator';
import { inParallel } from '../threads/in-parallel';
import { padded, type Workspace, withWorkspace } from '../wasm/workspace';
import { transposed } from './products';
import { type Eigen, symmetricEigen } from './symmetric-eigen';

/** Decomposing a matrix of size n costs as much as multiplying it with about 2.5n vectors. */
const VECTORS_PER_ROW = 2.5;
/** Iteration is tried on matrices from this size, if that cost allows this many products, which even noise hardly needs. */
const LEAST_SIZE = 500;
const LEAST_PRODUCTS = 75;
const TOLERANCE = 1e-7;

/** The sum of the diagonal. */
export function traceOf({ data, rows }: Points): number {
  let trace = 0;
  for (let i = 0; i < rows; i++) trace += data[i * (rows + 1)];
  return trace;
}

/** The operator of a dense matrix, divided by `unit`. */
function denseOperator(space: Workspace, matrix: Points, unit: number): Operator {
  const size = matrix.rows;
  const panels = pack(space, matrix).byteOffset;
  const image = space.reserve(Float64Array, 8 * padded(size, 8));
  const split = { count: size, grain: 32, work: 8 * size * size };
  return (panel, out, { scale, shift, keep } = { scale: 1, shift: 0, keep: 0 }) => {
    inParallel(distancesKernels().dots, split, size, panels, panel.byteOffset, 8, image.byteOffset, 8);
    for (let at = 0; at < out.length; at++)
      out[at] = (scale * image[at]) / unit + shift * panel[at] + keep * out[at];
  };
}

/** {@link symmetricEigen} for a matrix of dot products, by iteration where few vectors are wanted of a large one. */
export function leadingEigen(products: Points, count: number): Eigen {
  const size = products.rows;
  const trace = traceOf(products);
  const mostProducts = (VECTORS_PER_ROW * size) / widthFor(count);
  if (size >= LEAST_SIZE && mostProducts >= LEAST_PRODUCTS && trace > 0) {
    const problem = { least: 0, count, tolerance: TOLERANCE, mostProducts };
    const { values, vectors, hasConverged } = withWorkspace('eigenvectors', (space) =>
      filteredEigen(space, denseOperator(space, products, trace), size, problem, createRandom()),
    );
    if (hasConverged) return { values: values.map((value) => value * trace), vectors: transposed(vectors) };
  }
  return symmetricEigen(products, count);
}
