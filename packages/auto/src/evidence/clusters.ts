import { clusterSizes, sumOf } from '@clusterlens/core';
import type { Labelling } from '../label-rows';
import type { Preparation } from '../preparation/preparation';
import type { Analysis, Findings } from '../result';
import { categoryProfiles, columnProfiles } from './profiles';

const TYPICAL_ROWS = 3;

/** The evidence on each cluster. `widths` has the silhouette of each row used. */
export interface ClusterEvidence extends Pick<Analysis, 'stability'> {
  readonly widths: Float64Array;
  readonly separations?: readonly (number | null)[];
}

/** The rows of each cluster with the widest silhouettes. */
function typicalRows({ labels, k }: Labelling, widths: Float64Array): number[][] {
  const typical = Array.from({ length: k }, (): number[] => []);
  for (let row = 0; row < labels.length; row++) {
    const best = typical[labels[row]];
    if (Number.isNaN(widths[row]) || widths[row] <= widths[best[TYPICAL_ROWS - 1]]) continue;
    best.push(row);
    best.sort((a, b) => widths[b] - widths[a]).splice(TYPICAL_ROWS);
  }
  return typical;
}

/** What each cluster is, and how far to trust it. */
export function profileClusters(
  prepared: Preparation,
  labelling: Labelling,
  { widths, stability, separations }: ClusterEvidence,
): Findings['clusters'] {
  const { labels, k } = labelling;
  const columns = columnProfiles(prepared, labelling);
  const categories = categoryProfiles(prepared, labelling);
  const typical = typicalRows(labelling, widths);
  const widthSums = clusterSizes(labels, k, widths);
  const masses = clusterSizes(labels, k, prepared.weights);
  const total = prepared.weights ? sumOf(prepared.weights) : labels.length;
  return clusterSizes(labels, k).map((size, label) => ({
    label,
    size,
    share: masses[label] / total,
    silhouette: Number.isNaN(widthSums[label]) ? null : widthSums[label] / size,
    stability: stability?.meanJaccard[label] ?? null,
    verdict: stability?.verdicts[label] ?? null,
    separation: separations?.[label] ?? null,
    columns: columns[label],
    categories: categories[label],
    typical: typical[label].map((at) => prepared.rowNames?.[at] ?? `row ${prepared.kept[at] + 1}`),
  }));
}

/** The mean silhouette of all clustered rows. */
export function meanSilhouette(clusters: Findings['clusters']): number | null {
  const rows = clusters.reduce((sum, { size }) => sum + size, 0);
  if (rows === 0 || clusters.some(({ silhouette }) => silhouette === null)) return null;
  return clusters.reduce((sum, { size, silhouette }) => sum + size * (silhouette ?? 0), 0) / rows;
}
