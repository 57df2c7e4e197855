/** The number with the fewest digits that is above `low` and at most `high`, and of those the nearest to their middle. */
export function roundestBetween(low: number, high: number): number {
  const middle = low / 2 + high / 2;
  const largest = Math.ceil(Math.log10(Math.max(Math.abs(low), Math.abs(high))));
  for (let power = largest; power > largest - 15; power--) {
    for (const step of [10 ** power, 10 ** power / 2]) {
      const round = Number((Math.round(middle / step) * step).toPrecision(15));
      if (round > low && round <= high) return round;
    }
  }
  return high;
}

/** The roundest number within `tolerance` of `value`. */
export const roundedNear = (value: number, tolerance: number): number =>
  tolerance > 0 ? roundestBetween(value - tolerance, value + tolerance) : value;
