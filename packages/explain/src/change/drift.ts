// How columns are distributed, in a form that holds no row, and how far later data has moved from that.
import { createRandom, indicesBelow, sumOf } from '@clusterlens/core';
import { type Explainable, openSource } from '../columns/source';
import { countBelow, quantileOf, tally, type Variable, variableOf } from '../columns/variable';
import { roundedNear, roundestBetween } from '../round';

const SAMPLE = { rows: 10_000, cells: 200_000, fewest: 200 };
const QUANTILES = [0.1, 0.25, 0.5, 0.75, 0.9];
/** A category's value is recorded if it is among the commonest, and this many rows have it. */
const VALUES = { most: 20, rows: 3 };
/** A smaller shift is not worth a word, however sure. */
const NOTABLE_SHIFT = 0.05;
/** The chance that data which has not changed shows drift in any column. */
const FALSE_ALARM = 0.01;

/** How one column is distributed. Its numbers are rounded, so that none is a row's own. */
export type ColumnSummary = {
  readonly column: string;
  /** How many cells it was made from. */
  readonly cells: number;
  /** The share of the cells below each of `cuts`, or equal to each of `values`. */
  readonly shares: readonly number[];
} & (
  | {
      readonly cuts: readonly number[];
      readonly median: number;
      /** A cell outside these is as far beyond the column's range as that is wide. */
      readonly fences: readonly [low: number, high: number];
    }
  | { readonly values: readonly string[] }
);

/** A column whose distribution has moved. */
export interface ColumnDrift {
  column: string;
  /** Of a category, the value whose share moved most. */
  value?: string;
  /** The medians, or the shares of `value`. */
  before: number;
  after: number;
  /** The largest change in the share of rows above a threshold, or with `value`, from −1 to 1. */
  shift: number;
}

function sampled(data: Explainable, who: string, names?: readonly string[]): Variable[] {
  const source = openSource(data, who);
  const wanted = names && new Set(names);
  const columns = source.columns.filter(({ name }) => wanted?.has(name) ?? true);
  const size = Math.max(SAMPLE.fewest, Math.min(SAMPLE.rows, Math.floor(SAMPLE.cells / columns.length)));
  const rows =
    source.rows > size ? createRandom().sample(source.rows, size).sort() : indicesBelow(source.rows);
  return columns.map((column) => variableOf(column, rows));
}

const toFourPlaces = (share: number) => Math.round(share * 1e4) / 1e4;

const shareBelow = (levels: Float64Array, counts: Float64Array, cells: number, cut: number) =>
  sumOf(counts.subarray(0, countBelow(levels, cut))) / cells;

/** The median, to about a fiftieth of the distance between the quartiles. */
function roundedMedian(levels: Float64Array, counts: Float64Array, cells: number): number {
  const [low, median, high] = [0.25, 0.5, 0.75].map((share) => quantileOf(levels, counts, cells, share));
  return roundedNear(median, (high - low) / 100);
}

function summaryOf(variable: Variable): ColumnSummary | [] {
  const column = variable.name;
  const counts = tally(variable);
  const cells = sumOf(counts);
  if (cells === 0) return [];
  if (variable.kind === 'category') {
    const codes = [...counts.keys()].filter((code) => counts[code] >= VALUES.rows);
    const common = codes.sort((a, b) => counts[b] - counts[a]).slice(0, VALUES.most);
    const values = common.map((code) => variable.levels[code]);
    return { column, cells, values, shares: common.map((code) => toFourPlaces(counts[code] / cells)) };
  }
  const { levels } = variable;
  const [least, most] = [levels[0], levels[levels.length - 1]];
  const places = QUANTILES.map((share) =>
    Math.max(1, countBelow(levels, quantileOf(levels, counts, cells, share))),
  );
  const cuts = [...new Set(places)]
    .filter((place) => place < levels.length)
    .map((place) => roundestBetween(levels[place - 1], levels[place - 1] / 2 + levels[place] / 2));
  const range = most - least || Math.abs(most) || 1;
  return {
    ...{ column, cells, cuts, median: roundedMedian(levels, counts, cells) },
    shares: cuts.map((cut) => toFourPlaces(shareBelow(levels, counts, cells, cut))),
    fences: [roundedNear(least - range, range / 10), roundedNear(most + range, range / 10)],
  };
}

/**
 * Records how each column is distributed, for {@link findDrift}. Large data is sampled.
 * @param data A table, records or rows of numbers.
 * @param columns The exact names of those to record. By default, all.
 * @example
 * const baseline = summarizeColumns(january, ['balance', 'region']);
 */
export const summarizeColumns = (data: Explainable, columns?: readonly string[]): ColumnSummary[] =>
  sampled(data, 'summarizeColumns', columns).flatMap(summaryOf);

function driftOf(summary: ColumnSummary, variable: Variable, counts: Float64Array): ColumnDrift[] {
  const { column, shares } = summary;
  const cells = sumOf(counts);
  if ('values' in summary) {
    const names = Array.from<string | number, string>(variable.levels, String);
    return summary.values.map((value, at) => {
      const after = (counts[names.indexOf(value)] ?? 0) / cells;
      return { column, value, before: shares[at], after, shift: after - shares[at] };
    });
  }
  if (variable.kind !== 'number') return [];
  const { levels } = variable;
  const medians = { column, before: summary.median, after: roundedMedian(levels, counts, cells) };
  return summary.cuts.map((cut, at) => ({
    ...medians,
    shift: shares[at] - shareBelow(levels, counts, cells, cut),
  }));
}

/**
 * The columns that have moved by more than chance would, by the two-sample Kolmogorov–Smirnov bound. The most first.
 * @param baseline What {@link summarizeColumns} gave for the earlier data.
 * @param data The later data. Columns are matched by name, and those that it lacks are passed over.
 * @example
 * const drifted = findDrift(summarizeColumns(january), february).map(({ column }) => column);
 */
export function findDrift(baseline: readonly ColumnSummary[], data: Explainable): ColumnDrift[] {
  const summaries = new Map(baseline.map((summary) => [summary.column, summary]));
  const bySize = (a: ColumnDrift, b: ColumnDrift) => Math.abs(b.shift) - Math.abs(a.shift);
  const critical = Math.log((2 * baseline.length) / FALSE_ALARM) / 2;
  const drifts = sampled(data, 'findDrift', [...summaries.keys()]).flatMap((variable) => {
    const summary = summaries.get(variable.name) as ColumnSummary;
    const counts = tally(variable);
    const least = Math.max(NOTABLE_SHIFT, Math.sqrt(critical * (1 / summary.cells + 1 / sumOf(counts))));
    const [largest] = driftOf(summary, variable, counts).sort(bySize);
    return largest && Math.abs(largest.shift) > least ? largest : [];
  });
  return drifts.sort(bySize);
}
