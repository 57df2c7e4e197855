import {
  checkLabelCount,
  clusterSizes,
  countOf,
  encodeLabels,
  formatNumber,
  InputError,
  type Label,
  type Labels,
  NOISE,
  UNASSIGNED,
} from '@clusterlens/core';
import { clusterColor, DISTINCT_COLORS, OTHERS_COLOR } from '../look/palette';
import { brief, capitalized } from '../look/text';

/** What a plot calls its clusters. */
export interface Naming {
  /** The plot function, for errors. */
  readonly who: string;
  readonly noun: string;
  readonly clusterNames?: Readonly<Record<number, string | undefined>>;
}

/** What a plot draws in one colour: a cluster, the noise, or all the clusters that it has no room for. */
export interface Group {
  readonly kind: 'cluster' | 'others' | 'noise';
  /** "Cluster 2", or with a name of its own "2 · Big spenders". */
  readonly name: string;
  /** "2". */
  readonly shortName: string;
  readonly color: string;
  readonly size: number;
}

/** Groups in the order they are drawn. */
export interface Grouping {
  readonly groups: Group[];
  /** The position in `groups` of each thing that was grouped, or −1 if it is left out. */
  readonly places: Int32Array;
  /** What was joined or left out, in words. */
  readonly note: string;
}

interface Cluster {
  readonly label: Label;
  readonly size: number;
}

/** Numbered clusters take the colour of their number, so it holds even where a plot lacks some of them. */
function inDrawingOrder(clusters: readonly Cluster[]) {
  const real = clusters
    .map(({ label, size }, index) => ({ label, size, index }))
    .filter(({ label }) => label !== NOISE && label !== UNASSIGNED);
  if (real.every(({ label }) => typeof label === 'number'))
    real.sort((a, b) => Number(a.label) - Number(b.label));
  const isNumbered = real.every(
    ({ label }) => label === Number(label) >>> 0 && label < 4 * real.length + DISTINCT_COLORS,
  );
  return { real, colorAt: (at: number) => clusterColor(isNumbered ? Number(real[at].label) : at) };
}

/** Orders and colours clusters. Beyond `limit`, the smallest are joined into one group. Noise comes last. */
export function groupClusters(
  { noun, clusterNames }: Naming,
  clusters: readonly Cluster[],
  limit: number,
): Grouping {
  const { real, colorAt } = inDrawingOrder(clusters);
  const shown = real.length > limit ? limit - 1 : real.length;
  const largest = new Set(real.toSorted((a, b) => b.size - a.size).slice(0, shown));
  const groups: Group[] = [];
  const places = new Int32Array(clusters.length).fill(-1);
  const notes: string[] = [];
  let otherRows = 0;
  for (const [at, cluster] of real.entries()) {
    const { label, size, index } = cluster;
    places[index] = largest.has(cluster) ? groups.length : shown;
    if (largest.has(cluster)) {
      const shortName = brief(String(label));
      const own = typeof label === 'number' && clusterNames?.[label];
      const plain = typeof label === 'number' ? `${capitalized(noun)} ${label}` : shortName;
      const name = own ? `${label} · ${brief(String(own))}` : plain;
      groups.push({ kind: 'cluster', name, shortName, color: colorAt(at), size });
    } else otherRows += size;
  }
  if (shown < real.length) {
    groups.push({
      kind: 'others',
      name: 'Others',
      shortName: 'Others',
      color: OTHERS_COLOR,
      size: otherRows,
    });
    notes.push(`The ${formatNumber(real.length - shown)} smallest ${noun}s are drawn as one.`);
  }
  const noise = clusters.findIndex(({ label, size }) => label === NOISE && size > 0);
  if (noise >= 0) {
    const { size } = clusters[noise];
    places[noise] = groups.length;
    groups.push({ kind: 'noise', name: 'Noise', shortName: 'Noise', color: clusterColor(NOISE), size });
  }
  const unassigned = clusters.find(({ label }) => label === UNASSIGNED);
  if (unassigned) notes.push(`Leaves out ${countOf(unassigned.size, 'row')} without a label.`);
  return { groups, places, note: notes.join(' ') };
}

/** Groups rows by their labels: `places` has one entry per row. */
export function groupRows(naming: Naming, labels: Labels, limit: number, rows?: number): Grouping {
  const { who } = naming;
  checkLabelCount(labels, who, rows);
  const encoded = encodeLabels(labels, who, false);
  const sizes = clusterSizes(encoded.labels, encoded.k);
  const { groups, places, note } = groupClusters(
    naming,
    encoded.names.map((label, c) => ({ label, size: sizes[c] })),
    limit,
  );
  if (groups.length === 0)
    throw new InputError(`${who}: every label is ${UNASSIGNED}. Pass some clustered rows.`);
  return { groups, places: encoded.labels.map((c) => places[c]), note };
}

/** "Cluster 0 (50 rows), Cluster 1 (62 rows)", for descriptions. */
export const listGroups = (groups: readonly Group[]): string =>
  groups.map(({ name, size }) => `${name} (${countOf(size, 'row')})`).join(', ');
