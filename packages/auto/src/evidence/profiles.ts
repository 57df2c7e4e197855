import { clusterSizes, type Points, sumOf } from '@clusterlens/core';
import type { Column } from '@clusterlens/core/tables';
import type { Labelling } from '../label-rows';
import type { Preparation } from '../preparation/preparation';
import type { CategoryProfile, ColumnProfile } from '../result';

/** The mean and standard deviation of each column in each group, by Welford's updates. Missing cells are passed over. */
function moments(
  { data, rows, columns }: Points,
  groups: number,
  groupOf: (row: number) => number,
  weights?: Float64Array,
) {
  const [counts, means, squares] = [0, 1, 2].map(() => new Float64Array(groups * columns));
  for (let row = 0; row < rows; row++) {
    const first = groupOf(row) * columns;
    const weight = weights?.[row] ?? 1;
    for (let j = 0; j < columns && first >= 0 && weight > 0; j++) {
      const value = data[row * columns + j];
      if (Number.isNaN(value)) continue;
      const step = value - means[first + j];
      counts[first + j] += weight;
      means[first + j] += (weight * step) / counts[first + j];
      squares[first + j] += weight * step * (value - means[first + j]);
    }
  }
  return {
    counts,
    means,
    sds: squares.map((sum, at) => Math.sqrt(sum / (counts[at] > 1 ? counts[at] - 1 : counts[at] || 1))),
  };
}

/** For each cluster, its numeric columns in the user's own units. */
export function columnProfiles(
  { original, numericColumns, weights }: Preparation,
  { labels, k }: Labelling,
): ColumnProfile[][] {
  if (!original) return Array.from({ length: k }, () => []);
  const whole = moments(original, 1, () => 0, weights);
  const { counts, means, sds } = moments(original, k, (row) => labels[row], weights);
  return Array.from({ length: k }, (_, cluster) =>
    numericColumns.flatMap((column, j) => {
      const at = cluster * original.columns + j;
      const difference = whole.sds[j] > 0 ? (means[at] - whole.means[j]) / whole.sds[j] : 0;
      return counts[at] > 0
        ? { column, mean: means[at], sd: sds[at], overallMean: whole.means[j], difference }
        : [];
    }),
  );
}

function typicalValues(
  { name, values }: Column,
  { labels, k }: Labelling,
  weights?: Float64Array,
): (CategoryProfile | undefined)[] {
  const sizes = clusterSizes(labels, k, weights);
  const total = weights ? sumOf(weights) : labels.length;
  const overall = new Map<unknown, number>();
  const tallies = sizes.map(() => new Map<unknown, number>());
  for (let row = 0; row < labels.length; row++) {
    if (values[row] === null) continue;
    for (const tally of [overall, tallies[labels[row]]])
      tally?.set(values[row], (tally.get(values[row]) ?? 0) + (weights?.[row] ?? 1));
  }
  return tallies.map((tally, cluster) => {
    const profiles = Array.from(tally, ([value, count]) => ({
      column: name,
      value: String(value),
      share: count / sizes[cluster],
      overallShare: (overall.get(value) ?? 0) / total,
    }));
    return profiles.sort((a, b) => b.share - b.overallShare - (a.share - a.overallShare))[0];
  });
}

/** For each cluster, its most telling value of each category that was used. */
export function categoryProfiles(
  { features, weights }: Preparation,
  labelling: Labelling,
): CategoryProfile[][] {
  const categories = features.mixed?.columns.filter(({ kind }) => kind !== 'number') ?? [];
  const byColumn = categories.map((column) => typicalValues(column, labelling, weights));
  return Array.from({ length: labelling.k }, (_, cluster) =>
    byColumn.flatMap((profiles) => profiles[cluster] ?? []),
  );
}
