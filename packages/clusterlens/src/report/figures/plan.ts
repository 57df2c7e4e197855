import type { Analysis, AnalyzeInput } from '@clusterlens/auto';
import { describeValue, InputError, UNASSIGNED } from '@clusterlens/core';
import type { PlotOptions, PlotSpec } from '@clusterlens/viz';
import { type Subject, type SubjectOptions, subjectOf } from '../subject';
import { type FigurePlan, plansOf } from './drawing';
import { dataDrawings } from './of-data';
import { kDrawings, treeDrawings, trustDrawings, truthDrawings } from './of-evidence';
import { planResampledFigures } from './of-resamples';

/** One figure of an analysis. */
export interface AnalysisFigure extends Pick<FigurePlan, 'name' | 'title' | 'section'> {
  spec: PlotSpec;
}

/** The options of {@link analysisFigures}. */
export interface FigureOptions extends Omit<PlotOptions, 'title' | 'note'>, SubjectOptions {
  /** Draw only the figures with these names, even those that do not suit the data. */
  names?: readonly string[];
  /** Draw the partition that the sweep tried at this k, in place of the answer. */
  k?: number;
}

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
  return plansOf('clusters', dataDrawings({ ...subject, labels, naming: {} }, k));
}

/** The figures that an analysis has the evidence for, in reading order. */
function planFigures(subject: Subject): FigurePlan[] {
  const { split, clusters } = subject.analysis;
  const mapTitle = split ? 'One cloud, and the best way to divide it' : undefined;
  return [
    ...plansOf('clusters', [...dataDrawings(subject, clusters.length, mapTitle), ...treeDrawings(subject)]),
    ...plansOf('trust', trustDrawings(subject)),
    ...plansOf('k', kDrawings(subject)),
    ...plansOf('truth', truthDrawings(subject)),
  ];
}

/** The figures of the report: those that suit the data, with the two that resample it. */
export async function planReportFigures(subject: Subject): Promise<FigurePlan[]> {
  const resampled = await planResampledFigures(subject);
  const hasTree = resampled.some(({ name }) => name === 'branch-support');
  return [
    ...planFigures(subject).filter(({ suits, name }) => suits && !(hasTree && name === 'dendrogram')),
    ...resampled,
  ];
}

/**
 * Every figure that an analysis has the evidence for, yet to be drawn. The data is prepared and mapped once, however
 * often they are drawn, so this suits a page that redraws them.
 * @param analysis The awaited result of `analyze`.
 * @param input What `analyze` was given.
 * @param options `k`, `truth` and `registry`.
 * @example
 * const specs = planAnalysisFigures(analysis, table).map(({ draw }) => draw({ width: 400 }));
 */
export function planAnalysisFigures(
  analysis: Analysis,
  input: AnalyzeInput,
  options: Pick<FigureOptions, 'k' | 'truth' | 'registry'> = {},
): FigurePlan[] {
  const subject = subjectOf('analysisFigures', analysis, input, options);
  return options.k === undefined ? planFigures(subject) : planSweptFigures(subject, options.k);
}

/**
 * The figures that suit an analysis, as Vega-Lite specs.
 * @param analysis The awaited result of `analyze`.
 * @param input What `analyze` was given.
 * @param options `names`, `k`, `theme`, `width`, `truth` and `registry`.
 * @example
 * const [{ spec }] = analysisFigures(analysis, table, { names: ['map'] });
 */
export function analysisFigures(
  analysis: Analysis,
  input: AnalyzeInput,
  options: FigureOptions = {},
): AnalysisFigure[] {
  const { truth, registry, names, k, ...look } = options;
  return planAnalysisFigures(analysis, input, { truth, registry, k })
    .filter(({ name, suits }) => names?.includes(name) ?? suits)
    .map(({ name, title, section, draw }) => ({ name, title, section, spec: draw(look) }));
}
