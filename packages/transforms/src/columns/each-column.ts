import { type Points, type Random, takeRows } from '@clusterlens/core';
import { columnOf } from '@clusterlens/core-linalg';

/** The `sampleSize` option of a transform that learns the shape of each column. */
export const sampleSizeOption = {
  type: 'integer',
  default: 5000,
  min: 2,
  description: 'The most rows from which the shape of a column is learnt',
} as const;

/** What `learn` finds in each column, from the sorted values of at most `sampleSize` rows. */
export function learnColumns<Learnt>(
  points: Points,
  sampleSize: number,
  random: Random,
  learn: (sorted: Float64Array) => Learnt,
): Learnt[] {
  const sample = points.rows > sampleSize ? takeRows(points, random.sample(points.rows, sampleSize)) : points;
  return Array.from({ length: points.columns }, (_, j) => learn(columnOf(sample, j).sort()));
}

/** The points with each value put through the function of its column. */
export function mapColumns(
  { data, rows, columns }: Points,
  maps: readonly ((value: number) => number)[],
): Points {
  const mapped = new Float64Array(data.length);
  // Column by column within a block of rows, so that both the rows and a column's own tables stay in the cache.
  for (let first = 0; first < data.length; first += 256 * columns) {
    const end = Math.min(data.length, first + 256 * columns);
    for (let j = 0; j < columns; j++) {
      const map = maps[j];
      for (let at = first + j; at < end; at += columns) mapped[at] = map(data[at]);
    }
  }
  return { data: mapped, rows, columns };
}
