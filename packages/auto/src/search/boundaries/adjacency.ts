import FlatQueue from 'flatqueue';

/** A link between two rows that are close. */
export interface Edge {
  readonly from: number;
  readonly to: number;
  readonly length: number;
}

/** The edges at row r lie from `starts[r]` to `starts[r + 1]`. The first `treeDegrees[r]` are the spanning tree's. */
export interface Adjacency {
  readonly starts: Int32Array;
  readonly treeDegrees: Int32Array;
  readonly others: Int32Array;
  readonly lengths: Float64Array;
}

/** Lists each edge at both its ends. */
export function adjacencyOf(rows: number, tree: readonly Edge[], nearest: readonly Edge[]): Adjacency {
  const edges = [...tree, ...nearest];
  const degreesIn = (some: readonly Edge[]) => {
    const degrees = new Int32Array(rows);
    for (const { from, to } of some) for (const row of [from, to]) degrees[row]++;
    return degrees;
  };
  const starts = new Int32Array(rows + 1);
  for (const [row, degree] of degreesIn(edges).entries()) starts[row + 1] = starts[row] + degree;
  const [others, lengths] = [new Int32Array(starts[rows]), new Float64Array(starts[rows])];
  const free = starts.slice();
  const list = (row: number, other: number, length: number) => {
    others[free[row]] = other;
    lengths[free[row]++] = length;
  };
  for (const { from, to, length } of edges) {
    list(from, to, length);
    list(to, from, length);
  }
  return { starts, treeDegrees: degreesIn(tree), others, lengths };
}

/** For each row, the length of the shortest path within its own cluster to the middle of one of `crossings`. */
export function pathLengths(
  { starts, others, lengths }: Adjacency,
  labels: Int32Array,
  crossings: readonly Edge[],
): Float64Array {
  const shortest = new Float64Array(labels.length).fill(Infinity);
  const waiting = new FlatQueue<number>();
  const reach = (row: number, length: number) => {
    if (length >= shortest[row]) return;
    shortest[row] = length;
    waiting.push(row, length);
  };
  for (const { from, to, length } of crossings) {
    reach(from, length / 2);
    reach(to, length / 2);
  }
  while (waiting.length > 0) {
    const [length, row] = [waiting.peekValue() as number, waiting.pop() as number];
    if (length > shortest[row]) continue;
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      if (labels[others[at]] === labels[row]) reach(others[at], length + lengths[at]);
    }
  }
  return shortest;
}
