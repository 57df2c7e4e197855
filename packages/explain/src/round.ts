/** The number with the fewest digits that is above `low` and at most `high`, and of those the nearest to their middle. */
export function roundestBetween(low: number, high: number): number {
  const middle = low / 2 + high / 2;
  const largest = Math.ceil(Math.log10(Math.max(Math.abs(low), Math.abs(high))));
  for (let power = largest; power > largest - 15; power--) {
    // Dividing by a whole power of ten, unlike multiplying by its inverse, gives the number as it would be typed.
    const scale = 10 ** Math.abs(power);
    for (let parts = 1; parts <= 2; parts++) {
      const round =
        power < 0
          ? Math.round(middle * scale * parts) / parts / scale
          : (Math.round((middle / scale) * parts) / parts) * scale;
      if (round > low && round <= high) return round + 0;
    }
  }
  return high;
}

/** The roundest number within `tolerance` of `value`. */
export const roundedNear = (value: number, tolerance: number): number =>
  tolerance > 0 ? roundestBetween(value - tolerance, value + tolerance) : value;
