import { fuzzyMemberships } from './fuzzy-union';
import { type NeighbourGraphOptions, queryNeighbours } from './neighbour-graph';
import type { Rows } from './search/source';

/** For each query, the label with most weight among its nearest fitted rows. A copy of a fitted row gets that row's. */
export function neighbourVote(
  fitted: Rows,
  labels: ArrayLike<number>,
  queries: Rows,
  options: Omit<NeighbourGraphOptions, 'seed'>,
): Int32Array {
  const nearest = queryNeighbours(fitted, queries, options);
  const { rows, distances, neighbours } = nearest;
  const memberships = fuzzyMemberships(nearest);
  return new Int32Array(queries.rows).map((_, query) => {
    const first = query * neighbours;
    let winner = labels[rows[first]];
    if (distances[first] === 0) return winner;
    const votes = new Map<number, number>();
    for (let at = first, most = 0; at < first + neighbours; at++) {
      const label = labels[rows[at]];
      const weight = (votes.get(label) ?? 0) + memberships[at];
      votes.set(label, weight);
      if (weight > most) [winner, most] = [label, weight];
    }
    return winner;
  });
}
