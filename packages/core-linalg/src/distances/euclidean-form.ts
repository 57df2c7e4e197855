import {
  cellsOf,
  type Distance,
  type FloatRows,
  type Input,
  InputError,
  type Points,
} from '@clusterlens/core';
import { byKernelName } from '@clusterlens/core/internal';

/** Whether the distance depends only on the directions of the rows. */
export const isAngular = (distance: Distance): distance is 'cosine' | 'correlation' =>
  byKernelName(distance) === 'cosine' || byKernelName(distance) === 'correlation';

/** Writes the rows, centred under correlation, at unit length. Errors count rows from `firstRow`. */
export function writeUnitRows(
  { data, columns }: FloatRows,
  angular: 'cosine' | 'correlation',
  out: Float64Array,
  firstRow = 0,
): void {
  const distance = byKernelName(angular);
  for (let at = 0; at < data.length; at += columns) {
    const origin = distance === 'correlation' ? data[at] : 0;
    let mean = 0;
    if (distance === 'correlation')
      for (let j = 0; j < columns; j++) mean += (data[at + j] - origin) / columns;
    let squares = 0;
    for (let j = 0; j < columns; j++) {
      const value = data[at + j] - origin - mean;
      squares += value * value;
    }
    if (squares === 0) {
      const fault = distance === 'cosine' ? 'all zeros' : 'constant';
      throw new InputError(
        `${distance} distance: row ${firstRow + at / columns + 1} is ${fault}, so it has no direction. Drop it, or use another distance.`,
      );
    }
    const inverse = 1 / Math.sqrt(squares);
    for (let j = 0; j < columns; j++) out[at + j] = (data[at + j] - origin - mean) * inverse;
  }
}

/**
 * Under cosine and correlation, unit rows whose squared Euclidean distance is twice that distance.
 * Under any other distance, the points themselves.
 */
export function euclideanForm(points: Points, distance: Distance): Points {
  if (!isAngular(distance)) return points;
  const data = new Float64Array(points.data.length);
  writeUnitRows(points, distance, data);
  return { data, rows: points.rows, columns: points.columns };
}

/** The numbers that a kernel measures: a dissimilarity's codes, or the {@link euclideanForm} of coordinates. */
export const kernelRows = (input: Input, distance: Distance): Points =>
  euclideanForm(cellsOf(input), distance);
