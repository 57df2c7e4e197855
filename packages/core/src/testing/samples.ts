import type { Dissimilarity } from '../input/dissimilarity';
import { takeRows } from '../input/input';
import { type Points, rowOf, toPoints } from '../input/points';
import { createRandom } from '../random';

/** Data with the groups that it was made from. */
export interface Scene {
  readonly points: Points;
  readonly labels: Int32Array;
  readonly weights?: Float64Array;
}

const GROUP_OF_ROW = [0, 1, 2, 0, 1, 0];

/** Three tight, distant groups of unequal size, with no tied distances and no row at the origin. */
export function threeGroups({ rows = 60, columns = 2, seed = 1, scale = 1 } = {}): Scene {
  const random = createRandom(seed);
  const labels = Int32Array.from({ length: rows }, (_, row) => GROUP_OF_ROW[row % GROUP_OF_ROW.length]);
  const cell = (group: number, column: number) =>
    2 + (column % 3 === group ? 9 + 3 * group : 0) + 0.3 * random.normal();
  const data = Array.from(labels, (group) =>
    Array.from({ length: columns }, (_, j) => scale * cell(group, j)),
  );
  return { points: toPoints(data), labels };
}

/** Rows without any groups, on which a random choice changes the answer. */
export function shapeless(): Points {
  const random = createRandom(2);
  return toPoints(Array.from({ length: 60 }, () => [1 + 4 * random.next(), 1 + 4 * random.next()]));
}

/** Inputs on which formulas divide by zero and loops run out of rows. */
export function edgeScenes(): [name: string, scene: Scene][] {
  const { points, labels } = threeGroups({ rows: 24 });
  const constantColumn = points.data.map((value, at) => (at % 2 === 0 ? value : 5));
  return [
    ['one row', threeGroups({ rows: 1 })],
    ['two rows', threeGroups({ rows: 2 })],
    ['three rows', threeGroups({ rows: 3 })],
    ['one column', threeGroups({ rows: 24, columns: 1 })],
    ['more columns than rows', threeGroups({ rows: 12, columns: 20 })],
    ['a constant column', { points: { ...points, data: constantColumn }, labels }],
    [
      'equal rows',
      {
        points: takeRows(
          points,
          labels.map(() => 0),
        ),
        labels,
      },
    ],
    ['three distinct rows', { points: takeRows(points, labels), labels }],
    ['values near 1e12', threeGroups({ rows: 24, scale: 1e11 })],
    ['values near 1e-12', threeGroups({ rows: 24, scale: 1e-13 })],
  ];
}

/** Whole weights for `rows` rows, and the row behind each copy that they stand for. */
export function wholeWeights(rows: number, weightOf = (row: number) => 1 + ((row * row) % 5)) {
  const weights = Float64Array.from({ length: rows }, (_, row) => weightOf(row));
  return { weights, copies: Int32Array.from([...weights].flatMap((weight, row) => Array(weight).fill(row))) };
}

/** Weights that are not whole, some of them 0. */
export const fractionalWeights = (rows: number) =>
  Float64Array.from({ length: rows }, (_, row) => (row % 7) / 3);

/** The Euclidean distance, as a user would write it. */
export const straightLine = (a: Float64Array, b: Float64Array): number =>
  Math.hypot(...a.map((x, j) => x - b[j]));

/** The Euclidean distances of `points` as a precomputed dissimilarity, in which each row holds only its number. */
export function asDissimilarity(points: Points): Dissimilarity {
  const { rows } = points;
  const distances: number[] = [];
  for (let i = 0; i < rows; i++) {
    for (let j = i + 1; j < rows; j++) distances.push(straightLine(rowOf(points, i), rowOf(points, j)));
  }
  const dissimilarity = { type: 'precomputed', size: rows, condensed: Float64Array.from(distances) } as const;
  return { codes: Float64Array.from({ length: rows }, (_, row) => row), rows, columns: 1, dissimilarity };
}
