import {
  checkOptions,
  type Data,
  type Distance,
  distanceOption,
  InputError,
  NotDefinedError,
  type Tree,
  takeRows,
  toPoints,
} from '@clusterlens/core';
import { withDistances } from '@clusterlens/core-linalg';
import { Pearson } from '@clusterlens/core-linalg/internal';

/** For each two neighbours in leaf order, the merge that joins them. Any two leaves meet at the latest merge between them. */
function stepsBetweenLeaves({ merges, order }: Tree): Int32Array {
  const rows = order.length;
  const lastPlaces = new Int32Array(2 * rows - 1);
  for (const [place, row] of order.entries()) lastPlaces[row] = place;
  const steps = new Int32Array(rows - 1);
  for (const [step, [left, right]] of merges.entries()) {
    steps[lastPlaces[left]] = step;
    lastPlaces[rows + step] = lastPlaces[right];
  }
  return steps;
}

/** How faithful a tree is: Pearson's r between two rows' distance and the height at which they join. O(n²) time, O(n) memory. */
export function copheneticCorrelation(data: Data, tree: Tree, options?: { distance?: Distance }): number {
  const who = 'copheneticCorrelation';
  const distance = checkOptions(who, { distance: distanceOption('any') }, options).distance as Distance;
  const points = toPoints(data, who);
  const { rows } = points;
  if (tree?.order?.length !== rows) {
    throw new InputError(
      `${who}: the tree has ${tree?.order?.length ?? 'no'} leaves, but the data has ${rows} rows. Pass the data and its tree.`,
    );
  }
  const steps = stepsBetweenLeaves(tree);
  const heights = Float64Array.from(tree.heights);
  const joins = new Float64Array(rows);
  const pearson = new Pearson();
  withDistances(takeRows(points, tree.order), distance, (distances) => {
    for (let i = 0; i < rows - 1; i++) {
      for (let j = i + 1, step = 0; j < rows; j++) {
        step = Math.max(step, steps[j - 1]);
        joins[j] = heights[step];
      }
      pearson.add(distances.row(i).subarray(i + 1), joins.subarray(i + 1));
    }
  });
  if (pearson.r === null) throw new NotDefinedError(`${who}: the distances or the heights are all equal`);
  return pearson.r;
}
