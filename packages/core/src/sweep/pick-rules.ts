import type { Sweep } from '../plugins/sweep';

/** One value per k; `null` where there is none. */
export interface Series {
  readonly ks: readonly number[];
  readonly values: readonly (number | null)[];
}

/** A way to read k off a curve. */
export interface CustomPickRule {
  /** Completes "picks the …". */
  readonly description: string;
  choose(series: Series, sweep: Sweep): number | null;
}

/** The k with the largest merit, the smallest on a tie. Missing values reach `merit` as NaN, which never wins. */
function bestBy(description: string, merit: (value: number, before: number, after: number) => number) {
  const choose = ({ ks, values }: Series): number | null => {
    const at = (i: number) => values[i] ?? Number.NaN;
    const merits = ks.map((_, i) => merit(at(i), at(i - 1), at(i + 1)));
    return ks[merits.indexOf(Math.max(...merits.filter((value) => !Number.isNaN(value))))] ?? null;
  };
  return { description, choose };
}

/** The standard rules. A jump is never at the first k; an elbow or knee is never at either end. */
export const pickRules = {
  max: bestBy('largest value', (value) => value),
  min: bestBy('smallest value', (value) => -value),
  jump: bestBy('largest change from the k before', (value, before) => Math.abs(value - before)),
  elbow: bestBy('largest second difference', (value, before, after) => before - 2 * value + after),
  knee: bestBy('smallest second difference', (value, before, after) => 2 * value - before - after),
};

/** A standard rule by name, or your own. */
export type PickRule = keyof typeof pickRules | CustomPickRule;
