const ZERO = 48;
/** The powers of ten that a double holds exactly. */
export const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));

/** The upper 26 bits of a double, so that products of halves are exact (Dekker, 1971). */
function upperHalf(value: number): number {
  const scaled = 134_217_729 * value;
  return scaled - (scaled - value);
}

/** What rounding took from the product of `a` and `b`. */
function productError(a: number, b: number): number {
  const aHigh = upperHalf(a);
  const bHigh = upperHalf(b);
  return aHigh * bHigh - a * b + aHigh * (b - bHigh) + (a - aHigh) * bHigh + (a - aHigh) * (b - bHigh);
}

/**
 * The double nearest to the digits from `start` to `end`, any mark aside, divided by 10 ** `decimals`. It works in
 * twice the precision, several times as fast as `Number`, and gives NaN in the rare case that this cannot decide.
 */
export function longDecimal(text: string, start: number, end: number, decimals: number): number {
  let head = 0;
  let tail = 0;
  let tailDigits = 0;
  for (let at = start; at < end; at++) {
    const digit = text.charCodeAt(at) - ZERO;
    if (digit < 0) continue;
    if (head < 1e14) head = head * 10 + digit;
    else {
      tail = tail * 10 + digit;
      tailDigits++;
    }
  }
  if (tailDigits > 8 || decimals < 0 || decimals >= POWERS_OF_TEN.length) return NaN;
  const shift = POWERS_OF_TEN[tailDigits];
  const divisor = POWERS_OF_TEN[decimals];
  const quotient = (head * shift) / divisor;
  const remainder = head * shift - quotient * divisor - productError(quotient, divisor);
  const correction = (remainder + (productError(head, shift) + tail)) / divisor;
  // The correction is itself rounded. That matters only next to the middle between two doubles.
  const doubt = quotient * 1e-22;
  const value = quotient + (correction + doubt);
  return value === quotient + (correction - doubt) ? value : NaN;
}
