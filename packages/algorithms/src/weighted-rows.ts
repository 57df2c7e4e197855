import { type FloatRows, type Input, type Points, takeRows } from '@clusterlens/core';

/** Rows and their weights, all above 0. */
export interface WeightedRows<Rows = Points> {
  readonly points: Rows;
  readonly weights: Float64Array | undefined;
}

/** These rows, with their weights. */
export const takeWeightedRows = <Rows extends Input>(
  { points, weights }: WeightedRows<Rows>,
  rows: ArrayLike<number>,
): WeightedRows<Rows> => ({
  points: takeRows(points, rows),
  weights: weights && Float64Array.from(rows, (row) => weights[row]),
});

/** The rows that have any weight. `inputRows` says which they are, if that is not all. */
export function rowsWithWeight<Rows extends Input | FloatRows>(
  points: Rows,
  weights?: Float64Array,
): WeightedRows<Rows> & { inputRows?: Int32Array } {
  if (!weights?.includes(0)) return { points, weights };
  const inputRows = Int32Array.from(weights.keys()).filter((row) => weights[row] > 0);
  // Float32 rows come out as float64, which are `FloatRows` too.
  return {
    ...(takeWeightedRows({ points: points as Input, weights }, inputRows) as WeightedRows<Rows>),
    inputRows,
  };
}
