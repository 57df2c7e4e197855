import { upperTailOfF } from '@clusterlens/core-linalg';
import { Pearson } from '@clusterlens/core-linalg/internal';

/** Pearson's r with the two-sided p-value of its t test. Both are `null` where they have no value. */
export interface Correlation {
  readonly r: number | null;
  readonly p: number | null;
}

/** The square of a t with some degrees of freedom is an F with 1 and as many. */
const pValue = (r: number, freedom: number) => upperTailOfF((freedom * r * r) / (1 - r * r), 1, freedom);

/** The correlation of two columns, each given as the same pieces, over all the pieces. */
export function correlationOf(xs: readonly Float64Array[], ys: readonly Float64Array[]): Correlation {
  const pearson = new Pearson();
  for (const [piece, x] of xs.entries()) pearson.add(x, ys[piece]);
  const { r, count } = pearson;
  return r === null || count < 3 ? { r: null, p: null } : { r, p: pValue(r, count - 2) };
}

/** One star for each of 0.05, 0.01 and 0.001 that the p-value is below. */
export const starsFor = (p: number | null): string =>
  '*'.repeat([0.05, 0.01, 0.001].filter((level) => p !== null && p < level).length);
