// The pictures of what the analysis already holds: its levels, its trust in each cluster, and the evidence for k.
import {
  contingencyPlot,
  dendrogramPlot,
  elbowPlot,
  flowPlot,
  gapPlot,
  levelsPlot,
  metricsPlot,
  silhouettePlot,
  stabilityPlot,
  votesPlot,
} from '@clusterlens/viz';
import type { Subject } from '../subject';
import type { Drawing } from './drawing';

/** Beyond this many clusters, a bar or a colour for each tells little. */
const MANY_CLUSTERS = 40;

/** The options of a dendrogram whose leaves are these input rows. */
export const leavesOf = ({ labels, naming, nameOf }: Subject, rows: Int32Array) => ({
  ...naming,
  rowNames: Array.from(rows, (row) => nameOf(row) ?? `Row ${row + 1}`),
  labels: rows.map((row) => labels[row]),
});

/** The levels, and the sweep's dendrogram. */
export function treeDrawings(subject: Subject): Drawing[] {
  const { analysis, labels, naming } = subject;
  const { tree, sweepRows } = analysis;
  const k = analysis.clusters.length;
  const levels = [...analysis.levels.filter((level) => level.k > 1 && level.k !== k), { k, labels }];
  return [
    [
      'levels',
      'Levels',
      levels.length > 1 && k > 1 && ((look) => levelsPlot(levels, { ...look, ...naming, k })),
    ],
    [
      'dendrogram',
      'Dendrogram',
      tree && ((look) => dendrogramPlot(tree, { ...look, ...leavesOf(subject, sweepRows) })),
      k <= MANY_CLUSTERS,
    ],
  ];
}

/** How far to trust each cluster. */
export function trustDrawings({ analysis, labels, naming }: Subject): Drawing[] {
  const { stability, silhouette: mean, silhouettes: widths } = analysis;
  const clusters = analysis.clusters.map(({ label, size, silhouette }) => ({
    label,
    size,
    mean: silhouette ?? 0,
  }));
  const names = clusters.map(({ label }) => label);
  const placeOf = new Map(names.map((label, at) => [label, at]));
  const places = () => labels.map((label) => placeOf.get(label) ?? label);
  const isFew = clusters.length <= MANY_CLUSTERS;
  return [
    [
      'stability',
      'Stability',
      stability && ((look) => stabilityPlot({ ...stability, names }, { ...look, ...naming })),
      isFew,
    ],
    [
      'silhouette',
      'Silhouette',
      mean !== null &&
        ((look) => silhouettePlot({ mean, widths, labels: places(), clusters }, { ...look, ...naming })),
      isFew,
    ],
  ];
}

/** The classic evidence for the number of clusters. It suits only an answer that lies within its range. */
export function kDrawings({ analysis, labels, naming }: Subject): Drawing[] {
  const { sweep, gap, elbow, sweepRows, clusters } = analysis;
  const fits = sweep?.labels.map((labels) => labels && { labels }) ?? [];
  const colors = { ...naming, labels: sweepRows.map((row) => labels[row]) };
  const suits = sweepReaches(analysis);
  return [
    ['votes', 'Votes', sweep && ((look) => votesPlot(sweep, look)), suits],
    [
      'elbow',
      'Elbow',
      sweep?.scores.wcss && elbow !== null && ((look) => elbowPlot(sweep, { ...look, k: elbow })),
      suits,
    ],
    ['gap', 'Gap statistic', gap && ((look) => gapPlot(gap, look)), suits],
    [
      'flow',
      'Flow',
      sweep &&
        fits.filter(Boolean).length > 1 &&
        ((look) => flowPlot({ k: clusters.length, ks: sweep.ks, fits }, { ...look, ...colors })),
      suits,
    ],
    ['indices', 'Indices', sweep && ((look) => metricsPlot(sweep, look)), suits],
  ];
}

/** Whether the classic indices were computed for as many clusters as the answer has. */
export const sweepReaches = ({ sweep, k }: Subject['analysis']): boolean =>
  sweep?.ks.some((swept) => swept >= k) ?? false;

/** The clusters against the known classes. Those of one cloud are compared with it, and not with its segments. */
export function truthDrawings({ analysis: { agreement, split }, naming }: Subject): Drawing[] {
  return [
    [
      'contingency',
      'Known classes',
      agreement && ((look) => contingencyPlot(agreement.table, { ...look, ...(!split && naming) })),
    ],
  ];
}
