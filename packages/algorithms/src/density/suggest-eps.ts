import type { Distance, Input } from '@clusterlens/core';
import { coreDistances, quantileOfSorted, spanningTree } from '@clusterlens/core-linalg';

/** Distances that differ only by rounding must fall on the same side of eps. */
const MARGIN = 1 + 1e-9;

/** The curve is cut off at this many times its upper decile, or one far outlier would flatten all the rest. */
const CEILING = 3;

const MOST_WIDENING = 2;

/** The value of a rising curve that lies farthest below its chord. */
function kneeOf(sorted: Float64Array): number {
  const ceiling = CEILING * quantileOfSorted(sorted, 0.9);
  const curve = sorted.subarray(0, sorted.findLastIndex((value) => value <= ceiling) + 1);
  const last = curve.length - 1;
  const slope = (curve[last] - curve[0]) / Math.max(last, 1);
  let knee = last;
  for (let at = last - 1; at >= last / 2; at--) {
    if (curve[at] * MARGIN - slope * at < curve[knee] - slope * knee) knee = at;
  }
  return curve[knee];
}

/**
 * The knee of the sorted core distances (Ester et al. 1996), widened to hold about twice the rows.
 * At the knee itself, the fringe of a cluster breaks into small clusters of its own.
 */
export function suggestEps(points: Input, minPoints: number, distance: Distance): number {
  const curveFor = (others: number) =>
    coreDistances(points, Math.min(others + 1, points.rows), distance).sort();
  const others = Math.max(minPoints - 1, 2);
  const curve = curveFor(others);
  const knee = kneeOf(curve);
  // Most rows are crowded by their own copies, so any radius that keeps different rows apart will do.
  if (knee === 0) return (spanningTree(points, distance).lengths.find((length) => length > 0) ?? 2) / 2;
  // How far a radius must grow depends on the dimensions that the rows really fill, so it is measured.
  const halfRadius = quantileOfSorted(curveFor(Math.floor(others / 2)), 0.5);
  const widening = halfRadius > 0 ? Math.min(quantileOfSorted(curve, 0.5) / halfRadius, MOST_WIDENING) : 1;
  return knee * widening * MARGIN;
}
