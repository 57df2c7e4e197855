import type { Input, Measured, PairMeasure } from '@clusterlens/core';
import { checkResult } from '@clusterlens/core/internal';
import { kernelRows } from '../distances/euclidean-form';
import { measureFor } from '../distances/measure';
import { pack } from '../distances/panels';
import { type RowDistances, withDistances } from '../distances/row-distances';
import { squareDistances, strideFor } from '../distances/square-distances';
import { swapJobFields } from '../generated/layouts';
import { swapCostsKernels } from '../generated/swap-costs';
import { inParallel } from '../threads/in-parallel';
import { MAX_THREADS } from '../threads/settings';
import { type Workspace, withWorkspace } from '../wasm/workspace';

/** Prices swaps of a medoid for another row. The caller keeps `labels`, `nearest` and `second` up to date. */
export interface SwapCosts extends RowDistances {
  /** Each row's nearest medoid, from 0 to k − 1. */
  readonly labels: Int32Array;
  /** Each row's distance to that medoid, and to the next nearest. Infinity if there is none. */
  readonly nearest: Float64Array;
  readonly second: Float64Array;
  /** The medoid that each candidate best replaces, and the total cost after that. The next call overwrites both. */
  price(candidates: Int32Array): { replaced: Int32Array; costs: Float64Array };
}

/** Up to how many rows a matrix is quicker than measuring again: the more so, the costlier a distance. At most 1 GB. */
function mostStoredRows(measure: number | PairMeasure, columns: number): number {
  if (typeof measure === 'function' || columns >= 64) return 11_000;
  return columns >= 8 ? 3000 : 1200;
}

/** Where the kernel finds distances: in `matrix` if `isStored`, else from `panels`, else in 8 rows copied in turn. */
interface Source extends RowDistances {
  readonly measure: number;
  readonly panels: Float64Array | 0;
  readonly matrix: Float64Array | 0;
  readonly isStored: boolean;
}

function swapCosts(
  space: Workspace,
  { points, weights }: Measured<Input>,
  k: number,
  source: Source,
): SwapCosts {
  const { rows, columns } = points;
  const { measure, panels, matrix, isStored, row } = source;
  const stride = strideFor(rows);
  const [labels, candidates, replaced] = [0, 8, 8].map((spare) => space.i32(rows + spare));
  const [nearest, second, costs] = [0, 0, 8].map((spare) => space.f64(rows + spare));
  const job = space.struct(swapJobFields, {
    ...{ rows, columns, measure, panels, matrix, stride, k },
    weights: weights ? space.copy(Float64Array, weights) : space.f64(rows).fill(1),
    ...{ labels, nearest, second, candidates, costs, replaced },
    scratch: space.reserve(Float64Array, MAX_THREADS * 8 * (k + columns + 4)),
  }).byteOffset;
  const kernel = swapCostsKernels().swapCosts;

  function price(given: Int32Array) {
    const count = given.length;
    candidates.fill(0, count, count + 8).set(given);
    if (matrix && !isStored) {
      for (let from = 0; from < count; from += 8) {
        for (let lane = 0; lane < Math.min(8, count - from); lane++) {
          matrix.set(row(given[from + lane]), lane * stride);
          candidates[from + lane] = lane;
        }
        kernel(from, from + 8, 0, job);
      }
    } else inParallel(kernel, { count, grain: 8, work: count * rows * (isStored ? 4 : columns + 8) }, job);
    return { replaced, costs };
  }
  return { labels, nearest, second, row, price };
}

/** Lends `work` the prices of swaps among k medoids. Large data is measured as needed, with no matrix held. */
export function withSwapCosts<Result>(
  measured: Measured<Input>,
  k: number,
  work: (swaps: SwapCosts) => Result,
): Result {
  checkResult('withSwapCosts', measured?.points, ['rows', 'columns'], 'rows as toInput gives them');
  const { points, distance } = measured;
  const { rows, columns } = points;
  const measure = measureFor(points, points, distance);
  const stride = strideFor(rows);
  return withWorkspace('swap costs', (space) => {
    const run = (source: Partial<Source> & RowDistances) =>
      work(swapCosts(space, measured, k, { measure: 0, panels: 0, matrix: 0, isStored: false, ...source }));
    if (rows <= mostStoredRows(measure, columns)) {
      const matrix = squareDistances(space, points, distance);
      return run({ matrix, isStored: true, row: (i) => matrix.subarray(i * stride, i * stride + rows) });
    }
    return withDistances(points, distance, ({ row }) =>
      typeof measure === 'function'
        ? run({ row, matrix: space.f64(8 * stride) })
        : run({ row, measure, panels: pack(space, kernelRows(points, distance)) }),
    );
  });
}
