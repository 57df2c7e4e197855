// The public forms of routines that this package calls on rows it has already checked. They take any data, as every
// entry point does, and check how their arguments fit together. Rows that a plugin was given pass at no cost.
import {
  checkLabelCount,
  checkOptions,
  type Data,
  type Distance,
  describeValue,
  InputError,
  type Points,
  toWeights,
  UNASSIGNED,
} from '@clusterlens/core';
import { asFloatRows, asInput, asPoints } from '@clusterlens/core/internal';
import * as forms from './distances/euclidean-form';
import * as nearest from './distances/nearest-rows';
import * as summaries from './matrix/centered';
import * as products from './matrix/products';
import * as scaling from './matrix/scaling';
import * as allPoints from './neighbours/all-points-core';
import * as neighbours from './neighbours/nearest-neighbours';
import type { Neighbours } from './neighbours/neighbour-lists';
import * as prim from './neighbours/prim';
import * as trees from './neighbours/spanning-tree';

function checkWhole(who: string, name: string, value: number, min: number, max: number): void {
  checkOptions(
    who,
    { [name]: { type: 'integer', min, max, description: name } },
    { [name]: value ?? Number.NaN },
  );
}

/** The points less their mean. Shifting the input changes no bit of it, if the shifted values are exact. */
export function centered(data: Data, weights?: ArrayLike<number>): { points: Points; center: number[] } {
  const points = asPoints(data, 'centered');
  return summaries.centered(points, toWeights(weights, points.rows, 'centered'));
}

/** The weighted mean of each of `k` clusters, numbered from 0. Noise and unassigned rows are left out; an empty cluster's is NaN. */
export function centroids(
  data: Data,
  labels: ArrayLike<number>,
  k?: number,
  weights?: ArrayLike<number>,
): Points {
  const points = asPoints(data, 'centroids');
  checkLabelCount(labels, 'centroids', points.rows);
  let highest = 0;
  for (let row = 0; row < points.rows; row++) {
    const label = labels[row];
    if (!(Number.isInteger(label) && label >= UNASSIGNED && label < (k ?? points.rows))) {
      throw new InputError(
        `centroids: row ${row + 1} has the label ${describeValue(label)}. Number the clusters from 0 to k − 1, as encodeLabels does.`,
      );
    }
    highest = Math.max(highest, label);
  }
  const numbered = labels instanceof Int32Array ? labels : Int32Array.from(labels);
  return summaries.centroids(
    points,
    numbered,
    k ?? highest + 1,
    toWeights(weights, points.rows, 'centroids'),
  );
}

/** A cheap origin among the rows: each column's median in a few of them. */
export const sampleMedians = (data: Data): Float64Array =>
  summaries.sampleMedians(asFloatRows(data, 'sampleMedians'));

/** A copy of one column. */
export function columnOf(data: Data, column: number): Float64Array {
  const points = asPoints(data, 'columnOf');
  checkWhole('columnOf', 'column', column, 0, points.columns - 1);
  return scaling.columnOf(points, column);
}

/** Rows become columns. */
export const transposed = (data: Data): Points => products.transposed(asFloatRows(data, 'transposed'));

/** A·Bᵀ: the dot product of every row of `a` with every row of `b`. With `offsets`, `a` is centred first. */
export function multiplyTransposed(a: Data, b: Data, offsets?: Float64Array): Points {
  const [left, right] = [asFloatRows(a, 'multiplyTransposed'), asPoints(b, 'multiplyTransposed')];
  if (left.columns !== right.columns) {
    throw new InputError(
      `multiplyTransposed: one matrix has ${left.columns} columns, the other ${right.columns}. Pass rows of the same length.`,
    );
  }
  return products.multiplyTransposed(left, right, offsets);
}

/** XᵀX: the scatter matrix, if the points are centred. It is symmetric to the last bit. */
export const crossProduct = (data: Data): Points => products.crossProduct(asFloatRows(data, 'crossProduct'));

/** Under cosine and correlation, unit rows whose squared Euclidean distance is twice that distance. Else the rows. */
export const euclideanForm = (data: Data, distance: Distance): Points =>
  forms.euclideanForm(asPoints(data, 'euclideanForm'), distance);

/** The nearest of `references` to each of `queries`. Ties go to the lower row. */
export const nearestRows = (
  queries: Data,
  references: Data,
  distance: Distance = 'euclidean',
): nearest.NearestRows =>
  nearest.nearestRows(asInput(queries, 'nearestRows'), asInput(references, 'nearestRows'), distance);

/** The `count` nearest other rows of each row, or the nearest rows of each of `queries`. Ties: lower row first. */
export function nearestNeighbours(
  data: Data,
  count: number,
  distance: Distance = 'euclidean',
  { queries }: { queries?: Data } = {},
): Neighbours {
  const who = 'nearestNeighbours';
  return neighbours.nearestNeighbours(asInput(data, who), count, distance, {
    queries: queries && asInput(queries, who),
  });
}

/** For each row, the least radius that holds `count` rows, itself included. */
export function coreDistances(data: Data, count: number, distance: Distance = 'euclidean'): Float64Array {
  const points = asInput(data, 'coreDistances');
  checkWhole('coreDistances', 'count', count, 1, points.rows);
  return neighbours.coreDistances(points, count, distance);
}

/** How sparse the data is around each row, judged from all the others (Moulavi et al. 2014). */
export const allPointsCoreDistances = (data: Data, distance: Distance = 'euclidean'): Float64Array =>
  allPoints.allPointsCoreDistances(asInput(data, 'allPointsCoreDistances'), distance);

/** The minimum spanning tree. With `coreDistances`, no edge is shorter than that of either end. */
export const spanningTree = (
  data: Data,
  distance: Distance = 'euclidean',
  options?: { coreDistances?: Float64Array },
) => trees.spanningTree(asInput(data, 'spanningTree'), distance, options);

/** {@link spanningTree} as Prim's algorithm grows it from the first row, for a caller that minds how ties are settled. */
export function primSpanningTree(data: Data, distance: Distance, coreDistances: Float64Array) {
  const points = asInput(data, 'primSpanningTree');
  if (coreDistances?.length !== points.rows)
    throw new InputError(`primSpanningTree: coreDistances must be ${points.rows} numbers, one per row.`);
  return prim.primSpanningTree(points, distance, coreDistances);
}
