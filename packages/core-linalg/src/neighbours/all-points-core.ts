import type { Distance, Input } from '@clusterlens/core';
import { kernelRows } from '../distances/euclidean-form';
import { measureFor } from '../distances/measure';
import { pack, STRIP_SCRATCH } from '../distances/panels';
import { inversePowersKernels } from '../generated/inverse-powers';
import { inParallel } from '../threads/in-parallel';
import { threadCount } from '../threads/settings';
import { withWorkspace } from '../wasm/workspace';

/**
 * For each row, (mean of distance^−d over the other rows)^(−1/d) in d columns (Moulavi et al. 2014, definition 1).
 * A copy of the row adds nothing to the sum, and a row with nothing but copies gets 0.
 */
export function allPointsCoreDistances(points: Input, distance: Distance): Float64Array {
  const { rows, columns } = points;
  const measure = measureFor(points, points, distance);
  const { addInversePowers, sumInversePowers } = inversePowersKernels();
  return withWorkspace('allPointsCoreDistances', (space) => {
    const leasts = space.f64(rows).fill(Infinity);
    const sums = space.f64(rows);
    if (typeof measure === 'function') {
      const distances = space.f64(rows);
      for (let i = 0; i < rows; i++) {
        for (let j = 0; j < rows; j++) distances[j] = measure(i, j);
        addInversePowers(distances.byteOffset, rows, columns, leasts.byteOffset, sums.byteOffset, i);
      }
    } else {
      const panels = pack(space, kernelRows(points, distance)).byteOffset;
      const scratch = space.reserve(Float64Array, threadCount() * STRIP_SCRATCH).byteOffset;
      const split = { count: rows, grain: 8, work: rows * rows * (columns + 16) };
      inParallel(
        sumInversePowers,
        split,
        measure,
        columns,
        panels,
        rows,
        leasts.byteOffset,
        sums.byteOffset,
        scratch,
      );
    }
    return sums.map((sum, row) => sum && leasts[row] * ((rows - 1) / sum) ** (1 / columns));
  });
}
