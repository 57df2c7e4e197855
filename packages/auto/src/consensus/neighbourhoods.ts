import { type Points, takeRows } from '@clusterlens/core';
import {
  findNeighbourGraph,
  fuzzyUnionGraph,
  type NeighbourGraph,
  type WeightedGraph,
} from '@clusterlens/core-linalg';
import { reciprocalRankGraph } from '@clusterlens/core-linalg/internal';
import { within } from '../fit';

const FEWEST_NEIGHBOURS = 4;

/** Rows in the space where the methods compare them, with the neighbours of each. */
export interface Neighbourhoods {
  readonly points: Points;
  /** Whether the rows have unit length, and only their directions count. */
  readonly isAngular: boolean;
  readonly nearest: NeighbourGraph;
}

/** Finds some neighbours of each row: by default a little over √rows, as many as a group of a typical size has. */
export const neighbourhoodsOf = (
  { points, isAngular }: Omit<Neighbourhoods, 'nearest'>,
  seed: number,
  neighbours = 1.4 * Math.sqrt(points.rows),
): Neighbourhoods => ({
  ...{ points, isAngular },
  nearest: findNeighbourGraph(points, {
    neighbours: Math.max(FEWEST_NEIGHBOURS, Math.floor(neighbours)),
    distance: 'euclidean',
    seed,
  }),
});

/** Some of the rows, with neighbourhoods that reach as far as before. */
export const subsetOf = (whole: Neighbourhoods, rows: Int32Array, seed: number): Neighbourhoods =>
  neighbourhoodsOf(
    { ...whole, points: takeRows(whole.points, rows) },
    seed,
    (whole.nearest.neighbours * rows.length) / whole.points.rows,
  );

/** The rows at unit length. One that has no direction stays at the origin. */
export function directionsOf({ data, rows, columns }: Points): Points {
  const units = new Float64Array(data.length);
  for (let first = 0; first < data.length; first += columns) {
    let squares = 0;
    for (let at = first; at < first + columns; at++) squares += data[at] * data[at];
    const length = Math.sqrt(squares) || 1;
    for (let at = first; at < first + columns; at++) units[at] = data[at] / length;
  }
  return { data: units, rows, columns };
}

/** The first `count` neighbours of each row. */
function firstNeighbours(graph: NeighbourGraph, count: number): NeighbourGraph {
  const { size } = graph;
  const neighbours = Math.min(count, graph.neighbours);
  const [rows, distances] = [new Int32Array(size * neighbours), new Float64Array(size * neighbours)];
  for (let row = 0, from = 0; row < size; row++, from += graph.neighbours) {
    rows.set(graph.rows.subarray(from, from + neighbours), row * neighbours);
    distances.set(graph.distances.subarray(from, from + neighbours), row * neighbours);
  }
  return { rows, distances, neighbours, size };
}

/** Computes something of the rows when it is first needed, and keeps it as long as them. */
function once<Value>(compute: (rows: Neighbourhoods) => Value): (rows: Neighbourhoods) => Value {
  const known = new WeakMap<Neighbourhoods, Value>();
  return (rows) => {
    const value = known.get(rows) ?? compute(rows);
    known.set(rows, value);
    return value;
  };
}

/** The graph of all the neighbours found, which follows the broad layout. */
export const broadGraph = once(({ nearest }) => reciprocalRankGraph(nearest));

/** The graph of the few nearest, which follows thin and curved groups. */
export const localGraph = once(({ nearest }) =>
  fuzzyUnionGraph(firstNeighbours(nearest, within(FEWEST_NEIGHBOURS, nearest.neighbours / 4, 15))),
);

function neighbourMeans(
  { data, rows, columns }: Points,
  { starts, indices, weights }: WeightedGraph,
): Points {
  const means = new Float64Array(data.length);
  for (let row = 0; row < rows; row++) {
    const first = row * columns;
    let total = 0;
    for (let edge = starts[row]; edge < starts[row + 1]; edge++) {
      const [weight, other] = [weights[edge], indices[edge] * columns];
      total += weight;
      for (let j = 0; j < columns; j++) means[first + j] += weight * data[other + j];
    }
    for (let j = 0; j < columns; j++) means[first + j] /= total;
  }
  return { data: means, rows, columns };
}

/** Each row moved twice to the mean of its neighbours, which averages out what they do not share. */
export const smoothed = once((rows) => {
  const graph = broadGraph(rows);
  const means = neighbourMeans(neighbourMeans(rows.points, graph), graph);
  return rows.isAngular ? directionsOf(means) : means;
});
