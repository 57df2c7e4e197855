// Tables of categories as other methods, and the test for groups, need them.
import { cellsOf, type Input, type Points, type Random, toPoints, withCells } from '@clusterlens/core';
import { columnOf, transposed } from '@clusterlens/core-linalg';
import { range } from '../fit';

/** The categories of a column that get an indicator. */
const MOST_LEVELS = 20;

/** One column of 0 and 1 per common category. A missing cell has each category's share. */
export function indicatorsOf(sample: Input): Points {
  const cells = cellsOf(sample);
  const columns = range(0, cells.columns - 1).flatMap((j) => {
    const values = columnOf(cells, j);
    const present = values.filter((value) => !Number.isNaN(value));
    const counts = new Map<number, number>();
    for (const value of present) counts.set(value, (counts.get(value) ?? 0) + 1);
    const common = [...counts].sort((a, b) => b[1] - a[1]).slice(0, MOST_LEVELS);
    // The two indicators of a flag say the same.
    const weight = common.length === 2 ? Math.SQRT2 : 1;
    return (common.length === 2 ? common.slice(1) : common).map(([level, count]) =>
      values.map(
        (value) => weight * (Number.isNaN(value) ? count / present.length : Number(value === level)),
      ),
    );
  });
  return transposed(toPoints(columns));
}

/** The table with each column in an order of its own, which keeps the shares of its categories and leaves no groups. */
export function withColumnsShuffled(sample: Input, random: Random): Input {
  const { data: cells, rows, columns } = cellsOf(sample);
  const data = new Float64Array(cells.length);
  for (let j = 0; j < columns; j++) {
    for (const [row, from] of random.sample(rows, rows).entries())
      data[row * columns + j] = cells[from * columns + j];
  }
  return withCells(sample, { data, rows, columns });
}
