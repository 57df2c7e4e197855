import { type ChooseKResult, describeValue, InputError, type MetricInfo, suggest } from '@clusterlens/core';
import { checkResult } from '@clusterlens/core/internal';
import { brief, wrapText } from '../look/text';
import { FONT_SIZE } from '../look/theme';
import { curveLayers, curveRows } from '../spec/curve';
import { figure, nameFrom, openCanvas, type PlotOptions, type PlotSpec } from '../spec/figure';

/** The options of {@link metricsPlot}. */
export interface MetricsPlotOptions extends PlotOptions {
  /** The metrics to draw, as plugins or ids. By default, all in the result. */
  metrics?: readonly (string | { readonly id: string })[];
}

const SMALLEST_PANEL = 200;
const AXIS_WIDTH = 44;
const SPACING = 18;

function chosenMetrics(known: MetricInfo[], wanted: MetricsPlotOptions['metrics']): MetricInfo[] {
  if (wanted === undefined) return known;
  if (!Array.isArray(wanted) || wanted.length === 0) {
    throw new InputError(`metricsPlot: metrics is ${describeValue(wanted)}. Pass a list of one or more ids.`);
  }
  const ids = known.map(({ id }) => id);
  return wanted.map((metric) => {
    const id = String(metric?.id ?? metric);
    if (ids.includes(id)) return known[ids.indexOf(id)];
    throw new InputError(`metricsPlot: the result has no metric "${id}". ${suggest(id, ids)}`);
  });
}

function reading({ better }: MetricInfo, pick: number | null): string {
  const direction =
    better === 'neither' ? 'Read by its shape' : `${better === 'higher' ? 'Higher' : 'Lower'} is better`;
  return `${direction} · ${pick === null ? 'no pick' : `picks ${pick}`}`;
}

/** One small panel per metric against k, each with its pick and which way is better. */
export function metricsPlot(
  result: Pick<ChooseKResult, 'ks' | 'metrics' | 'scores' | 'reasons' | 'votes'>,
  options: MetricsPlotOptions = {},
): PlotSpec {
  const canvas = openCanvas('metricsPlot', options, ['metrics']);
  checkResult(canvas.who, result, ['ks', 'metrics', 'scores', 'votes'], 'the result of chooseK');
  const { ks, scores, reasons, votes } = result;
  const metrics = chosenMetrics(result.metrics, options.metrics);
  const rows = Math.ceil(metrics.length / Math.max(1, Math.floor(canvas.width / SMALLEST_PANEL)));
  const columns = Math.ceil(metrics.length / rows);
  const width = Math.floor((canvas.width + SPACING) / columns - SPACING - AXIS_WIDTH - 20);
  const values = metrics.flatMap(({ id, title, rule }, panel) =>
    curveRows({ name: brief(title), ks, values: scores[id], reasons: reasons?.[id], pick: votes[id] }).map(
      (row) => ({
        ...row,
        panel,
        tip: row.picked ? `${row.tip}\nPicked as the ${rule}` : row.tip,
      }),
    ),
  );
  const headings = metrics.map((metric) => [
    ...wrapText(brief(metric.title), width + 20, FONT_SIZE.label),
    reading(metric, votes[metric.id]),
  ]);
  const yAxis = { title: 'Score', tickCount: 4, minExtent: AXIS_WIDTH - 8, titlePadding: 4 };
  return figure(
    canvas,
    {
      title: 'Each index against k',
      notes: ['The dashed line marks the k that an index picks, by its own rule.'],
      description: metrics
        .map((metric) => `${metric.title}: ${reading(metric, votes[metric.id])}.`)
        .join(' '),
      names: { panels: headings },
    },
    {
      data: { values },
      facet: { field: 'panel', type: 'ordinal', header: { title: null, labelExpr: nameFrom('panels') } },
      columns,
      spacing: SPACING,
      spec: { width, height: rows > 1 ? 100 : 190, layer: curveLayers(canvas.theme, ks, width, yAxis) },
      resolve: { scale: { x: 'independent', y: 'independent' } },
    },
  );
}
