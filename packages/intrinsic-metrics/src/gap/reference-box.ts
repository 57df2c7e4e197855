import { type Measured, type Points, type Random, toPoints } from '@clusterlens/core';
import {
  centered,
  distanceOf,
  euclideanForm,
  multiplyTransposed,
  pca,
  transposed,
} from '@clusterlens/core-linalg';

/** A column this many times its range from 0 would lose digits if reference points were moved back there. */
const FAR = 1e4;

/** The box that reference data is drawn from. */
interface ReferenceBox {
  readonly lows: Float64Array;
  readonly widths: Float64Array;
  /** One row per column of the data, and one column per axis of the box. Absent if those are the same. */
  readonly rotation?: Points;
  readonly center: Float64Array;
}

function bounds({ data, columns }: Points, weights: Float64Array | undefined) {
  const lows = new Float64Array(columns).fill(Infinity);
  const highs = new Float64Array(columns).fill(-Infinity);
  for (let row = 0; row * columns < data.length; row++) {
    if (weights?.[row] === 0) continue;
    for (let j = 0; j < columns; j++) {
      lows[j] = Math.min(lows[j], data[row * columns + j]);
      highs[j] = Math.max(highs[j], data[row * columns + j]);
    }
  }
  return { lows, widths: highs.map((high, j) => high - lows[j]) };
}

/** The bounding box of the data, along its columns or its principal axes. */
export function referenceBox(measured: Measured, reference: 'pca' | 'uniform'): ReferenceBox {
  const { distance, weights } = measured;
  const { points, center: mean } = centered(euclideanForm(measured.points, distance), weights);
  const box = bounds(points, weights);
  const { kernel, scalable } = distanceOf(distance);
  const ignoresShifts = kernel && scalable;
  const center = Float64Array.from(mean, (value, j) =>
    ignoresShifts && box.widths[j] > 0 && Math.abs(value) > FAR * box.widths[j] ? 0 : value,
  );
  if (reference === 'uniform') return { ...box, center };
  const { axes, scores } = pca(points, { weights });
  return { ...bounds(scores, weights), rotation: transposed(toPoints(axes)), center };
}

/** `rows` points, uniform in the box. */
export function drawReference(
  { lows, widths, rotation, center }: ReferenceBox,
  rows: number,
  random: Random,
): Points {
  const drawn = { data: new Float64Array(rows * lows.length), rows, columns: lows.length };
  for (let row = 0, at = 0; row < rows; row++) {
    for (let j = 0; j < lows.length; j++) drawn.data[at++] = lows[j] + widths[j] * random.next();
  }
  const points = rotation ? multiplyTransposed(drawn, rotation) : drawn;
  for (let row = 0, at = 0; row < rows; row++) {
    for (let j = 0; j < center.length; j++) points.data[at++] += center[j];
  }
  return points;
}
