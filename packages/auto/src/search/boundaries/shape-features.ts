// The outlines of a boundary's two sides, apart and together.
import { type Points, takeRows } from '@clusterlens/core';
import { pca } from '@clusterlens/core-linalg';
import { meanAt, meanOf } from '../summaries';
import { type ClusterPair, gapOf } from './boundary';
import type { ConnectivityGraph } from './connectivity';

const MOST_AXES = 3;
/** No axis counts as narrower than this share of the variance of both sides. */
const NARROWEST = 1e-4;

/** The least and the mean squared distance of some rows from their centre. */
function radiiOf({ data, columns }: Points, rows: readonly number[]) {
  const center = Array<number>(columns).fill(0);
  for (const row of rows) for (let j = 0; j < columns; j++) center[j] += data[row * columns + j];
  let [least, sum] = [Infinity, 0];
  for (const row of rows) {
    let square = 0;
    for (let j = 0; j < columns; j++) square += (data[row * columns + j] - center[j] / rows.length) ** 2;
    least = Math.min(least, square);
    sum += square;
  }
  return { least, mean: sum / rows.length };
}

/** How far the rows' centre lies from the nearest of them, as a share of their radius: 0 for a heap, near 1 for a ring. */
export function bendOf({ points, spacings }: ConnectivityGraph, rows: readonly number[]): number {
  const { least, mean } = radiiOf(points, rows);
  return Math.max(0, Math.sqrt(least) - meanAt(spacings, rows) / 2) / Math.sqrt(mean || 1);
}

/** The logarithms of the volume that the rows fill, and of their longest axis over their second. */
function outlineOf(variances: number[], axes: number, floor: number) {
  const logs = Array.from({ length: axes }, (_, j) => Math.log((variances[j] ?? 0) + floor) / 2);
  return { volume: axes * meanOf(logs), length: logs[0], elongation: logs[0] - (logs[1] ?? logs[0]) };
}

/** Whether each side is a heap, a bar or a bend, and whether two ellipsoids hold them better than one. */
export function shapeFeatures({ graph, sides, crossings }: ClusterPair) {
  const rows = sides[0].concat(sides[1]);
  const { scores, variances } = pca(takeRows(graph.points, rows), { components: MOST_AXES });
  const floor = NARROWEST * variances[0] || 1;
  const both = outlineOf(variances, scores.columns, floor);
  const { data, columns } = scores;
  const [small, large] = [
    data.subarray(0, sides[0].length * columns),
    data.subarray(sides[0].length * columns),
  ].map((side) =>
    outlineOf(pca({ data: side, rows: side.length / columns, columns }).variances, columns, floor),
  );
  // The room that a side's rows take up, beside the ellipsoid around them. A branching shape leaves most of it empty.
  const fillOf = (side: number[], { volume }: typeof both) =>
    Math.asinh(Math.log(side.length) + columns * meanAt(graph.sparseness, side) - volume - 4);
  const share = sides[0].length / rows.length;
  const entropy = -share * Math.log(share) - (1 - share) * Math.log(1 - share);
  const seam = crossings.map(({ from }) => from).concat(crossings.map(({ to }) => to));
  const seamLength = Math.log(radiiOf(graph.points, seam).mean + floor) / 2;
  return {
    bothBend: bendOf(graph, rows),
    smallElongation: small.elongation,
    bothElongation: both.elongation,
    smallFill: fillOf(sides[0], small),
    largeFill: fillOf(sides[1], large),
    isolation: Math.asinh(gapOf(crossings) / Math.exp(Math.max(small.length, large.length))),
    lengthRatio: Math.asinh(small.length - large.length),
    smallSeam: Math.asinh(seamLength - small.length),
    twoEllipsoidGain: Math.asinh(
      2 * (both.volume - share * small.volume - (1 - share) * large.volume - entropy),
    ),
  };
}
