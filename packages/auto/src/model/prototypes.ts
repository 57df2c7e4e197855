// A nearest-prototype classifier whose prototypes are local averages of each cluster's rows.
import {
  clusterMembers,
  type Distance,
  encodeLabels,
  type Input,
  type Random,
  takeRows,
} from '@clusterlens/core';
import { nearestNeighbours, nearestRows } from '@clusterlens/core-linalg';
import { within } from '../fit';
import { type Averager, averagersFor, FEWEST_AVERAGED, type Group } from './averages';
import { type Prototype, PrototypeSet } from './prototype-set';

/** The first prototypes hold about this many values. In many columns that is one mean per cluster, which is best there. */
const FIRST_VALUES = 1000;
const FIRST_GROUP_ROWS = 6;
/** In each round, a row that is wrong proposes the average of this many of its cluster's rows around it. */
const GROUP_SIZES = [96, 32, 12, 6, 4, 3, 3, 3, 5, 4, 3, 3];
/** All rounds together measure no more than this many rows × proposals × (columns + 8). */
const WORK = 2e10;
/** With this share of the rows wrong, another kind of average is tried, if the distance has one. */
const MANY_WRONG = 0.01;

interface Problem {
  readonly points: Input;
  readonly labels: Int32Array;
  /** The rows of each cluster. */
  readonly members: readonly number[][];
  readonly distance: Distance;
  readonly random: Random;
}

/** Splits a cluster into the cells around `count` of its rows. */
export function voronoiCells(
  { points, distance, random }: Pick<Problem, 'points' | 'distance' | 'random'>,
  rows: number[],
  count: number,
): Group[] {
  if (count < 2) return [];
  const own = takeRows(points, rows);
  const cells = nearestRows(own, takeRows(own, random.sample(rows.length, count)), distance).rows;
  return clusterMembers(cells, count)
    .filter((cell) => cell.length >= FEWEST_AVERAGED)
    .map((cell) => ({ rows: cell.map((at) => rows[at]) }));
}

/** Makes groups for the clusters that are too small to average, filled up with the nearest rows at some weight. */
function paddedGroups({ points, members, distance }: Problem): (cluster: number, weight: number) => Group {
  const small = members.filter(({ length }) => length < FEWEST_AVERAGED).map(([first]) => first);
  const count = Math.min(FEWEST_AVERAGED, points.rows);
  const near =
    small.length > 0 && count > 1
      ? nearestNeighbours(points, count, distance, { queries: takeRows(points, small) }).rows
      : [];
  return (cluster, weight) => {
    const own = members[cluster];
    const first = small.indexOf(own[0]) * count;
    const rows = [...new Set([...own, ...near.slice(first, first + count)])].slice(0, count);
    return { rows, weights: rows.map((_, at) => (at < own.length ? 1 : weight)) };
  };
}

/** The `size` rows of a cluster around each of `seeds`, but for seeds that are in an earlier group. */
function groupsAround({ points, distance }: Problem, rows: number[], seeds: number[], size: number): Group[] {
  const near = nearestNeighbours(takeRows(points, rows), size, distance, {
    queries: takeRows(points, seeds),
  });
  const covered = new Set<number>();
  return seeds.flatMap((seed, at) => {
    if (covered.has(seed)) return [];
    const group = near.rows.subarray(at * size, (at + 1) * size).map((place) => rows[place]);
    for (const row of group) covered.add(row);
    return { rows: group };
  });
}

function fitWith(problem: Problem, { averageOf, isPrivate }: Averager): PrototypeSet {
  const { points, labels, members, distance, random } = problem;
  const padded = paddedGroups(problem);
  const prototypesOf = (cluster: number, groups: Group[]): Prototype[] =>
    groups.map((group) => ({ cluster, values: averageOf(group) })).filter(({ values }) => isPrivate(values));
  const share = Math.min(FIRST_VALUES / (points.rows * points.columns), 1 / FIRST_GROUP_ROWS);
  const first = members.flatMap((rows, cluster) => {
    const local = prototypesOf(cluster, voronoiCells(problem, rows, Math.round(share * rows.length)));
    const whole = rows.length < FEWEST_AVERAGED ? padded(cluster, 1) : { rows };
    return local.length > 0 ? local : { cluster, values: averageOf(whole) };
  });
  const set = new PrototypeSet(points, labels, distance, first);

  const most = Math.max(4 * members.length, points.rows / 2);
  let affordable = Math.max(members.length, WORK / (points.rows * (points.columns + 8)));
  for (const [round, size] of GROUP_SIZES.entries()) {
    const wrong = set.wrongRows();
    if (wrong.length === 0) break;
    const count = within(0, Math.min(affordable / 3, most - set.prototypes.length), wrong.length);
    const seeds = members.map((): number[] => []);
    for (const at of random.sample(wrong.length, count)) seeds[labels[wrong[at]]].push(wrong[at]);
    const proposals = members.flatMap((rows, cluster) => {
      if (seeds[cluster].length === 0) return [];
      if (rows.length < FEWEST_AVERAGED) return prototypesOf(cluster, [padded(cluster, 4 ** -(round + 1))]);
      return size > rows.length
        ? []
        : prototypesOf(cluster, groupsAround(problem, rows, seeds[cluster], size));
    });
    set.addUseful(proposals);
    affordable -= proposals.length;
  }
  return set;
}

/** Prototypes, and what they make of the rows that they were fitted to. */
export interface FittedPrototypes {
  /** Of the same kind as the fitted rows. */
  readonly prototypes: Input;
  readonly clusters: number[];
  /** The cluster of each fitted row's nearest prototype. */
  readonly labels: Int32Array;
  /** Whether some prototypes are rows. */
  readonly holdsRows: boolean;
}

/**
 * Finds averages of three or more rows, the nearest of which gives nearly every row its label. It starts with a few per
 * cluster, and adds ever more local ones where rows come out wrong. If `mayHoldRows`, rows mend what is wrong even then.
 */
export function fitPrototypes(
  points: Input,
  given: Int32Array,
  { distance, random, mayHoldRows }: Pick<Problem, 'distance' | 'random'> & { mayHoldRows?: boolean },
): FittedPrototypes {
  // Noise is a class like any other.
  const { labels, k, names } = encodeLabels(given, 'analyze', false);
  const problem = { points, labels, members: clusterMembers(labels, k), distance, random };
  const errorsOf = (set: PrototypeSet) => set.wrongRows().length;
  let best: PrototypeSet | undefined;
  for (const averager of averagersFor(points, distance)) {
    if (best && errorsOf(best) <= MANY_WRONG * points.rows) break;
    const set = fitWith(problem, averager);
    if (!best || errorsOf(set) < errorsOf(best)) best = set;
  }
  // Precomputed distances have no averages, and their rows are only numbers.
  const set =
    best ??
    PrototypeSet.ofRows(
      points,
      labels,
      distance,
      problem.members.map(([first]) => first),
    );
  const holdsRows = (mayHoldRows || !best) && set.addWrongRows() && best !== undefined;
  return {
    prototypes: set.asRows(set.prototypes),
    clusters: set.prototypes.map(({ cluster }) => names[cluster]),
    labels: set.assigned.map((cluster) => names[cluster]),
    holdsRows,
  };
}
