import type { Distance, Input } from '@clusterlens/core';
import { distancesKernels } from '../generated/distances';
import { inParallel } from '../threads/in-parallel';
import { padded, type Workspace } from '../wasm/workspace';
import { kernelRows } from './euclidean-form';
import { rowReader } from './matrix-measure';
import { measureFor } from './measure';
import { pack } from './panels';

/** Values per row of a square matrix: an odd number of cache lines, so that a column does not crowd one set of the cache. */
export const strideFor = (rows: number): number => padded(rows, 8) | 8;

/** The whole matrix of distances, in a workspace. Each pair is measured once. */
export function squareDistances(space: Workspace, points: Input, distance: Distance): Float64Array {
  const { rows, columns } = points;
  const measure = measureFor(points, points, distance);
  const stride = strideFor(rows);
  const matrix = space.reserve(Float64Array, rows * stride);
  const { upperTriangle, mirror } = distancesKernels();
  const split = (workPerPair: number) => ({ count: rows, grain: 64, work: (rows * rows * workPerPair) / 2 });
  if (typeof measure === 'function') {
    const read = rowReader(measure);
    for (let i = 0; i < rows; i++) read(i, i, matrix.subarray(i * stride + i, i * stride + rows));
  } else {
    const panels = pack(space, kernelRows(points, distance)).byteOffset;
    inParallel(upperTriangle, split(columns + 8), measure, columns, panels, rows, matrix.byteOffset, stride);
  }
  inParallel(mirror, split(8), rows, matrix.byteOffset, stride);
  return matrix;
}
