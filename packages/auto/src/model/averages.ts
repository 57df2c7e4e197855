// Averages of rows, which a model holds in place of the rows.
import { cellsOf, type Distance, type Input, isDissimilarity, type Points, rowOf } from '@clusterlens/core';
import { euclideanForm } from '@clusterlens/core-linalg';
import { range } from '../fit';
import { isEuclidean } from '../search/coordinates';

/** Fewer rows than this would give one another away. */
export const FEWEST_AVERAGED = 3;

/** Some rows, and how much each counts. */
export interface Group {
  readonly rows: ArrayLike<number>;
  readonly weights?: ArrayLike<number>;
}

/** Summed from the first value, which keeps every digit far from the origin. Missing cells are passed over. */
function meanOf(cells: Points, { rows, weights }: Group): Float64Array {
  const { data, columns } = cells;
  const origin = rowOf(cells, rows[0]).map((value) => value || 0);
  const [sums, totals] = [new Float64Array(columns), new Float64Array(columns)];
  for (let at = 0; at < rows.length; at++) {
    const weight = weights?.[at] ?? 1;
    for (let j = 0, first = rows[at] * columns; j < columns; j++) {
      const offset = data[first + j] - origin[j];
      if (Number.isNaN(offset)) continue;
      sums[j] += weight * offset;
      totals[j] += weight;
    }
  }
  return origin.map((value, j) => value + sums[j] / totals[j]);
}

function modeOf({ data, columns }: Points, { rows, weights }: Group, column: number): number {
  const counts = new Map<number, number>();
  let [mode, most] = [Number.NaN, 0];
  for (let at = 0; at < rows.length; at++) {
    const value = data[rows[at] * columns + column];
    if (Number.isNaN(value)) continue;
    const count = (counts.get(value) ?? 0) + (weights?.[at] ?? 1);
    counts.set(value, count);
    if (count > most) [mode, most] = [value, count];
  }
  return mode;
}

/** Makes a function that counts the rows equal to some values, up to rounding. */
export function copyCounter(cells: Points): (values: ArrayLike<number>) => number {
  const { columns } = cells;
  const origin = rowOf(cells, 0).map((value) => value || 0);
  // Under these weights, no two different rows have the same sum by chance.
  const weights = origin.map((_, j) => Math.sqrt(j + Math.PI));
  const sumOf = (values: ArrayLike<number>, first = 0) => {
    let sum = 0;
    for (let j = 0; j < columns; j++) sum += weights[j] * (values[first + j] - origin[j]) || 0;
    return sum;
  };
  const sums = new Float64Array(cells.rows).map((_, row) => sumOf(cells.data, row * columns)).sort();
  const rounding = 1e-13 * (sums[(3 * sums.length) >> 2] - sums[sums.length >> 2]);
  const countBelow = (bound: number, orEqual: boolean) => {
    let [low, high] = [0, sums.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (sums[middle] < bound || (orEqual && sums[middle] === bound)) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return (values) => {
    const sum = sumOf(values);
    return countBelow(sum + rounding, true) - countBelow(sum - rounding, false);
  };
}

/** One way to average rows. */
export interface Averager {
  averageOf(group: Group): Float64Array;
  /** Whether an average gives no row away. */
  isPrivate(average: Float64Array): boolean;
}

/** Takes means, but the commonest value in the `categorical` columns. */
function averagerOf(cells: Points, categorical: readonly number[]): Averager {
  const copiesOf = copyCounter(cells);
  // Categories alone have nothing in between, so there a pattern will do that several rows share.
  const isPrivate = (average: Float64Array, copies = copiesOf(average)) =>
    copies === 0 || (categorical.length === cells.columns && copies >= FEWEST_AVERAGED);
  function plainAverage(group: Group) {
    const average = meanOf(cells, group);
    for (const column of categorical) average[column] = modeOf(cells, group, column);
    return average;
  }
  function averageOf(group: Group) {
    const average = plainAverage(group);
    if (isPrivate(average)) return average;
    // The mean of evenly spaced rows is the middle one, unless they count a little unevenly.
    const weights = Array.from(group.rows, (_, at) => (group.weights?.[at] ?? 1) * (1 + 1 / (at + Math.PI)));
    return plainAverage({ ...group, weights });
  }
  return { averageOf, isPrivate };
}

/** The ways to average that may suit a distance, the likeliest first. Precomputed distances have none. */
export function* averagersFor(points: Input, distance: Distance): Generator<Averager> {
  const cells = isDissimilarity(points) ? cellsOf(points) : euclideanForm(cellsOf(points), distance);
  const columns = range(0, points.columns - 1);
  if (isDissimilarity(points)) {
    const source = points.dissimilarity;
    if (source.type === 'gower')
      yield averagerOf(
        cells,
        columns.filter((j) => 'levels' in source.coding[j]),
      );
    return;
  }
  yield averagerOf(cells, []);
  // Under a distance that only asks whether two cells are equal, a mean is far from every row.
  if (!isEuclidean(points, distance)) yield averagerOf(cells, columns);
}
