import type { Distance, Input } from '@clusterlens/core';
import { checkResult } from '@clusterlens/core/internal';
import { euclideanSearch } from '../distances/euclidean-search';
import { measureFor } from '../distances/measure';
import { withWorkspace } from '../wasm/workspace';
import { KdTree } from './kd-tree';
import { pairNeighbourhoods } from './pair-neighbourhoods';
import type { Neighbourhoods } from './radius-queries';
import { treeNeighbourhoods } from './tree-neighbourhoods';

/** Lends `work` the neighbourhoods of the points. */
export function withNeighbourhoods<Result>(
  points: Input,
  distance: Distance,
  radius: number,
  work: (neighbourhoods: Neighbourhoods) => Result,
): Result {
  checkResult('withNeighbourhoods', points, ['rows', 'columns'], 'rows as toInput gives them');
  const form = euclideanSearch(points, distance);
  if (form) {
    return withNeighbourhoods(form.rows(points), 'euclidean', form.length(radius), (near) =>
      work({
        ...near,
        lowestLabels: (labels, queries) => near.lowestLabels(labels, queries && form.rows(queries)),
      }),
    );
  }
  const measure = measureFor(points, points, distance);
  if (typeof measure === 'function') return work(pairNeighbourhoods(points, distance, radius));
  return withWorkspace('neighbourhoods', (space) =>
    work(treeNeighbourhoods(new KdTree(space, points, distance, measure), distance, radius)),
  );
}
