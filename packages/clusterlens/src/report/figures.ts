import type { Analysis, AnalyzeInput, PreparedData } from '@clusterlens/auto';
import {
  describeValue,
  InputError,
  isDense,
  type Points,
  rowOf,
  takeRows,
  UNASSIGNED,
} from '@clusterlens/core';
import { euclideanForm, standardize } from '@clusterlens/core-linalg';
import {
  contingencyPlot,
  dendrogramPlot,
  elbowPlot,
  flowPlot,
  gapPlot,
  metricsPlot,
  type PlotOptions,
  type PlotSpec,
  pairPlot,
  parallelCoordinatesPlot,
  pcaPlot,
  profilePlot,
  silhouettePlot,
  stabilityPlot,
  votesPlot,
} from '@clusterlens/viz';
import { type Subject, type SubjectOptions, subjectOf } from './subject';

/** One figure of an analysis. */
export interface AnalysisFigure {
  /** Fit for a file name: `map`, `profile`, `silhouette` and so on. */
  name: string;
  title: string;
  /** The question that it bears on. */
  section: 'clusters' | 'trust' | 'k' | 'truth';
  spec: PlotSpec;
}

/** The options of {@link analysisFigures}. */
export interface FigureOptions extends Omit<PlotOptions, 'title'>, SubjectOptions {
  /** Draw only the figures with these names. */
  names?: readonly string[];
  /** Draw the partition that the sweep tried at this k, in place of the answer. */
  k?: number;
}

/** A figure that is yet to be given a size. */
export interface FigurePlan extends Omit<AnalysisFigure, 'spec'> {
  draw(options: PlotOptions): PlotSpec;
}

type Drawing = [name: string, title: string, draw: FigurePlan['draw'] | false | null | undefined];

/** Under Gower's distance, rows with missing cells are clustered too, but they have no place in a plot. */
function completeRows(original: Points): Int32Array | undefined {
  if (!original.data.includes(Number.NaN)) return undefined;
  const rows = new Int32Array(original.rows).map((_, row) => row);
  return rows.filter((row) => !rowOf(original, row).includes(Number.NaN));
}

/** The space in which a map is true to the distances that were clustered. Two columns need no map. */
function mapSpace({ distance }: Analysis, { points }: PreparedData, original: Points): Points {
  if (original.columns <= 2) return original;
  if (!isDense(points)) return standardize(original);
  return distance === 'cosine' || distance === 'correlation' ? euclideanForm(points, distance) : points;
}

function dataDrawings({ analysis, prepared, labels: inputLabels }: Subject, sweptK?: number): Drawing[] {
  const complete = prepared.original ? completeRows(prepared.original) : undefined;
  if (!prepared.original || complete?.length === 0) return [];
  const original = complete ? takeRows(prepared.original, complete) : prepared.original;
  const drawn = <Value>(list: readonly Value[] | undefined) =>
    list && complete ? Array.from(complete, (row) => list[row]) : list;
  const { kept, numericColumns: columns, truth } = prepared;
  const inputRows = complete?.map((row) => kept[row]) ?? kept;
  const labels = inputRows.map((row) => inputLabels[row]);
  // A tooltip gives the row's number. Its name would travel unseen in a file that is meant for sharing.
  const rowNames = Array.from(inputRows, (row) => `Row ${row + 1}`);
  const scatter = { columns, classes: drawn(truth?.labels), rowNames };
  const title = analysis.split && !sweptK ? 'One cloud, and the best way to divide it' : undefined;
  const isDivided = (sweptK ?? analysis.clusters.length) > 1;
  return [
    [
      'map',
      'Map',
      (look) => pcaPlot(mapSpace(analysis, prepared, original), labels, { ...look, ...scatter, title }),
    ],
    ['profile', 'Profile', isDivided && ((look) => profilePlot(original, labels, { ...look, columns }))],
    [
      'parallel-coordinates',
      'Parallel coordinates',
      isDivided &&
        columns.length > 2 &&
        ((look) => parallelCoordinatesPlot(original, labels, { ...look, columns, scale: 'standard' })),
    ],
    ['pairs', 'Pairs', (look) => pairPlot(original, labels, { ...look, ...scatter })],
  ];
}

function treeDrawing({ analysis, labels, nameOf }: Subject): Drawing {
  const { tree, sweepRows } = analysis;
  const rowNames = Array.from(sweepRows, (row) => nameOf(row) ?? `Row ${row + 1}`);
  const options = { rowNames, labels: sweepRows.map((row) => labels[row]) };
  return ['dendrogram', 'Dendrogram', tree && ((look) => dendrogramPlot(tree, { ...look, ...options }))];
}

function trustDrawings({ analysis, labels }: Subject): Drawing[] {
  const { stability, silhouette: mean, silhouettes: widths } = analysis;
  const clusters = analysis.clusters.map(({ label, size, silhouette }) => ({
    label,
    size,
    mean: silhouette ?? 0,
  }));
  return [
    ['stability', 'Stability', stability && ((look) => stabilityPlot(stability, look))],
    [
      'silhouette',
      'Silhouette',
      mean !== null && ((look) => silhouettePlot({ mean, widths, labels, clusters }, look)),
    ],
  ];
}

function kDrawings({ analysis, labels }: Subject): Drawing[] {
  const { sweep, gap, elbow, sweepRows, clusters } = analysis;
  const fits = sweep?.labels.map((labels) => labels && { labels }) ?? [];
  const colors = { labels: sweepRows.map((row) => labels[row]) };
  return [
    ['votes', 'Votes', sweep && ((look) => votesPlot(sweep, look))],
    [
      'elbow',
      'Elbow',
      sweep?.scores.wcss && elbow !== null && ((look) => elbowPlot(sweep, { ...look, k: elbow })),
    ],
    ['gap', 'Gap statistic', gap && ((look) => gapPlot(gap, look))],
    [
      'flow',
      'Flow',
      sweep &&
        fits.filter(Boolean).length > 1 &&
        ((look) => flowPlot({ k: clusters.length, ks: sweep.ks, fits }, { ...look, ...colors })),
    ],
    ['indices', 'Indices', sweep && ((look) => metricsPlot(sweep, look))],
  ];
}

const plansOf = (section: FigurePlan['section'], drawings: Drawing[]): FigurePlan[] =>
  drawings.flatMap(([name, title, draw]) => (draw ? { name, title, section, draw } : []));

/** The pictures of the data under the sweep's partition at `k`. */
function planSweptFigures(subject: Subject, k: number): FigurePlan[] {
  const { sweep, sweepRows, rows } = subject.analysis;
  const swept = sweep?.labels[sweep.ks.indexOf(k)];
  if (!swept) {
    const ks = sweep?.ks.filter((_, at) => sweep.labels[at]).join(', ');
    throw new InputError(
      `analysisFigures: k is ${describeValue(k)}, which the sweep has no partition for. ${ks ? `Choose one of ${ks}` : 'Leave k out'}.`,
    );
  }
  const labels = new Int32Array(rows.input).fill(UNASSIGNED);
  for (const [at, row] of sweepRows.entries()) labels[row] = swept[at];
  return plansOf('clusters', dataDrawings({ ...subject, labels }, k));
}

/** The figures that an analysis has the evidence for, in reading order. */
export function planFigures(subject: Subject): FigurePlan[] {
  const { agreement } = subject.analysis;
  const sections: [FigurePlan['section'], Drawing[]][] = [
    ['clusters', [...dataDrawings(subject), treeDrawing(subject)]],
    ['trust', trustDrawings(subject)],
    ['k', kDrawings(subject)],
    [
      'truth',
      [['contingency', 'Known classes', agreement && ((look) => contingencyPlot(agreement.table, look))]],
    ],
  ];
  return sections.flatMap(([section, drawings]) => plansOf(section, drawings));
}

/** Every figure of an analysis, as Vega-Lite specs. `input` is what `analyze` was given. */
export function analysisFigures(
  analysis: Analysis,
  input: AnalyzeInput,
  options: FigureOptions = {},
): AnalysisFigure[] {
  const { truth, registry, names, k, ...look } = options;
  const subject = subjectOf('analysisFigures', analysis, input, { truth, registry });
  return (k === undefined ? planFigures(subject) : planSweptFigures(subject, k))
    .filter(({ name }) => names?.includes(name) ?? true)
    .map(({ draw, ...figure }) => ({ ...figure, spec: draw(look) }));
}
