import type { Points, Random } from '@clusterlens/core';
import { pack, packedAt } from '../distances/panels';
import { distancesKernels } from '../generated/distances';
import { sparseProductsKernels } from '../generated/sparse-products';
import { inParallel } from '../threads/in-parallel';
import { MAX_THREADS } from '../threads/settings';
import { padded, type Workspace, withWorkspace } from '../wasm/workspace';

/** A vector's squared sine to those before it counts as at least this, so that Cholesky's method cannot break down. */
const LEAST_PIVOT = 1e-13;
/** Orthogonality is lost in inverse proportion to the least pivot. Below this one, another pass restores it. */
const SAFE_PIVOT = 1e-5;
const MOST_PASSES = 4;

/** L⁻¹ for the Cholesky factor L of a matrix of dot products: its rows combine the vectors into orthonormal ones. */
function inverseCholesky({ data: dots, rows: width }: Points): { factors: Points; leastPivot: number } {
  const data = new Float64Array(width * width);
  let leastPivot = 1;
  for (let i = 0, row = 0; i < width; i++, row += width) {
    let rest = dots[row + i];
    data[row + i] = 1;
    for (let j = 0; j < i; j++) {
      let along = 0;
      for (let m = 0; m <= j; m++) along += data[j * width + m] * dots[row + m];
      for (let m = 0; m <= j; m++) data[row + m] -= along * data[j * width + m];
      rest -= along * along;
    }
    const pivot = Math.max(rest / dots[row + i], LEAST_PIVOT);
    const scale = 1 / Math.sqrt(pivot * dots[row + i]);
    for (let m = 0; m <= i; m++) data[row + m] *= scale;
    leastPivot = Math.min(leastPivot, pivot);
  }
  return { factors: { data, rows: width, columns: width }, leastPivot };
}

/** `width` vectors of `size` entries, packed in panels of 8. */
export class Subspace {
  readonly panels: Float64Array[];

  /** Starts as the rows of `first`, followed by random vectors. */
  constructor(
    space: Workspace,
    readonly size: number,
    readonly width: number,
    random: Random,
    first?: Points,
  ) {
    const entries = space.reserve(Float64Array, padded(width, 8) * size);
    for (let at = 0; at < entries.length; at++) entries[at] = random.next() - 0.5;
    for (let vector = 0; first && vector < first.rows; vector++)
      for (let i = 0; i < size; i++) entries[packedAt(vector, size) + 8 * i] = first.data[vector * size + i];
    this.panels = Array.from({ length: Math.ceil(width / 8) }, (_, panel) =>
      entries.subarray(8 * panel * size, 8 * (panel + 1) * size),
    );
  }

  /** The dot products of the vectors with their images, which must be a symmetric matrix. */
  dotsWith(imageOf: (panel: Float64Array) => Float64Array): Points {
    const { size, width, panels } = this;
    const data = new Float64Array(width * width);
    withWorkspace('eigenvectors', (space) => {
      const out = space.reserve(Float64Array, 8 * padded(width, 8));
      for (const [at, panel] of panels.entries()) {
        const count = Math.min(8 * (at + 1), width);
        const split = { count, grain: 4, work: 8 * count * size };
        const image = imageOf(panel).byteOffset;
        inParallel(distancesKernels().dots, split, size, panels[0].byteOffset, image, 8, out.byteOffset, 8);
        for (let j = 8 * at; j < count; j++)
          for (let i = 0; i <= j; i++) data[i * width + j] = data[j * width + i] = out[8 * i + (j & 7)];
      }
    });
    return { data, rows: width, columns: width };
  }

  /** Replaces the vectors by their linear combinations, one for each row of `factors`. */
  combine(factors: Points): void {
    const { size, width, panels } = this;
    withWorkspace('eigenvectors', (space) => {
      const scratch = space.reserve(Float64Array, MAX_THREADS * 8 * width).byteOffset;
      const split = { count: size, grain: 256, work: size * width * width };
      const { combineVectors } = sparseProductsKernels();
      inParallel(
        combineVectors,
        split,
        panels[0].byteOffset,
        size,
        width,
        pack(space, factors).byteOffset,
        scratch,
      );
    });
  }

  /** Makes the vectors orthonormal. One that depends on the others becomes a new direction, made of its rounding. */
  orthonormalize(): void {
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      const { factors, leastPivot } = inverseCholesky(this.dotsWith((panel) => panel));
      this.combine(factors);
      if (leastPivot > SAFE_PIVOT) return;
    }
  }

  /** A copy of the first `count` vectors, as columns. */
  toColumns(count: number): Points {
    const { size, panels } = this;
    const data = new Float64Array(size * count);
    for (let vector = 0; vector < count; vector++) {
      const panel = panels[vector >> 3];
      for (let i = 0; i < size; i++) data[i * count + vector] = panel[8 * i + (vector & 7)];
    }
    return { data, rows: size, columns: count };
  }
}
