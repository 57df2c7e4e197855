import { clusterSizes, type EncodedLabels, encodeLabels } from '@clusterlens/core';
import { type Boundary, boundariesOf, gapOf, pairAt } from './boundaries/boundary';
import { type BoundaryScore, scoreBoundary, trainedClassifier } from './boundaries/classifier';
import type { ConnectivityGraph } from './boundaries/connectivity';
import { logistic } from './summaries';

/** Boundaries with these log odds are all beyond doubt. */
const SURE_ODDS = 3.5;
/** A valley that chance does not make, in standard errors. */
export const DEEP = 5;
/** A valley this many standard errors deep is a gap. Clusters with fewer rows than this give none much depth. */
const GAP = { depth: 2, rows: 10 };

/** A partition of the graph's rows, with the evidence for it. */
export interface MeasuredPartition {
  readonly labels: Int32Array;
  readonly k: number;
  /** For each cluster, the evidence for its weakest boundary, if it has any. */
  readonly weakest: (BoundaryScore | undefined)[];
  /** For each cluster, the share of its edges that leave it. */
  readonly leaks: number[];
}

/** Scores the boundaries of one graph, each once: most recur in several partitions. */
export interface BoundaryScorer {
  readonly graph: ConnectivityGraph;
  scorerFor(labels: Int32Array): (boundary: Boundary) => BoundaryScore;
}

/** A boundary scorer with an empty cache. */
export function createBoundaryScorer(
  graph: ConnectivityGraph,
  classifier = trainedClassifier,
): BoundaryScorer {
  const known = new Map<string, BoundaryScore>();
  // Weighed by these marks, no two sets of rows have the same size by chance, so a size names a cluster.
  const marks = new Float64Array(graph.points.rows).map((_, row) => Math.sqrt(row + Math.PI));
  return {
    graph,
    scorerFor(labels) {
      const names = clusterSizes(labels, labels.reduce((a, b) => Math.max(a, b)) + 1, marks);
      return (boundary) => {
        const key = [names[boundary.a], names[boundary.b]].sort().join();
        const evidence = known.get(key) ?? scoreBoundary(pairAt(graph, labels, boundary), classifier);
        known.set(key, evidence);
        return evidence;
      };
    },
  };
}

/** Whether two partitions, each numbered in the order of its rows, are the same. */
export const isSame = (a: MeasuredPartition, b: MeasuredPartition): boolean =>
  a.k === b.k && a.labels.every((label, row) => label === b.labels[row]);

/** The evidence for the weakest boundary of all. */
export const weakestOf = ({ weakest }: MeasuredPartition): BoundaryScore | undefined =>
  weakest.filter((evidence) => evidence !== undefined).sort((a, b) => a.odds - b.odds)[0];

/** Whether each cluster's weakest boundary has sure odds, or fair ones and a deep valley. */
export const isSure = ({ weakest }: MeasuredPartition): boolean =>
  weakest.every((evidence) => evidence && evidence.odds >= (evidence.separation >= DEEP ? 0 : SURE_ODDS));

/** Whether even the weakest boundary lies in a gap. */
export function hasGaps(partition: MeasuredPartition): boolean {
  const { odds, separation } = weakestOf(partition) ?? { odds: -Infinity, separation: 0 };
  const isSparse = partition.labels.length < GAP.rows * partition.k;
  return odds >= SURE_ODDS || (odds >= 0 && (isSparse || separation >= GAP.depth));
}

/** Scores every boundary of a partition. */
export function measurePartition(
  { graph, scorerFor }: BoundaryScorer,
  { labels, k }: Pick<MeasuredPartition, 'labels' | 'k'>,
): MeasuredPartition {
  const weakest = Array<BoundaryScore | undefined>(k).fill(undefined);
  const leaks = Array<number>(k).fill(0);
  const { starts } = graph.adjacency;
  const degrees = new Float64Array(labels.length).map((_, row) => starts[row + 1] - starts[row]);
  const volumes = clusterSizes(labels, k, degrees);
  const scoreOf = scorerFor(labels);
  for (const boundary of boundariesOf(graph, labels)) {
    const evidence = scoreOf(boundary);
    for (const cluster of [boundary.a, boundary.b]) {
      if (evidence.odds < (weakest[cluster]?.odds ?? Infinity)) weakest[cluster] = evidence;
      leaks[cluster] += boundary.crossings.length / volumes[cluster];
    }
  }
  return { labels, k, weakest, leaks };
}

/**
 * Merges neighbouring parts, the most connected first, until every boundary that is left has `leastOdds`.
 * It stops at `fewest` clusters, and goes on to `most`: across the weakest boundaries, and then the narrowest gaps.
 */
export function mergeClusters(
  { graph, scorerFor }: BoundaryScorer,
  parts: Int32Array,
  { leastOdds, fewest = 1, most }: { leastOdds: number; fewest?: number; most: number },
): EncodedLabels {
  const { labels, k } = encodeLabels(parts);
  const sizes = clusterSizes(labels, k);
  const connectedness = ({ a, b, crossings }: Boundary) => crossings.length / Math.min(sizes[a], sizes[b]);
  for (let left = k; left > fewest; left--) {
    const scoreOf = scorerFor(labels);
    const boundaries = boundariesOf(graph, labels).sort((x, y) => connectedness(y) - connectedness(x));
    const cappedOdds = (boundary: Boundary) => Math.min(SURE_ODDS, scoreOf(boundary).odds);
    const next =
      boundaries.find((boundary) => scoreOf(boundary).odds < leastOdds) ??
      (left > most
        ? boundaries.sort(
            (x, y) => cappedOdds(x) - cappedOdds(y) || gapOf(x.crossings) - gapOf(y.crossings),
          )[0]
        : undefined);
    if (!next) break;
    for (let row = 0; row < labels.length; row++) if (labels[row] === next.b) labels[row] = next.a;
    sizes[next.a] += sizes[next.b];
  }
  return encodeLabels(labels);
}

/** More clusters, surer boundaries and fewer edges across them all score higher. One cluster scores 0. */
export function separationScore({ labels, k, weakest, leaks }: MeasuredPartition): number {
  return clusterSizes(labels, k).reduce((score, size, cluster) => {
    const belief = logistic((weakest[cluster]?.odds ?? -Infinity) / 2);
    return score + Math.sqrt(size / labels.length) * belief * Math.exp(-leaks[cluster]);
  }, 0);
}
