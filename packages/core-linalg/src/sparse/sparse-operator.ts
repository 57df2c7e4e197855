import type { SparseRows } from '@clusterlens/core';
import { sparseFields } from '../generated/layouts';
import { sparseProductsKernels } from '../generated/sparse-products';
import { inParallel } from '../threads/in-parallel';
import type { Workspace } from '../wasm/workspace';

/** Entries of a matrix per chunk of work. */
const CHUNK = 8192;
/** With fewer entries, handing the product from core to core costs as much as computing it. */
const LEAST_SHARED = 1e5;

/** A sparse matrix where kernels can reach it. The order of a row's entries does not matter. */
export class SparseMatrix {
  readonly address: number;
  readonly #split;

  constructor(space: Workspace, { rows, starts, indices, values }: SparseRows) {
    this.address = space.struct(sparseFields, {
      starts: space.copy(Int32Array, starts),
      indices: space.copy(Int32Array, indices),
      values: space.copy(Float64Array, values),
    }).byteOffset;
    const entries = values.length + rows;
    this.#split = {
      count: rows,
      grain: Math.ceil((CHUNK * rows) / entries),
      work: entries < LEAST_SHARED ? 0 : 16 * entries,
    };
  }

  /** out = scale·matrix·panel + shift·other + keep·out, on panels of 8 vectors. `out` must hold finite numbers. */
  multiply(
    panel: Float64Array,
    out: Float64Array,
    { scale = 1, other = out, shift = 0, keep = 0 } = {},
  ): void {
    inParallel(
      sparseProductsKernels().multiplyPanel,
      this.#split,
      this.address,
      panel.byteOffset,
      scale,
      other.byteOffset,
      shift,
      out.byteOffset,
      keep,
    );
  }
}

/** Writes out = (scale·A + shift·I)·panel + keep·out, for a symmetric matrix A. */
export type Operator = (
  panel: Float64Array,
  out: Float64Array,
  terms?: { scale: number; shift: number; keep: number },
) => void;

/** The operator of a sparse matrix, or of `matrix`·`inner` without forming that product. */
export function sparseOperator(space: Workspace, matrix: SparseRows, inner?: SparseRows): Operator {
  const last = new SparseMatrix(space, matrix);
  const first = inner && new SparseMatrix(space, inner);
  const between = space.f64(8 * (inner?.rows ?? 0));
  return (panel, out, terms) => {
    first?.multiply(panel, between);
    last.multiply(first ? between : panel, out, { ...terms, other: panel });
  };
}
