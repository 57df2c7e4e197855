import { type Points, takeRows } from '@clusterlens/core';
import { columnOf, nearestNeighbours, quantileOfSorted } from '@clusterlens/core-linalg';

/** The bulk of the data is this share of its rows, around their medians. */
const BULK = 0.9;
/** An outlier is this many of the bulk's radii from its middle, and from all other rows but one. */
const FAR = 3;

/** Draws lone, wild rows in to the edge of the rest. They make no cluster, yet would set the scale of every model. */
export function withOutliersClipped(points: Points): Points {
  const { data, rows, columns } = points;
  const middle = Array.from({ length: columns }, (_, j) => quantileOfSorted(columnOf(points, j).sort(), 0.5));
  const radii = new Float64Array(rows).map((_, row) =>
    Math.sqrt(middle.reduce((sum, median, j) => sum + (data[row * columns + j] - median) ** 2, 0)),
  );
  const edge = quantileOfSorted(radii.slice().sort(), BULK);
  const far = [...radii.keys()].filter((row) => radii[row] > FAR * edge);
  if (far.length === 0 || edge === 0) return points;
  // A row is its own nearest, so the third is the second of the others.
  const { distances } = nearestNeighbours(points, 3, 'euclidean', { queries: takeRows(points, far) });
  const drawn = data.slice();
  for (const row of far.filter((_, at) => distances[3 * at + 2] > FAR * edge)) {
    for (const [j, median] of middle.entries())
      drawn[row * columns + j] = median + ((data[row * columns + j] - median) * edge) / radii[row];
  }
  return { data: drawn, rows, columns };
}
