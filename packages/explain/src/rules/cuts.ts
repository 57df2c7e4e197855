// The best single test of one column, among the rows that a rule's other tests let through.
import { countBelow, MISSING, type Variable } from '../columns/variable';
import { roundestBetween } from '../round';

/** While columns are compared, a number's levels are pooled into at most 2 to this power of bins. */
const BIN_BITS = 7;
const MOST_VALUES = 4;
/** A threshold may lose this much of the score, to be a round number. */
const ROUNDING_LOSS = 0.003;

/** A test of a cell's code: from `first` to `last` for a number, and one of `codes` for a category. */
export interface Cut {
  readonly variable: Variable;
  readonly first: number;
  readonly last: number;
  readonly codes?: readonly number[];
  /** The number that it stands for, once that is settled. */
  readonly threshold?: number;
  readonly score: number;
}

/** The rows to pick out. */
export interface Target {
  /** The cluster has the places from `start` up to `end`. */
  readonly start: number;
  readonly end: number;
  readonly weights: Float64Array;
  /** β² times the cluster's weight, for the F-measure in which recall counts β times as much as precision. */
  readonly offset: number;
}

/** The F-measure, up to a factor, of a rule that lets through `all`, of which `hits` are the cluster's. */
const scoreOf = (hits: number, all: number, { offset }: Target) => hits / (offset + all);

/** The rows that pass a test. */
export function passing(rows: Int32Array, { variable, first, last, codes }: Cut): Int32Array {
  const passed = new Int32Array(rows.length);
  let count = 0;
  for (let at = 0; at < rows.length; at++) {
    const code = variable.codes[rows[at]];
    if (code >= first && code <= last && (!codes || codes.includes(code))) passed[count++] = rows[at];
  }
  return passed.subarray(0, count);
}

/** For each bin of 2 to the power of `shift` levels, the weight of the cluster's rows and of all. */
function histogram({ codes, levels }: Variable, rows: Int32Array, target: Target, shift: number) {
  const { start, end, weights } = target;
  const bins = ((levels.length - 1) >> shift) + 1;
  const hits: number[] = new Array(bins).fill(0);
  const all: number[] = new Array(bins).fill(0);
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    if (codes[row] === MISSING) continue;
    const bin = codes[row] >> shift;
    all[bin] += weights[row];
    if (row >= start && row < end) hits[bin] += weights[row];
  }
  return { hits, all };
}

/** The score of taking the first bin, the first two, and so on; or those from the last on down. */
function runningScores({ hits, all }: ReturnType<typeof histogram>, target: Target, isUpper: boolean) {
  const scores: number[] = new Array(all.length).fill(0);
  for (let step = 0, hit = 0, taken = 0; step < all.length; step++) {
    const bin = isUpper ? all.length - 1 - step : step;
    hit += hits[bin];
    taken += all[bin];
    scores[bin] = scoreOf(hit, taken, target);
  }
  return scores;
}

function placeOfMost(values: readonly number[], start = 0, end = values.length): number {
  let best = start;
  for (let at = start + 1; at < end; at++) if (values[at] > values[best]) best = at;
  return best;
}

function cutNumbers(variable: Variable, rows: Int32Array, target: Target): Cut {
  const { length } = variable.levels;
  const shift = Math.max(0, Math.ceil(Math.log2(length)) - BIN_BITS);
  const bins = histogram(variable, rows, target, shift);
  const [lower, upper] = [runningScores(bins, target, false), runningScores(bins, target, true)];
  const [last, first] = [placeOfMost(lower, 0, lower.length - 1), placeOfMost(upper, 1)];
  return upper[first] >= lower[last]
    ? { variable, first: first << shift, last: length - 1, score: upper[first] }
    : { variable, first: 0, last: ((last + 1) << shift) - 1, score: lower[last] };
}

/** The best set of values is always some of the purest. It must be short to say, as itself or as what it leaves out. */
function cutCategories(variable: Variable, rows: Int32Array, target: Target): Cut {
  const { hits, all } = histogram(variable, rows, target, 0);
  const purity = (code: number) => hits[code] / all[code] || 0;
  const order = [...all.keys()].sort((a, b) => purity(b) - purity(a));
  const sorted = { hits: order.map((code) => hits[code]), all: order.map((code) => all[code]) };
  const scores = runningScores(sorted, target, false).map((score, at) =>
    at < MOST_VALUES || order.length - at - 1 <= MOST_VALUES ? score : 0,
  );
  const best = placeOfMost(scores, 0, order.length - 1);
  return { variable, first: 0, last: order.length - 1, codes: order.slice(0, best + 1), score: scores[best] };
}

/** The best test of a column that has two levels or more. */
export const bestCut = (variable: Variable, rows: Int32Array, target: Target): Cut =>
  (variable.kind === 'number' ? cutNumbers : cutCategories)(variable, rows, target);

/** A test of a number, moved to the roundest threshold that is about as good as the very best. */
export function settled(cut: Cut, rows: Int32Array, target: Target): Cut {
  const { variable } = cut;
  if (variable.kind !== 'number') return cut;
  const { levels } = variable;
  const isUpper = cut.first > 0;
  // Entry i is for a threshold between the levels i and i + 1.
  const running = runningScores(histogram(variable, rows, target, 0), target, isUpper);
  const scores = isUpper ? running.slice(1) : running.slice(0, -1);
  const best = placeOfMost(scores);
  const isGood = (at: number) => scores[at] >= scores[best] * (1 - ROUNDING_LOSS);
  let [low, high] = [best, best];
  while (isGood(low - 1)) low--;
  while (isGood(high + 1)) high++;
  // The middle half leaves a margin for rows not yet seen.
  const margin = (levels[high + 1] - levels[low]) / 4;
  const isWhole = levels.every(Number.isInteger);
  const round = roundestBetween(levels[low] + margin, levels[high + 1] - margin);
  const threshold = isWhole ? Math.ceil(round) : round;
  const place = Math.max(1, countBelow(levels, threshold));
  const range = isUpper ? { first: place } : { last: place - 1 };
  return { ...cut, ...range, threshold, score: scores[place - 1] };
}
