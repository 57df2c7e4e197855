import { type Points, type Random, type Study, sumOf, toPoints } from '@clusterlens/core';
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
export interface ReferenceBox {
  readonly lows: Float64Array;
  readonly widths: Float64Array;
  /** One row per column of the data, and one column per axis of the box. Absent if points stay on the box's axes. */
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

/** Whether turning the rows about the origin changes no fit: the algorithm goes by a distance that ignores it. */
function ignoresRotations({ algorithm: { distances }, distance }: Study<Points>): boolean {
  const { kernel } = distanceOf(distance);
  const goesByDistance = distances === 'any' || (distances?.length ?? 0) > 1;
  return goesByDistance && (kernel === 'euclidean' || kernel === 'squaredEuclidean' || kernel === 'cosine');
}

/** A place's coordinates on the axes, and then its distance from the space that they span. */
function onAxes(place: Float64Array, axes: Points): Float64Array {
  const along = multiplyTransposed({ data: place, rows: 1, columns: place.length }, axes).data;
  const squaredLength = (values: Float64Array) => sumOf(values.map((value) => value * value));
  return Float64Array.of(...along, Math.sqrt(Math.max(0, squaredLength(place) - squaredLength(along))));
}

/** The bounding box of the data, along its columns or its principal axes. */
export function referenceBox(study: Study<Points>, reference: 'pca' | 'uniform'): ReferenceBox {
  const { distance, weights } = study;
  const { points, center: mean } = centered(euclideanForm(study.points, distance), weights);
  const box = bounds(points, weights);
  const { kernel, scalable } = distanceOf(distance);
  const ignoresShifts = kernel && scalable;
  const center = Float64Array.from(mean, (value, j) =>
    ignoresShifts && box.widths[j] > 0 && Math.abs(value) > FAR * box.widths[j] ? 0 : value,
  );
  if (reference === 'uniform') return { ...box, center };
  const { axes, scores } = pca(points, { weights });
  // Rows that are fewer than the columns span only as many dimensions, and the references may stay in those.
  if (axes.length < points.columns && ignoresRotations(study))
    return { ...bounds(scores, weights), center: onAxes(center, toPoints(axes)) };
  return { ...bounds(scores, weights), rotation: transposed(toPoints(axes)), center };
}

/** `rows` points, uniform in the box. */
export function drawReference(
  { lows, widths, rotation, center }: ReferenceBox,
  rows: number,
  random: Random,
): Points {
  const columns = rotation ? lows.length : center.length;
  const drawn = { data: new Float64Array(rows * columns), rows, columns };
  for (let at = 0; at < drawn.data.length; at += columns) {
    for (let j = 0; j < lows.length; j++) drawn.data[at + j] = lows[j] + widths[j] * random.next();
  }
  const points = rotation ? multiplyTransposed(drawn, rotation) : drawn;
  for (let row = 0, at = 0; row < rows; row++) {
    for (let j = 0; j < center.length; j++) points.data[at++] += center[j];
  }
  return points;
}
