import { formatNumber } from '@clusterlens/core';
import type { GroupedData } from './grouped-data';

/** One column, over all the rows that are drawn. */
export interface ColumnSummary {
  readonly index: number;
  readonly name: string;
  readonly mean: number;
  readonly sd: number;
  /** The mean of each group. */
  readonly means: number[];
  /** The share of its variance that lies between the groups, η². */
  readonly separation: number;
}

/** Every column, over all the rows that are drawn. */
export function summarizeColumns({ points, columns, groups, places }: GroupedData): ColumnSummary[] {
  const { data, columns: d } = points;
  // Sums are taken from one of the rows, which keeps their digits far from the origin.
  const first = places.findIndex((place) => place >= 0);
  const origin = data.slice(first * d, (first + 1) * d);
  const sums = new Float64Array(groups.length * d);
  const squares = new Float64Array(d);
  for (let i = 0; i < places.length; i++) {
    if (places[i] < 0) continue;
    for (let j = 0, to = places[i] * d; j < d; j++) {
      const value = data[i * d + j] - origin[j];
      sums[to + j] += value;
      squares[j] += value * value;
    }
  }
  const n = groups.reduce((sum, { size }) => sum + size, 0);
  return columns.map((name, j) => {
    const means = groups.map(({ size }, g) => sums[g * d + j] / size);
    const mean = groups.reduce((sum, _, g) => sum + sums[g * d + j], 0) / n;
    const total = Math.max(0, squares[j] - n * mean ** 2);
    const between = groups.reduce((sum, { size }, g) => sum + size * (means[g] - mean) ** 2, 0);
    return {
      index: j,
      name,
      mean: origin[j] + mean,
      sd: Math.sqrt(total / Math.max(1, n - 1)),
      means: means.map((value) => origin[j] + value),
      separation: total > 0 ? between / total : 0,
    };
  });
}

/** The `limit` columns that best tell the groups apart, in the order of the data. */
export function tellingColumns(
  grouped: GroupedData,
  limit: number,
): { shown: ColumnSummary[]; note: string } {
  const all = summarizeColumns(grouped);
  if (all.length <= limit) return { shown: all, note: '' };
  const best = all.sort((a, b) => b.separation - a.separation).slice(0, limit);
  return {
    shown: best.sort((a, b) => a.index - b.index),
    note: `Shows the ${limit} of ${formatNumber(all.length)} columns that best tell the ${grouped.noun}s apart.`,
  };
}

/** One column's values within each group. */
export function valuesByGroup({ points, groups, places }: GroupedData, column: number): Float64Array[] {
  const values = groups.map(({ size }) => new Float64Array(size));
  const filled = new Int32Array(groups.length);
  for (let i = 0; i < places.length; i++) {
    if (places[i] >= 0) values[places[i]][filled[places[i]]++] = points.data[i * points.columns + column];
  }
  return values;
}

/** A value of a column, with the digits needed to tell it from the column's other values. */
export const formatIn = ({ sd }: ColumnSummary, value: number): string =>
  formatNumber(
    value,
    sd > 0 ? Math.min(15, Math.max(3, 2 + Math.ceil(Math.log10(Math.abs(value) / sd)))) : 3,
  );

/** How many standard deviations `value` is above the column's mean. */
export const standardScore = ({ mean, sd }: ColumnSummary, value: number): number =>
  sd > 0 ? (value - mean) / sd : 0;

/** Up to `limit` columns, of which each group in turn takes the one that it stands out in most. So a small group has its own too. */
export function markerColumns(grouped: GroupedData, limit: number): ColumnSummary[] {
  const all = summarizeColumns(grouped);
  if (all.length <= limit) return all;
  const rankings = grouped.groups.map((_, group) => {
    const distances = all.map((column) => Math.abs(standardScore(column, column.means[group])));
    return all.toSorted((a, b) => distances[b.index] - distances[a.index]);
  });
  const chosen = new Set<ColumnSummary>();
  for (let turn = 0; chosen.size < limit; turn++)
    chosen.add(rankings[turn % rankings.length][Math.floor(turn / rankings.length)]);
  return [...chosen].sort((a, b) => a.index - b.index);
}
