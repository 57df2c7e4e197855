import type { SparseRows } from '@clusterlens/core';
import { squaredLengths } from '../sparse/euclidean-form';
import { SparseMatrix } from '../sparse/sparse-operator';
import type { Workspace } from '../wasm/workspace';

/** Sparse rows where kernels can reach them, with room to meet one panel of 8 centres. */
export function createSparseState(space: Workspace, form: SparseRows, weights?: Float64Array) {
  return {
    form,
    matrix: new SparseMatrix(space, form),
    norms: space.copy(Float64Array, squaredLengths(form)),
    weights: weights ? space.copy(Float64Array, weights) : space.f64(form.rows).fill(1),
    /** Zeros, between the steps that write in it. */
    panel: space.f64(8 * form.columns),
    dots: space.f64(8 * form.rows),
    lanes: space.f64(8),
  };
}

/** What {@link createSparseState} gives. */
export type SparseState = ReturnType<typeof createSparseState>;

/** Adds a row, times `factor`, to one vector of a panel. */
export function addToPanel({ form, panel }: SparseState, lane: number, row: number, factor: number): void {
  const { starts, indices, values } = form;
  for (let at = starts[row]; at < starts[row + 1]; at++) panel[8 * indices[at] + lane] += factor * values[at];
}
