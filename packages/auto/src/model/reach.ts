// How far the rows of each cluster lie from it, by which later rows are judged.
import { clusterMembers, type Distance, type Input, type Random, takeRows } from '@clusterlens/core';
import { nearestRows, quantileOfSorted } from '@clusterlens/core-linalg';
import { within } from '../fit';
import { rowsLike } from './assign';
import { averagersFor, FEWEST_AVERAGED } from './averages';
import type { Reach } from './format';
import { voronoiCells } from './prototypes';
import { savedRows } from './save-fit';

/** The share of ordinary rows that lie beyond the limits. */
const UNUSUAL = 0.01;
/** With too few rows to show that share, the limits are this much beyond the farthest. */
const MARGIN = 1.2;
const SAMPLE = { rows: 4000, perCluster: 12 };
/** A cluster has one anchor for so many rows, but no more than so many, which hold no more than so many values. */
const ANCHORS = { rows: 20, most: 12, values: 150 };
/** A cluster's usual distance leans on that of all clusters, as if it had this many of their rows. */
const PRIOR_ROWS = 5;

/** How far a row is from its own cluster and from the nearest other, and which that is. */
interface Nearness {
  readonly row: number;
  readonly cluster: number;
  readonly own: number;
  readonly other: number;
  readonly rival: number;
}

/** A distance is infinite where there is no such cluster. */
function* nearnessOf(
  { anchors, clusters }: Omit<Reach, 'limits'>,
  points: Input,
  labels: Int32Array,
  distance: Distance,
): Generator<Nearness> {
  const all = rowsLike(points, anchors);
  const count = clusters.reduce((most, cluster) => Math.max(most, cluster + 1), 0);
  // The last group holds noise, and the clusters that have no anchor.
  const groups = clusterMembers(
    labels.map((label) => (label >= 0 && label < count ? label : count)),
    count + 1,
  );
  for (const [cluster, rows] of groups.entries()) {
    if (rows.length === 0) continue;
    const queries = takeRows(points, rows);
    const [own, others] = [true, false].map((isOwn) => {
      const places = [...clusters.keys()].filter((at) => (clusters[at] === cluster) === isOwn);
      return places.length > 0
        ? { places, ...nearestRows(queries, takeRows(all, places), distance) }
        : undefined;
    });
    for (let at = 0; at < rows.length; at++) {
      const rival = others ? clusters[others.places[others.rows[at]]] : cluster;
      const other = others?.distances[at] ?? Infinity;
      yield { row: rows[at], cluster, own: own?.distances[at] ?? Infinity, other, rival };
    }
  }
}

/** How many times its limit a row is from the cluster that comes closest to taking it in. */
const excessOf = ({ cluster, own, other, rival }: Nearness, limits: readonly number[]) =>
  Math.min(own && own / (limits[cluster] ?? 0), other && other / (limits[rival] ?? 0));

const sorted = (values: readonly number[]) => Float64Array.from(values).sort();

/** Some of the rows, in proportion, but enough of each small cluster. Copies count as often as they occur. */
function sampleOf(points: Input, labels: Int32Array, random: Random) {
  let k = 0;
  for (let row = 0; row < labels.length; row++) k = Math.max(k, labels[row] + 1);
  const rows: number[] = [];
  const members = clusterMembers(labels, k).map((own) => {
    const count = Math.max(SAMPLE.perCluster, Math.round((SAMPLE.rows * own.length) / labels.length));
    return Array.from(random.sample(own.length, count), (at) => rows.push(own[at]) - 1);
  });
  return { rows, members, k, points: rows.length > 0 ? takeRows(points, rows) : undefined };
}

/** Averages half of each cluster's rows, and sets the limits by the other half, which stand for rows not yet seen. */
export function fitReach(
  all: Input,
  labels: Int32Array,
  distance: Distance,
  random: Random,
): Reach | undefined {
  const { points, members, k, rows: sampled } = sampleOf(all, labels, random);
  const [averager] = points ? averagersFor(points, distance) : [];
  if (!points || !averager) return undefined;
  const heldOut: number[] = [];
  const averages = members.flatMap((rows, cluster) => {
    if (rows.length < FEWEST_AVERAGED) return [];
    heldOut.push(...rows.splice(Math.max(FEWEST_AVERAGED, rows.length >> 1)));
    const count = within(
      1,
      Math.min(rows.length / ANCHORS.rows, ANCHORS.values / points.columns),
      ANCHORS.most,
    );
    const local = voronoiCells({ points, distance, random }, rows, count)
      .map(averager.averageOf)
      .filter((average) => averager.isPrivate(average));
    return (local.length > 0 ? local : [averager.averageOf({ rows })]).map((average) => ({
      cluster,
      average,
    }));
  });
  if (averages.length === 0) return undefined;
  const anchored = {
    anchors: savedRows(
      rowsLike(
        points,
        averages.map(({ average }) => Array.from(average)),
      ),
    ),
    clusters: averages.map(({ cluster }) => cluster),
  };
  if (heldOut.length === 0) return anchored;

  const heldLabels = Int32Array.from(heldOut, (at) => labels[sampled[at]]);
  const tested = [...nearnessOf(anchored, takeRows(points, heldOut), heldLabels, distance)];
  const distances = Array.from({ length: k }, (): number[] => []);
  for (const { cluster, own } of tested) if (own < Infinity) distances[cluster]?.push(own);
  const usualOf = (some: number[]) => (some.length > 0 ? quantileOfSorted(sorted(some), 0.75) : 0);
  const pooled = usualOf(distances.flat()) || Math.max(Number.MIN_VALUE, ...distances.flat());
  const radii = distances.map(
    (own) => (own.length * usualOf(own) + PRIOR_ROWS * pooled) / (own.length + PRIOR_ROWS),
  );
  const excesses = sorted(tested.map((nearness) => excessOf(nearness, radii)));
  const factor =
    excesses[Math.ceil((1 - UNUSUAL) * (tested.length + 1)) - 1] ?? MARGIN * excesses[tested.length - 1];
  // Rows that repeat lie exactly on the limit, and rounding must not put them beyond it.
  return { ...anchored, limits: radii.map((radius) => radius * factor * (1 + 1e-9)) };
}

/** Gives `visit` each row's strength of membership, and whether it is beyond every cluster's limit. */
export function judgeRows(
  reach: Reach,
  { points, labels, distance }: { points: Input; labels: Int32Array; distance: Distance },
  visit: (row: number, strength: number, isUnusual: boolean) => void,
): void {
  const { limits } = reach;
  for (const nearness of nearnessOf(reach, points, labels, distance)) {
    const { row, cluster, own, other } = nearness;
    // Where there is no other cluster, the edge of its own stands in.
    const beyond = other < Infinity ? other : (limits?.[cluster] ?? Number.NaN);
    const strength = own < Infinity ? Math.max(0, 1 - (own && own / beyond)) : 0;
    visit(row, strength, limits !== undefined && excessOf(nearness, limits) > 1);
  }
}
