import { checkK, type Input, InputError, type OptionSpecs, type Study } from '@clusterlens/core';
import { countObservations } from '../statistics/counts';

const USUAL_K_MAX = 10;

/** The `kMax` option of a sweep. */
export const kMaxOption = {
  type: 'integer',
  min: 1,
  description: 'The largest k to try. By default 10, or half the rows if that is less',
} as const satisfies OptionSpecs[string];

/** The k from `kMin` to `kMax`. Refuses an algorithm that cannot be asked for them. */
export function rangeOfK(
  who: string,
  { algorithm, points, weights }: Study<Input>,
  kMin: number,
  kMax?: number,
): number[] {
  if (algorithm.findsK) {
    throw new InputError(
      `${who}: ${algorithm.id} finds k itself. Call it directly, or pass an algorithm that takes k.`,
    );
  }
  // Beyond half the rows most clusters are single rows, which flatters many indices.
  const supported = Math.min(points.rows, Math.floor(countObservations(points.rows, weights) / 2));
  const usual = kMin < USUAL_K_MAX ? USUAL_K_MAX : kMin + USUAL_K_MAX;
  const last = kMax ?? Math.max(kMin, Math.min(usual, supported));
  checkK(who, kMin, points.rows, 'kMin');
  checkK(who, last, points.rows, 'kMax');
  if (last < kMin)
    throw new InputError(`${who}: kMax is ${last}, below kMin, ${kMin}. Raise kMax or lower kMin.`);
  return Array.from({ length: last - kMin + 1 }, (_, at) => kMin + at);
}
