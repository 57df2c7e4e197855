// Summaries of short lists of numbers.

type Values = ArrayLike<number>;

/** The mean of `term` over the values; 0 if there are none. */
export function meanOf(values: Values, term?: (value: number, at: number) => number): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += term ? term(values[at], at) : values[at];
  return sum / Math.max(1, values.length);
}

/** The mean of the values of some rows. */
export function meanAt(values: Float64Array, rows: Values): number {
  let sum = 0;
  for (let at = 0; at < rows.length; at++) sum += values[rows[at]];
  return sum / rows.length;
}

/** The first four moments. `floor` is added to the standard deviation, for values that coincide. */
export function momentsOf(values: Values, floor = 1e-6) {
  const mean = meanOf(values);
  let [squares, cubes, fourths] = [0, 0, 0];
  for (let at = 0; at < values.length; at++) {
    const deviation = values[at] - mean;
    const square = deviation * deviation;
    squares += square;
    cubes += square * deviation;
    fourths += square * square;
  }
  const spread = Math.sqrt(squares / Math.max(1, values.length - 1)) + floor;
  return {
    mean,
    spread,
    skew: cubes / values.length / spread ** 3,
    kurtosis: fourths / values.length / spread ** 4,
  };
}

/** The probability for some log odds. */
export const logistic = (odds: number): number => 1 / (1 + Math.exp(-odds));
