// How columns are distributed, in a form that holds no row, and how far later data has moved from that.
import { createRandom, indicesBelow, sumOf } from '@clusterlens/core';
import { type Explainable, openSource } from '../columns/source';
import { countBelow, quantileOf, tally, type Variable, variableOf } from '../columns/variable';
import { roundedNear, roundestBetween } from '../round';

const SAMPLE = { rows: 5000, cells: 100_000, fewest: 100 };
const QUANTILES = [0.1, 0.25, 0.5, 0.75, 0.9];
/** A category's value is recorded if it is among the commonest, and this many rows have it. */
const VALUES = { most: 20, rows: 3 };
/** Fences widen in proportion beyond so many columns, and by at most this factor for a long tail. */
const FENCES = { columns: 20, tail: 10 };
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
      /** A cell outside these is at least as far beyond the column's range as that is wide. */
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

/** A part of some data. By default, all of it. */
export interface DataPart {
  /** Their exact names. */
  readonly columns?: readonly string[];
  /** Their places, from 0. */
  readonly rows?: Int32Array;
}

function sampled(data: Explainable, who: string, part: DataPart): Variable[] {
  const source = openSource(data, who);
  const wanted = part.columns && new Set(part.columns);
  const columns = source.columns.filter(({ name }) => wanted?.has(name) ?? true);
  if (columns.length === 0) return [];
  const size = Math.max(SAMPLE.fewest, Math.min(SAMPLE.rows, Math.floor(SAMPLE.cells / columns.length)));
  const all = part.rows ?? indicesBelow(source.rows);
  const rows =
    all.length > size
      ? createRandom()
          .sample(all.length, size)
          .sort()
          .map((at) => all[at])
      : all;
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

/** A range's width beyond it, and more where ordinary rows would get that far: in a long tail, or in one of many columns. */
function fencesOf(levels: Float64Array, median: number, columns: number): [number, number] {
  const [least, most] = [levels[0], levels[levels.length - 1]];
  const range = (most - least || Math.abs(most) || 1) * Math.max(1, columns / FENCES.columns);
  const marginOf = (tail: number, otherTail: number) =>
    range * (tail + otherTail > 0 ? Math.max(1, Math.min(FENCES.tail, tail / otherTail)) : FENCES.tail);
  const [below, above] = [marginOf(median - least, most - median), marginOf(most - median, median - least)];
  return [roundedNear(least - below, below / 10), roundedNear(most + above, above / 10)];
}

function summaryOf(variable: Variable, columns: number): ColumnSummary | [] {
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
  const places = QUANTILES.map((share) =>
    Math.max(1, countBelow(levels, quantileOf(levels, counts, cells, share))),
  );
  const cuts = [...new Set(places)]
    .filter((place) => place < levels.length)
    .map((place) => roundestBetween(levels[place - 1], levels[place - 1] / 2 + levels[place] / 2));
  return {
    ...{ column, cells, cuts, median: roundedMedian(levels, counts, cells) },
    shares: cuts.map((cut) => toFourPlaces(shareBelow(levels, counts, cells, cut))),
    fences: fencesOf(levels, quantileOf(levels, counts, cells, 0.5), columns),
  };
}

/**
 * Records how each column is distributed, for {@link findDrift}. Large data is sampled.
 * @param data A table, records or rows of numbers.
 * @param part The `columns` and `rows` to record.
 * @example
 * const baseline = summarizeColumns(january, { columns: ['balance', 'region'] });
 */
export const summarizeColumns = (data: Explainable, part: DataPart = {}): ColumnSummary[] =>
  sampled(data, 'summarizeColumns', part).flatMap((variable, _, all) => summaryOf(variable, all.length));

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
  const drifts = sampled(data, 'findDrift', { columns: [...summaries.keys()] }).flatMap((variable) => {
    const summary = summaries.get(variable.name) as ColumnSummary;
    const counts = tally(variable);
    const least = Math.max(NOTABLE_SHIFT, Math.sqrt(critical * (1 / summary.cells + 1 / sumOf(counts))));
    const [largest] = driftOf(summary, variable, counts).sort(bySize);
    return largest && Math.abs(largest.shift) > least ? largest : [];
  });
  return drifts.sort(bySize);
}
