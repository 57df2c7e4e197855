import type { FloatRows } from '@clusterlens/core';
import { writeUnitRows } from '../distances/euclidean-form';
import { centersKernels } from '../generated/centers';
import { sketchedRowsKernels } from '../generated/sketched-rows';
import { sampleMedians, scaleFor } from '../matrix/centered';
import { expectWork, inParallel } from '../threads/in-parallel';
import type { Workspace } from '../wasm/workspace';
import { type AssignmentOptions, layOut } from './assignment-layout';

/** Copies the rows to where the kernels work on them, and makes the coarse copies that screen them. */
export function createAssignmentState(space: Workspace, points: FloatRows, options: AssignmentOptions) {
  const { data, rows, columns } = points;
  const { weights, angular, fixed } = options;
  expectWork(rows * columns * (options.k + 4));
  const { arrays, singles, isWide, pointer } = layOut(space, points, options);
  const { exact, pivot, own, coarseWeights } = arrays;
  if (angular && !singles) writeUnitRows(points, angular, exact);
  else (singles ?? exact).set(data);
  if (!angular) pivot.set(sampleMedians(fixed ?? points));

  const everyRow = { count: rows, grain: arrays.grain, work: 4 * rows * columns };
  inParallel(isWide ? sketchedRowsKernels().roundRows : centersKernels().shiftRows, everyRow, pointer);
  if (angular && own.includes(0)) {
    // Only a row without a direction has no length, and this refuses it.
    const row = own.indexOf(0);
    writeUnitRows(
      { data: data.subarray(row * columns, (row + 1) * columns), rows: 1, columns },
      angular,
      pivot,
      row,
    );
  }
  const heaviest = weights?.reduce((a, b) => Math.max(a, b)) ?? 1;
  let [longest, squares] = [0, 0];
  for (let i = 0; i < rows; i++) {
    const weight = weights ? weights[i] : 1;
    if (own[i] > longest) longest = own[i];
    squares += weight * own[i];
    coarseWeights[i] = weight / heaviest;
  }
  const reach = fixed?.data.reduce(
    (most, value, at) => Math.max(most, Math.abs(value - pivot[at % columns])),
    0,
  );
  const scale = scaleFor(Math.max(Math.sqrt(longest), reach ?? 0));
  inParallel(
    isWide ? sketchedRowsKernels().scaleRows : centersKernels().coarsenRows,
    everyRow,
    pointer,
    scale,
  );
  return { arrays, pointer, isWide, scale, squares, everyRow };
}

/** What the assignment kernels work on. */
export type AssignmentState = ReturnType<typeof createAssignmentState>;
