import type { Points } from '@clusterlens/core';
import { pack } from '../distances/panels';
import { gaussianJobFields } from '../generated/layouts';
import { MAX_THREADS } from '../threads/settings';
import { padded, type Workspace } from '../wasm/workspace';

/** A mixture of Gaussians. Its arrays are flat, one Gaussian after another. */
export interface Gaussians {
  readonly weights: Float64Array;
  readonly means: Float64Array;
  /** The lower Cholesky factor of each covariance, as a row-major square; or only standard deviations. */
  readonly factors: Float64Array;
}

/** The rows to pack, and the mixtures that they will meet. */
export interface GaussianLayout {
  readonly k: number;
  readonly isDiagonal: boolean;
  readonly weights?: Float64Array;
  readonly order?: Int32Array;
}

/** Rows per block, as in assembly/lib/moments.ts. */
const BLOCK = 128;
/** Each chunk has sums of its own. This many values in all keep them small beside the work. */
const MOST_SUMS = 1 << 22;

/** Packs rows for the kernels of assembly/kernels/gaussians.ts, with room for one mixture at a time. */
export function gaussianJob(space: Workspace, points: Points, layout: GaussianLayout) {
  const { k, isDiagonal, order } = layout;
  const { rows, columns } = points;
  const count = padded(rows, 8);
  const factorSize = isDiagonal ? columns : columns * columns;
  const mostChunks = Math.min(MAX_THREADS, Math.ceil(MOST_SUMS / (k * factorSize)));
  const grain = padded(Math.max(count / mostChunks, 2 * BLOCK), BLOCK);
  const chunks = Math.ceil(count / grain);
  const weights = space.f64(count);
  for (let i = 0; i < rows; i++) weights[i] = layout.weights ? layout.weights[order ? order[i] : i] : 1;
  const [means, factors, constants] = [k * columns, k * factorSize, k].map((size) => space.f64(size));
  const scratchSize = (k + columns + 4) * BLOCK;
  const scratch = space.f64(chunks * scratchSize);
  const rowFields = { panels: pack(space, points, order), columns, weights };
  const mixtureFields = { k, isDiagonal: Number(isDiagonal), means, factors, constants };

  return {
    address: space.struct(gaussianJobFields, { ...rowFields, ...mixtureFields, grain, scratch, scratchSize })
      .byteOffset,
    split: { count, grain, work: count * k * (factorSize + 4 * columns + 30) },
    chunks,
    means,
    load(mixture: Gaussians): void {
      means.set(mixture.means);
      factors.set(mixture.factors);
      for (let c = 0; c < k; c++) {
        constants[c] = Math.log(mixture.weights[c]) - (columns / 2) * Math.log(2 * Math.PI);
        for (let j = 0; j < columns; j++) {
          const at = c * factorSize + j * (isDiagonal ? 1 : columns + 1);
          constants[c] -= Math.log(factors[at]);
          factors[at] = 1 / factors[at];
        }
      }
    },
  };
}
