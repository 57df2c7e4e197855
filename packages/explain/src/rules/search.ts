// Finds the few tests that together best pick out one cluster, by the F-measure.
import type { Variable } from '../columns/variable';
import { bestCut, type Cut, passing, settled, type Target } from './cuts';

const MOST_CONDITIONS = 3;
/** A condition must raise F₁ by this much, and by more than one stray row could. */
const WORTHWHILE = 0.01;
/** β² while later conditions can still raise the precision, though nothing can bring back a row that is lost. */
const RECALL_FIRST = 4;

/** The tests for a cluster, fitted to `rows`. The target's `offset` is the cluster's weight. */
export function searchRule(variables: readonly Variable[], rows: Int32Array, target: Target): Cut[] {
  const { start, end, weights, offset } = target;
  const price = Math.max(WORTHWHILE, 1 / (end - start));
  function worthOf(cuts: readonly Cut[]): number {
    const passed = cuts.reduce(passing, rows);
    let [hits, all] = [0, 0];
    for (let at = 0; at < passed.length; at++) {
      all += weights[passed[at]];
      if (passed[at] >= start && passed[at] < end) hits += weights[passed[at]];
    }
    return (2 * hits) / (offset + all) - price * cuts.length;
  }
  function bestOf(rules: Cut[][]): Cut[] {
    const worths = rules.map(worthOf);
    return rules[worths.indexOf(Math.max(...worths))];
  }
  function extended(cuts: readonly Cut[], aim = target): Cut[] {
    const left = cuts.reduce(passing, rows);
    const options = variables.map((variable) => bestCut(variable, left, aim));
    return [...cuts, options.reduce((best, cut) => (cut.score > best.score ? cut : best))];
  }
  /** Chooses each test but the last again, given the others. */
  const revised = (cuts: Cut[]) => cuts.slice(1).reduce((some) => extended(some.slice(1)), cuts);
  /** Settles each threshold in turn. */
  const rounded = (cuts: Cut[]) =>
    cuts.reduce(
      ([first, ...others]) => [...others, settled(first, others.reduce(passing, rows), target)],
      cuts,
    );

  let best = rounded(extended([]));
  let wide: Cut[] = [];
  for (let count = 2; count <= MOST_CONDITIONS && worthOf(best) < 1 - price * count; count++) {
    wide = extended(wide, { ...target, offset: RECALL_FIRST * offset });
    const longer = rounded(revised(bestOf([extended(wide), extended(best)])));
    best = bestOf([best, ...longer.map((_, at) => longer.toSpliced(at, 1)), longer]);
  }
  const place = ({ variable }: Cut) => variables.indexOf(variable);
  return best.sort((a, b) => place(a) - place(b) || b.first - a.first);
}
