import { type Distance, type Input, InputError, isSparse, type PairMeasure } from '@clusterlens/core';
import { euclideanSearch } from '../distances/euclidean-search';
import { rowReader } from '../distances/matrix-measure';
import { measureFor } from '../distances/measure';
import { nearestNeighboursKernels } from '../generated/nearest-neighbours';
import { sparseNeighbours } from '../sparse/neighbours';
import { inParallel } from '../threads/in-parallel';
import { requireMemory, withWorkspace } from '../wasm/workspace';
import { KdTree } from './kd-tree';
import type { Neighbours } from './neighbour-lists';

const WHO = 'nearestNeighbours';

/** Find `count` neighbours, and keep the farthest `kept` of them. */
interface Wanted {
  readonly count: number;
  readonly kept: number;
  readonly queries?: Input;
}

/** Where no kernel can measure. Among the points themselves it meets each pair once, in the order of a condensed matrix. */
function scanPairs(points: Input, measure: PairMeasure, { count, kept, queries }: Wanted): Neighbours {
  const asking = (queries ?? points).rows;
  const rows = new Int32Array(asking * count);
  const distances = new Float64Array(rows.length).fill(Infinity);
  const worst = new Float64Array(asking).fill(Infinity);
  const insert = (query: number, row: number, distance: number) => {
    const first = query * count;
    let at = first + count - 1;
    for (; at > first && distances[at - 1] > distance; at--) {
      distances[at] = distances[at - 1];
      rows[at] = rows[at - 1];
    }
    distances[at] = distance;
    rows[at] = row;
    worst[query] = distances[first + count - 1];
  };
  const read = rowReader(measure);
  const row = new Float64Array(points.rows);
  for (let i = 0; i < asking; i++) {
    const first = queries ? 0 : i + 1;
    read(i, first, row.subarray(first));
    for (let j = first; j < row.length; j++) {
      const distance = row[j];
      if (distance < worst[i]) insert(i, j, distance);
      if (!queries && distance < worst[j]) insert(j, i, distance);
    }
  }
  const isKept = (_: number, at: number) => at % count >= count - kept;
  return { rows: rows.filter(isKept), distances: distances.filter(isKept) };
}

/** The arguments that follow the chunk in a call of `findNearest`, and where it leaves its results. */
function prepareSearch(tree: KdTree, asking: KdTree, count: number, kept: number) {
  const rows = tree.space.reserve(Int32Array, asking.rows * kept);
  const distances = tree.space.reserve(Float64Array, rows.length);
  // Only a full list needs its ties settled by row, which costs time among many copies.
  const leastRows =
    kept === count
      ? tree.leastPerNode(tree.space.copy(Float64Array, tree.order))
      : tree.space.reserve(Float64Array, tree.nodes).fill(Infinity);
  const args = [
    tree.address,
    asking.address,
    count,
    kept,
    leastRows.byteOffset,
    rows.byteOffset,
    distances.byteOffset,
    tree.scratch(32 + 16 * count),
  ] as const;
  return { args, rows, distances };
}

/** The share of the rows that a search for a few neighbours has to measure, judged from some searches. */
export function searchedShare(tree: KdTree): number {
  const { args } = prepareSearch(tree, tree, Math.min(4, tree.rows - 1), 0);
  const tries = Math.min(16, Math.ceil(tree.packets / 64));
  let meetings = 0;
  for (let attempt = 0.5; attempt < tries; attempt++) {
    const packet = Math.floor((attempt * tree.packets) / tries);
    meetings += nearestNeighboursKernels().findNearest(packet, packet + 1, 0, ...args);
  }
  return meetings / tries / tree.rows;
}

function search(points: Input, distance: Distance, wanted: Wanted): Neighbours {
  const { count, kept, queries } = wanted;
  const most = points.rows - (queries ? 0 : 1);
  if (!(Number.isInteger(count) && count >= 1 && count <= most)) {
    throw new InputError(`${WHO}: count is ${count}. Choose a whole number from 1 to ${most}.`);
  }
  if (queries && queries.columns !== points.columns) {
    throw new InputError(
      `${WHO}: the queries have ${queries.columns} columns, but the points have ${points.columns}. Pass the same ones.`,
    );
  }
  const form = euclideanSearch(points, distance);
  if (form) {
    const found = search(form.rows(points), 'euclidean', {
      count,
      kept,
      queries: queries && form.rows(queries),
    });
    return { ...found, distances: found.distances.map(form.distance) };
  }
  const measure = measureFor(queries ?? points, points, distance);
  const held = typeof measure === 'function' ? count : kept;
  requireMemory(WHO, 12 * held * (queries ?? points).rows, 'Ask for fewer neighbours.');
  if (isSparse(points) && kept === count) return sparseNeighbours(points, count, distance, queries);
  if (typeof measure === 'function') return scanPairs(points, measure, wanted);
  return withWorkspace(WHO, (space) => {
    const tree = new KdTree(space, points, distance, measure);
    const asking = queries ? new KdTree(space, queries, distance, measure) : tree;
    const { args, rows, distances } = prepareSearch(tree, asking, count, kept);
    inParallel(nearestNeighboursKernels().findNearest, tree.searches(asking, 4 * count), ...args);
    return { rows: rows.slice(), distances: distances.slice() };
  });
}

/** The `count` nearest other rows of each row, or the nearest rows of each of `queries`. Ties: lower row first. */
export function nearestNeighbours(
  points: Input,
  count: number,
  distance: Distance,
  { queries }: { queries?: Input } = {},
): Neighbours {
  return search(points, distance, { count, kept: count, queries });
}

/** For each row, the least radius that holds `count` rows, itself included. */
export function coreDistances(points: Input, count: number, distance: Distance): Float64Array {
  return count === 1
    ? new Float64Array(points.rows)
    : search(points, distance, { count: count - 1, kept: 1 }).distances;
}
