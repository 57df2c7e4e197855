import { clusterSizes, type EncodedLabels, encodeLabels } from '@clusterlens/core';
import { type Boundary, boundariesOf, gapOf, siteOf } from './boundaries/boundary';
import type { Graph } from './boundaries/graph';
import { type Evidence, evidenceAt, learntScales } from './boundaries/odds';
import { logistic } from './summaries';

/** Boundaries with these log odds are all beyond doubt. */
export const SURE_ODDS = 3.5;

/** A partition of the graph's rows, with the evidence for it. */
export interface Division {
  readonly labels: Int32Array;
  readonly k: number;
  /** For each cluster, the evidence for its weakest boundary, if it has any. */
  readonly weakest: (Evidence | undefined)[];
  /** For each cluster, the share of its edges that leave it. */
  readonly leaks: number[];
}

/** Weighs the boundaries of one graph, each once: most recur in several partitions. */
export interface Judge {
  readonly graph: Graph;
  weigh(labels: Int32Array): (boundary: Boundary) => Evidence;
}

/** A judge with nothing weighed yet. */
export function judgeOf(graph: Graph, scales = learntScales): Judge {
  const known = new Map<string, Evidence>();
  // Weighed by these marks, no two sets of rows have the same size by chance, so a size names a cluster.
  const marks = Float64Array.from(graph.edgesAt, (_, row) => Math.sqrt(row + Math.PI));
  return {
    graph,
    weigh(labels) {
      const names = clusterSizes(labels, labels.reduce((a, b) => Math.max(a, b)) + 1, marks);
      return (boundary) => {
        const key = [names[boundary.a], names[boundary.b]].sort().join();
        const evidence = known.get(key) ?? evidenceAt(siteOf(graph, labels, boundary), scales);
        known.set(key, evidence);
        return evidence;
      };
    },
  };
}

/** Whether two partitions, each numbered in the order of its rows, are the same. */
export const isSame = (a: Division, b: Division): boolean =>
  a.k === b.k && a.labels.every((label, row) => label === b.labels[row]);

/** The evidence for the weakest boundary of all. */
export const weakestOf = ({ weakest }: Division): Evidence | undefined =>
  weakest.filter((evidence) => evidence !== undefined).sort((a, b) => a.odds - b.odds)[0];

/** Weighs every boundary of a partition. */
export function measureDivision(
  { graph, weigh }: Judge,
  { labels, k }: Pick<Division, 'labels' | 'k'>,
): Division {
  const weakest = Array<Evidence | undefined>(k).fill(undefined);
  const leaks = Array<number>(k).fill(0);
  const volumes = clusterSizes(
    labels,
    k,
    Float64Array.from(graph.edgesAt, ({ length }) => length),
  );
  const evidenceOf = weigh(labels);
  for (const boundary of boundariesOf(graph, labels)) {
    const evidence = evidenceOf(boundary);
    for (const cluster of [boundary.a, boundary.b]) {
      if (evidence.odds < (weakest[cluster]?.odds ?? Infinity)) weakest[cluster] = evidence;
      leaks[cluster] += boundary.crossings.length / volumes[cluster];
    }
  }
  return { labels, k, weakest, leaks };
}

/**
 * Joins neighbouring parts, the most entwined first, until every boundary that is left has `leastOdds`.
 * It stops at `fewest` clusters, and goes on to `most`: across the weakest boundaries, and then the narrowest gaps.
 */
export function joinParts(
  { graph, weigh }: Judge,
  parts: Int32Array,
  { leastOdds, fewest = 1, most }: { leastOdds: number; fewest?: number; most: number },
): EncodedLabels {
  const { labels, k } = encodeLabels(parts);
  const sizes = clusterSizes(labels, k);
  const entwined = ({ a, b, crossings }: Boundary) => crossings.length / Math.min(sizes[a], sizes[b]);
  for (let left = k; left > fewest; left--) {
    const evidenceOf = weigh(labels);
    const boundaries = boundariesOf(graph, labels).sort((x, y) => entwined(y) - entwined(x));
    const firmness = (boundary: Boundary) => Math.min(SURE_ODDS, evidenceOf(boundary).odds);
    const next =
      boundaries.find((boundary) => evidenceOf(boundary).odds < leastOdds) ??
      (left > most
        ? boundaries.sort((x, y) => firmness(x) - firmness(y) || gapOf(x.crossings) - gapOf(y.crossings))[0]
        : undefined);
    if (!next) break;
    for (let row = 0; row < labels.length; row++) if (labels[row] === next.b) labels[row] = next.a;
    sizes[next.a] += sizes[next.b];
  }
  return encodeLabels(labels);
}

/** More clusters, surer boundaries and fewer edges across them all score higher. One cluster scores 0. */
export function scoreDivision({ labels, k, weakest, leaks }: Division): number {
  return clusterSizes(labels, k).reduce((score, size, cluster) => {
    const belief = logistic((weakest[cluster]?.odds ?? -Infinity) / 2);
    return score + Math.sqrt(size / labels.length) * belief * Math.exp(-leaks[cluster]);
  }, 0);
}
