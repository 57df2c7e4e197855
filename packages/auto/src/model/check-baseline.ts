// The parts of a model that describe its clusters, which users may also edit.
import type { ColumnSummary } from '@clusterlens/explain';
import { isListOf, isString } from './check-model';
import type { Baseline, Reach, SavedCluster } from './format';

const isLabel = (value: number) => Number.isInteger(value) && value >= 0;

/** Whether these are `k` clusters, no two with the same label or name. */
export function areClusters(clusters: readonly SavedCluster[], k: number): boolean {
  const isCluster = (cluster: SavedCluster) =>
    isLabel(cluster?.label) && isString(cluster.name ?? '') && Number.isFinite(cluster.share ?? 0);
  if (!isListOf(clusters, isCluster, k)) return false;
  const keys = clusters.flatMap(({ label, name }) => (name === undefined ? [label] : [label, name]));
  return new Set(keys).size === keys.length;
}

function isSummary(summary: ColumnSummary): boolean {
  const { column, cells, shares, cuts, median, fences, values } = Object(summary);
  if (!(isString(column) && cells > 0 && isListOf(shares, Number.isFinite))) return false;
  if (values) return isListOf(values, isString, shares.length);
  return (
    isListOf(cuts, Number.isFinite, shares.length) &&
    isListOf(fences, Number.isFinite, 2) &&
    Number.isFinite(median)
  );
}

function isReach(reach: Reach, labels: ReadonlySet<number>, columns: number): boolean {
  const { anchors, clusters, limits } = Object(reach) as Reach;
  const isRow = (row: unknown) => isListOf(row, (cell) => cell === null || Number.isFinite(cell), columns);
  const isCluster = (label: number) => labels.has(label) && (limits === undefined || limits?.[label] >= 0);
  return isListOf(anchors, isRow) && anchors.length > 0 && isListOf(clusters, isCluster, anchors.length);
}

/** Whether a baseline is whole, for these labels and so many transformed columns. */
export function isBaseline(baseline: Baseline, labels: ReadonlySet<number>, width: number): boolean {
  const { columns, reach, nextLabel } = Object(baseline) as Baseline;
  return (
    isListOf(columns, isSummary) &&
    isLabel(nextLabel) &&
    (reach === undefined || isReach(reach, labels, width))
  );
}
