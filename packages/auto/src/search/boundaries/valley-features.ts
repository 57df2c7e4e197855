// A boundary seen from the side: is there a valley along the line that best tells its two sides apart?
import { type Points, takeRows } from '@clusterlens/core';
import { meanOf, momentsOf } from '../summaries';
import { type Edge, pathLengths } from './adjacency';
import type { ClusterPair } from './boundary';
import type { ConnectivityGraph } from './connectivity';
import { discriminantScores } from './discriminant';
import { bendOf } from './shape-features';
import { deepestValley, isDeeper, valleyDepth } from './valley';

/** A boundary is looked at in this many places, each from this many rows a side upwards. */
const PLACES = 3;
const FEWEST_ROWS = 16;
const ROWS_PER_DIMENSION = 3;
const ZOOM = 2.5;
/** A valley that holds fewer rows is an empty gap, which no bend can imitate. */
const WALKABLE_ROWS = 8;

/** Two sets of rows, seen along the line that best tells them apart. */
interface Projection {
  readonly sides: readonly number[][];
  /** The places of the rows on that line, the first side's first. */
  readonly scores: Float64Array;
  /** How clearly the density dips between them, in standard errors. */
  readonly depth: number;
  readonly valleyRows: number;
}

/** The rows by their distance from the middle of an edge. */
function nearestFirst({ data, columns, rows: count }: Points, rows: number[], { from, to }: Edge): number[] {
  const keys = new Float64Array(rows.length);
  let most = Number.MIN_VALUE;
  for (let i = 0; i < rows.length; i++) {
    for (let j = 0; j < columns; j++)
      keys[i] += (2 * data[rows[i] * columns + j] - data[from * columns + j] - data[to * columns + j]) ** 2;
    most = Math.max(most, keys[i]);
  }
  // With the row in its last digits, a key sorts natively.
  for (let i = 0; i < rows.length; i++) keys[i] = Math.floor((keys[i] / most) * 2 ** 32) * count + rows[i];
  keys.sort();
  return rows.map((_, at) => keys[at] % count);
}

function projectionOf(
  { points }: ConnectivityGraph,
  sides: readonly number[][],
  walk: () => Float64Array,
  toBeat = 0,
): Projection {
  const [a, b] = sides;
  const scores = discriminantScores(takeRows(points, a.concat(b)), a.length);
  const sorted = scores.slice().sort();
  const backwards = sorted.subarray(0, a.length).reverse();
  for (let at = 0; at < a.length; at++) backwards[at] = -backwards[at];
  let { depth, left, right } = deepestValley(backwards, sorted.subarray(a.length));
  if (depth > toBeat && left + right >= WALKABLE_ROWS) {
    // From the side, a bend looks like a valley. A real one is also met on a walk through the rows.
    const lengths = walk();
    const [first, second] = sides.map((rows) => new Float64Array(rows.map((row) => lengths[row])).sort());
    if (Number.isFinite(first[left] + second[right]))
      depth = Math.min(depth, valleyDepth(first, second, left, right));
  }
  return { sides, scores, depth, valleyRows: left + right };
}

/** The projection of both sides whole, and the deepest projection at each place where they touch most densely. */
function projectionsOf({ graph, labels, crossings, sides }: ClusterPair): {
  whole: Projection;
  places: Projection[];
} {
  const { points } = graph;
  const fewest = Math.max(FEWEST_ROWS, ROWS_PER_DIMENSION * points.columns);
  let lengths: Float64Array | undefined;
  const walk = () => {
    lengths ??= pathLengths(graph.adjacency, labels, crossings);
    return lengths;
  };
  const whole = projectionOf(graph, sides, walk);
  const seen = new Set<number>();
  const places: Projection[] = [];
  for (const edge of crossings) {
    if (seen.has(edge.from) || seen.has(edge.to)) continue;
    const around = sides.map((rows) => nearestFirst(points, rows, edge));
    for (const row of around.flatMap((rows) => rows.slice(0, fewest))) seen.add(row);
    let best = whole;
    for (let count = fewest; count < sides[1].length; count = Math.round(count * ZOOM)) {
      const projection = projectionOf(
        graph,
        around.map((rows) => rows.slice(0, count)),
        walk,
        best.depth,
      );
      if (isDeeper(projection.depth, best.depth)) best = projection;
    }
    if (places.push(best) === PLACES) break;
  }
  return { whole, places };
}

/** The moments of each side along the projection's line. */
function profileOf({ scores, sides: [{ length }] }: Projection) {
  return { small: momentsOf(scores.subarray(0, length)), large: momentsOf(scores.subarray(length)) };
}

/** What two Gaussians gain over one along the projection's line, in log likelihood per row. */
function twoHillGain(projection: Projection): number {
  const { small, large } = profileOf(projection);
  const share = projection.sides[0].length / projection.scores.length;
  const density = (score: number, { mean, spread }: typeof small) =>
    Math.exp(-(((score - mean) / spread) ** 2) / 2) / spread;
  const likelihood = meanOf(projection.scores, (score) =>
    Math.log(share * density(score, small) + (1 - share) * density(score, large)),
  );
  return likelihood + 0.5 + Math.log(momentsOf(projection.scores).spread);
}

/** How deep and wide the valley is, and what the two sides look like across it. */
export function valleyFeatures(pair: ClusterPair) {
  const { whole, places } = projectionsOf(pair);
  const { small, large } = profileOf(whole);
  const distance = (2 * (large.mean - small.mean)) / (small.spread + large.spread);
  const depths = places.map(({ depth }) => depth);
  const features = {
    places: places.length,
    depth: Math.log1p(meanOf(depths)),
    firstDepth: Math.log1p(depths[0]),
    valleyRows: meanOf(places.map(({ valleyRows }) => Math.log1p(valleyRows))),
    viewRows: meanOf(places.map(({ scores }) => Math.log(scores.length))),
    viewBend: meanOf(places.map(({ sides }) => Math.max(...sides.map((rows) => bendOf(pair.graph, rows))))),
    distance: Math.min(3, Math.log(Math.max(0.5, distance))),
    spreadRatio: Math.tanh(Math.log(small.spread / large.spread) / 2),
    twoHillGain: Math.tanh(2 * twoHillGain(whole)),
    smallSkew: Math.asinh(small.skew),
    largeSkew: Math.asinh(large.skew),
    smallKurtosis: Math.log1p(small.kurtosis),
    largeKurtosis: Math.log1p(large.kurtosis),
  };
  return { features, depth: meanOf(depths) };
}
