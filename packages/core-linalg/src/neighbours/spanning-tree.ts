import { type Distance, type Input, InputError } from '@clusterlens/core';
import { euclideanSearch } from '../distances/euclidean-search';
import { measureFor } from '../distances/measure';
import { withWorkspace } from '../wasm/workspace';
import { boruvka } from './boruvka';
import type { SpanningTree } from './edges';
import { KdTree } from './kd-tree';
import { searchedShare } from './nearest-neighbours';
import { primSpanningTree } from './prim';

/** Prim's algorithm is as quick as building a k-d tree up to here. */
const FEW_ROWS = 256;

/**
 * Whether Borůvka's rounds should cost less than Prim's one pass, by the share of the rows that a search meets.
 * Sketches make a meeting cheaper as columns are added, and core distances end most searches early.
 */
function favoursBoruvka(tree: KdTree, hasCores: boolean): boolean {
  if (!tree.isSketched) return searchedShare(tree) < 0.12;
  return hasCores || searchedShare(tree) < tree.columns / 32;
}

/**
 * A minimum spanning tree, in O(n) memory. With `coreDistances`, no edge is shorter than the core distance of either
 * end. A few trial searches choose the algorithm, since rows of many columns may still lie along few directions.
 */
export function spanningTree(
  points: Input,
  distance: Distance,
  { coreDistances = new Float64Array(points.rows) }: { coreDistances?: Float64Array } = {},
): SpanningTree {
  if (coreDistances.length !== points.rows || !coreDistances.every((core) => core >= 0 && core < Infinity)) {
    throw new InputError(
      `spanningTree: coreDistances must be ${points.rows} finite numbers from 0, one per row.`,
    );
  }
  const form = euclideanSearch(points, distance);
  if (form) {
    const tree = spanningTree(form.rows(points), 'euclidean', {
      coreDistances: coreDistances.map(form.length),
    });
    return { ...tree, lengths: tree.lengths.map(form.distance) };
  }
  const measure = measureFor(points, points, distance);
  const byBoxes =
    typeof measure === 'number' &&
    points.rows > FEW_ROWS &&
    withWorkspace('spanningTree', (space) => {
      const tree = new KdTree(space, points, distance, measure);
      return favoursBoruvka(tree, coreDistances.some(Boolean)) && boruvka(tree, coreDistances);
    });
  return byBoxes || primSpanningTree(points, distance, coreDistances);
}
