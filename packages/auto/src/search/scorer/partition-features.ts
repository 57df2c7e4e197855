// The features of one partition: its boundaries, the shapes of its clusters, and its likeness to the reference panel.
import { clusterMembers, clusterSizes, type Points, takeRows } from '@clusterlens/core';
import { columnOf, pca } from '@clusterlens/core-linalg';
import { adjustedRand } from '@clusterlens/extrinsic-metrics';
import type { ConnectivityGraph } from '../boundaries/connectivity';
import { bendOf } from '../boundaries/shape-features';
import { validityIndices } from '../panel/kmeans-sweep';
import type { ReferencePanel } from '../panel/reference-panel';
import { type MeasuredPartition, separationScore } from '../partition';
import { meanOf, momentsOf } from '../summaries';
import { perRow } from './sample-features';

const { asinh, log, max, min, sqrt } = Math;

/** Log odds beyond these say no more. */
const CERTAIN = 12;

/** The mean of one value per cluster, over the rows. */
const byRows = (sizes: ArrayLike<number>, values: readonly number[]) =>
  meanOf(values, (value, cluster) => value * sizes[cluster]) / meanOf(sizes);

/** The sizes of the clusters, and the evidence at their boundaries. */
export function partitionFeatures(partition: MeasuredPartition) {
  const { labels, k, weakest, leaks } = partition;
  const sizes = clusterSizes(labels, k);
  const odds = weakest.map((evidence) => max(-CERTAIN, min(CERTAIN, evidence?.odds ?? -CERTAIN)));
  const entropy = -byRows(
    sizes,
    Array.from(sizes, (size) => log(size / labels.length)),
  );
  return {
    clusters: log(k),
    entropy,
    balance: entropy / log(k),
    fewestRows: log(min(...sizes)),
    largestShare: max(...sizes) / labels.length,
    score: log(0.02 + separationScore(partition)),
    leastOdds: asinh(min(...odds) / 2),
    mostOdds: asinh(max(...odds) / 2),
    oddsSpread: Math.log1p(momentsOf(odds).spread),
    rowOdds: asinh(byRows(sizes, odds) / 2),
    doubtfulRows: sqrt(
      byRows(
        sizes,
        odds.map((value) => Number(value < 0)),
      ),
    ),
    leak: log(0.002 + byRows(sizes, leaks)),
  };
}

/** The BIC of one Gaussian for the rows of a cluster, with its share of all `rows`. */
function gaussianBic(cluster: Points, rows: number, floor: number): number {
  const { columns } = cluster;
  const { variances } = pca(cluster);
  // Too few rows to measure a variance are given a wide one.
  const least = floor / cluster.rows ** 2;
  let deviance = -2 * log(cluster.rows / rows);
  for (let j = 0; j < columns; j++) deviance += log(2 * Math.PI * Math.E * ((variances[j] ?? 0) + least));
  return cluster.rows * deviance + (((columns + 1) * (columns + 2)) / 2) * log(rows);
}

/** Whether the clusters are heaps, or bent, or themselves in two halves. */
export function clusterFeatures(
  graph: ConnectivityGraph,
  { labels, k }: MeasuredPartition,
  { mixturePoints }: ReferencePanel,
  oneGroup: number,
) {
  const members = clusterMembers(labels, k);
  const sizes = members.map(({ length }) => length);
  const spread = meanOf(mixturePoints.data, (value) => value ** 2);
  const bic =
    k * meanOf(members.map((rows) => gaussianBic(takeRows(mixturePoints, rows), mixturePoints.rows, spread)));
  const lengthwise = members.map((rows) =>
    momentsOf(columnOf(pca(takeRows(graph.points, rows), { components: 1 }).scores, 0), Number.MIN_VALUE),
  );
  const peakedness = lengthwise.map(({ kurtosis, skew }) => log(max(1, kurtosis - skew ** 2 || 1)));
  const densities = members.map((rows) => momentsOf(rows.map((row) => graph.sparseness[row])));
  return {
    gaussianGain: perRow(oneGroup - bic, mixturePoints.rows),
    bend: sqrt(
      byRows(
        sizes,
        members.map((rows) => bendOf(graph, rows)),
      ),
    ),
    peakedness: byRows(sizes, peakedness),
    innerUnevenness:
      byRows(
        sizes,
        densities.map(({ spread }) => spread),
      ) / momentsOf(graph.sparseness).spread,
  };
}

/** How the partition compares with k-means and with the best mixture, at its own k and at theirs. */
export function panelFeatures(
  { points }: ConnectivityGraph,
  { labels, k }: MeasuredPartition,
  { kmeansFits, mixtures }: ReferencePanel,
) {
  const { contrast, silhouette } = validityIndices(points, labels);
  const [kmeansFit, next] = [k, k + 1].map((count) => kmeansFits.find((fit) => fit.k === count));
  const likeness = (other?: { labels: Int32Array }) => (other ? adjustedRand(labels, other.labels) : 0);
  return {
    silhouetteLag: asinh(20 * (max(silhouette, ...kmeansFits.map((fit) => fit.silhouette)) - silhouette)),
    kmeansLag: asinh(10 * max(0, (kmeansFit?.contrast ?? contrast) - contrast)),
    riseFromMore: kmeansFit && next ? asinh(5 * k * (kmeansFit.contrast - next.contrast)) : 0,
    likeMixture: likeness(mixtures.find((fit) => fit.k === k)),
    likeBestMixture: likeness(mixtures[0]),
  };
}
