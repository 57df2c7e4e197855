import { indicesBelow } from '@clusterlens/core';
import { nearestNeighbours } from '../../neighbours/nearest-neighbours';
import type { Neighbours } from '../../neighbours/neighbour-lists';
import { withWorkspace } from '../../wasm/workspace';
import { meetAllPairs, meetAllRows } from './all-pairs';
import { Candidates } from './candidates';
import { encode, isBlurred } from './codes';
import { measureGroups } from './groups';
import { kernelScorer } from './scorers';
import { nearestOf, shortlist } from './settle';
import {
  canBeCoded,
  countOf,
  hasKernel,
  inFloat64,
  type KernelRows,
  type Rows,
  type Source,
  someRows,
} from './source';

/** Up to so many columns, a k-d tree is quick at any size. */
export const TREE_COLUMNS = 6;

/** Codes do not repay their making below so many multiplications. */
const LEAST_WORK = 1e6;

/** The upkeep of a list grows with the square of its length, and must stay below the measuring that codes save. */
const mostNeighbours = ({ rows, columns }: Rows) => Math.max(32, Math.sqrt((rows * columns) / 40));

/** Beyond so many cells, no copy in float64 is made just to settle a near tie. */
const MOST_COPIED = 2 ** 26;

/** Searches again for the rows `asking`, without codes. */
function mend(
  { points, queries, distance }: Source,
  asking: Int32Array,
  neighbours: number,
  found: Neighbours,
): void {
  const count = queries ? neighbours : neighbours + 1;
  const again = nearestNeighbours(inFloat64(points), count, distance, {
    queries: someRows(queries ?? points, asking),
  });
  for (const [query, row] of asking.entries()) {
    for (let from = query * count, to = row * neighbours; to < (row + 1) * neighbours; from++) {
      if (!queries && again.rows[from] === row) continue;
      found.rows[to] = again.rows[from];
      found.distances[to++] = again.distances[from];
    }
  }
}

/** Codes rule out nearly all pairs, with a bound on their rounding. */
function searchByCodes(source: KernelRows, neighbours: number): Neighbours {
  const { points, queries } = source;
  const order = indicesBelow((queries ?? points).rows);
  const firstRow = queries ? points.rows : 0;
  // The more columns, the more rounding adds up, and the closer the distances lie.
  const width = neighbours + 5 + Math.ceil(neighbours * Math.min(4, 0.1 + points.columns / 600));
  const shortlists = withWorkspace('neighbourGraph', (space) => {
    const codes = encode(space, source);
    const scorer = kernelScorer(space, source, codes);
    const lists = queries
      ? meetAllRows(
          space,
          scorer,
          order.map((query) => firstRow + query),
          points.rows,
          width,
        )
      : new Candidates(space, points.rows, width);
    if (!queries) meetAllPairs(space, scorer, lists);
    return shortlist(
      { lists, order, rowOf: indicesBelow(countOf(source)) },
      neighbours,
      codes.error,
      firstRow,
    );
  });
  const found = nearestOf(shortlists, measureGroups(source, shortlists), neighbours);
  const doubtful = order.filter(
    (row) =>
      shortlists.isCutShort[row] &&
      found.distances[(row + 1) * neighbours - 1] > 0 &&
      (points.rows * points.columns <= MOST_COPIED || isBlurred(shortlists.lastScores[row])),
  );
  if (doubtful.length > 0) mend(source, doubtful, neighbours, found);
  return found;
}

/** What `nearestNeighbours` gives, but faster on wide rows. */
export function searchExactly(source: Source, neighbours: number): Neighbours {
  const { points, queries, distance } = source;
  const isWorthCodes =
    points.columns > TREE_COLUMNS &&
    points.rows * points.columns * (queries ?? points).rows >= LEAST_WORK &&
    neighbours <= mostNeighbours(points);
  if (isWorthCodes && hasKernel(source) && canBeCoded(source)) return searchByCodes(source, neighbours);
  return nearestNeighbours(inFloat64(points), neighbours, distance, {
    queries: queries && inFloat64(queries),
  });
}
