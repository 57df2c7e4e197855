import { type Points, type Random, rowOf } from '@clusterlens/core';
import { connectedComponents, splitGraph } from '../graph/components';
import type { WeightedGraph } from '../graph/graphs';
import { degreesOf, graphSpectrum } from '../graph/spectrum';
import { pca } from '../matrix/pca';
import { nearestNeighbours } from '../neighbours/nearest-neighbours';

/** The distances from each of some rows to each of some others, one row for each of `from`. */
export type Measure = (from: number[], to: number[]) => Points;

/** A connected graph starts this wide, as in McInnes et al. (2018). */
const WIDTH = 10;
/** Components start this many widths apart at most. One that is squeezed between two others tears in two. */
const ROOM = 2.5;
/** The first epochs shake every node by more than a rough eigenvector is off. */
const ROUGH = { tolerance: 0.05, mostProducts: 400 };
/** Components are placed by their distances to at most this many of them (Brandes & Pich 2006). */
const PIVOTS = 100;
/** Noise, as a share of the width, parts nodes that the eigenvectors do not tell apart. */
const JITTER = 1e-4;

/** Columns `first` onwards, each stretched to run from −1/2 to 1/2. Where columns run out, they are 0. */
function stretched({ data: source, rows, columns }: Points, first: number, dimensions: number) {
  const data = new Float64Array(rows * dimensions);
  const ranges = new Float64Array(dimensions);
  for (let axis = 0; axis < Math.min(dimensions, columns - first); axis++) {
    const values = new Float64Array(rows).map((_, i) => source[i * columns + first + axis]);
    const [low, high] = [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
    ranges[axis] = high - low;
    for (let i = 0; i < rows; i++)
      data[i * dimensions + axis] = (values[i] - (low + high) / 2) / (high - low || 1);
  }
  return { data, ranges };
}

function eigenmap(graph: WeightedGraph, dimensions: number, random: Random): Float64Array {
  if (graph.size === 1) return new Float64Array(dimensions);
  const count = Math.min(dimensions + 1, graph.size);
  return stretched(graphSpectrum(graph, { count, ...ROUGH }, random).vectors, 1, dimensions).data;
}

/** Places that keep the distances between one row of each component, roughly. */
function pivotScaling(hubs: number[], dimensions: number, measure: Measure, random: Random): Float64Array {
  const pivots = Array.from(random.sample(hubs.length, PIVOTS), (at) => hubs[at]);
  const distances = measure(hubs, pivots);
  const largest = distances.data.reduce((a, b) => Math.max(a, b)) || 1;
  const squares = { ...distances, data: distances.data.map((distance) => (distance / largest) ** 2) };
  for (let row = 0; row < squares.rows; row++) {
    const values = rowOf(squares, row);
    const mean = values.reduce((a, b) => a + b) / values.length;
    for (let j = 0; j < values.length; j++) values[j] -= mean;
  }
  const { data, ranges } = stretched(pca(squares, { components: dimensions }).scores, 0, dimensions);
  // These scores grow as the square of an axis's length.
  return data.map((value, at) => value * Math.sqrt(ranges[at % dimensions] / (ranges[0] || 1)));
}

function bestLinked(graph: WeightedGraph): number {
  return degreesOf(graph).reduce((best, degree, node, degrees) => (degree > degrees[best] ? node : best), 0);
}

/**
 * Where the descent starts: a Laplacian eigenmap of each component, around a centre of its own.
 * With a `measure` the centres follow the distances between the components, and without one they are random.
 */
export function startOf(graph: WeightedGraph, dimensions: number, random: Random, measure?: Measure): Points {
  const parts = splitGraph(graph, connectedComponents(graph));
  const isSplit = parts.length > 1;
  const hubs = parts.map((part) => part.nodes[bestLinked(part.graph)]);
  const places =
    isSplit && measure
      ? pivotScaling(hubs, dimensions, measure, random)
      : new Float64Array(parts.length * dimensions).map(() => (isSplit ? random.next() - 0.5 : 0));
  const centers = { data: places, rows: parts.length, columns: dimensions };
  const gaps = isSplit ? nearestNeighbours(centers, 1, 'chebyshev').distances : [1];
  const data = new Float64Array(graph.size * dimensions);
  for (const [at, { nodes, graph: part }] of parts.entries()) {
    const own = eigenmap(part, dimensions, random);
    // A component that holds most rows needs room to unfold, however near a small one is.
    const width = Math.max(gaps[at], nodes.length / graph.size);
    for (let i = 0; i < nodes.length; i++) {
      for (let axis = 0; axis < dimensions; axis++) {
        const place = ROOM * places[at * dimensions + axis] + width * own[i * dimensions + axis];
        data[nodes[i] * dimensions + axis] = WIDTH * (place + JITTER * random.next());
      }
    }
  }
  return { data, rows: graph.size, columns: dimensions };
}
