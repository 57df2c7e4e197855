import { countOf, type Data, formatNumber, formatShare, InputError, type Labels } from '@clusterlens/core';
import { quantileOfSorted } from '@clusterlens/core-linalg';
import { BOLD_WIDTH, brief, clipped, widestText } from '../look/text';
import { FONT_SIZE } from '../look/theme';
import { type Layer, positions, spanning, TIP } from '../spec/encodings';
import { asTitle, figure, nameFrom, openClusterCanvas, type PlotSpec } from '../spec/figure';
import { valuesByGroup } from '../summaries/columns';
import { type DataPlotOptions, type GroupedData, groupData } from '../summaries/grouped-data';
import { listGroups } from '../summaries/groups';
import { paddedExtent } from '../summaries/statistics';

/** The options of {@link curvesPlot}. */
export interface CurvesPlotOptions extends DataPlotOptions {
  /** The share of a cluster's rows that its band holds at each step: 0.8 by default. */
  band?: number;
}

const MOST_PANELS = 20;
const SMALLEST_PANEL = 250;
const AXIS_WIDTH = 52;
const SPACING = 18;
/** Each panel repeats the other curves, for comparison, up to this many. */
const MOST_COMPARED = 8;

/** Each group's median and band, at up to `most` evenly spaced columns. */
function curvesOf(grouped: GroupedData, band: number, most: number) {
  const last = grouped.columns.length - 1;
  const count = Math.min(last + 1, most);
  const steps = positions(count).map((at) => Math.round((at * last) / (count - 1)));
  const values = steps.map((step) => valuesByGroup(grouped, step).map((own) => own.sort()));
  return grouped.groups.map((_, group) =>
    steps.map((step, at) => {
      const [low, median, high] = [-1, 0, 1].map((side) =>
        quantileOfSorted(values[at][group], (1 + side * band) / 2),
      );
      return { group, step, low, median, high };
    }),
  );
}

/**
 * A panel for each cluster with its median curve and a band, for columns that are a sequence, such as hours or wavelengths.
 * @param data One curve per row.
 * @param labels One per row.
 * @param options `columns`, `clusterNames` and `band`.
 * @example
 * const spec = curvesPlot(days, labels, { columns: hours });
 */
export function curvesPlot(data: Data, labels: Labels, options: CurvesPlotOptions = {}): PlotSpec {
  const canvas = openClusterCanvas('curvesPlot', options, ['columns'], {
    band: { type: 'number', min: 0, max: 1, description: 'The share of the rows within the band' },
  });
  const { band = 0.8 } = options;
  const grouped = groupData(canvas, data, labels, options, MOST_PANELS);
  const { groups, columns } = grouped;
  if (columns.length < 2)
    throw new InputError('curvesPlot: got 1 column. Pass a column for each step of the curves.');
  const rows = Math.ceil(groups.length / Math.max(1, Math.floor(canvas.width / SMALLEST_PANEL)));
  const across = Math.ceil(groups.length / rows);
  const width = Math.floor((canvas.width - AXIS_WIDTH - 8 + SPACING) / across - SPACING);
  const curves = curvesOf(grouped, band, Math.min(300, width));
  const all = curves.flat();
  const domain = paddedExtent(all.flatMap(({ low, high }) => [low, high]));

  const steps = columns.map((name, j) =>
    options.columns ? clipped(name, 70, FONT_SIZE.label) : String(j + 1),
  );
  const least = (steps.length * (widestText(steps.slice(-50), FONT_SIZE.label) + 16)) / width;
  // A stride that divides the steps gives round ticks, such as every sixth hour.
  const strides = positions(Math.ceil(least)).map((more) => Math.ceil(least) + more);
  const stride = strides.find((stride) => steps.length % stride === 0) ?? strides[0];
  const ticks = positions(Math.ceil(steps.length / stride)).map((at) => at * stride);
  const x = spanning('step', [0, steps.length - 1], {
    title: null,
    values: ticks,
    tickCount: ticks.length,
    labelExpr: nameFrom('steps'),
    labelBound: true,
  });

  const panels = groups.map(({ name, color, size }, group) => {
    const y = (field: string) => spanning(field, domain, { title: null, labels: group % across === 0 });
    const peak = curves[group].reduce((a, b) => (b.median > a.median ? b : a));
    const tip = `${name}, ${countOf(size, 'row')}\nHighest at ${brief(columns[peak.step])}: ${formatNumber(peak.median)}`;
    const others = groups.length > MOST_COMPARED ? [] : all.filter((point) => point.group !== group);
    const layer: Layer[] = [
      {
        data: { values: others.map(({ group, step, median }) => ({ group, step, median })) },
        mark: { type: 'line', color: canvas.theme.muted, strokeWidth: 1, opacity: 0.35, aria: false },
        encoding: { x, y: y('median'), detail: { field: 'group' } },
      },
      {
        mark: { type: 'area', color, opacity: 0.25, aria: false },
        encoding: { x, y: y('low'), y2: { field: 'high' } },
      },
      { mark: { type: 'line', color, strokeWidth: 2 }, encoding: { x, y: y('median'), ...TIP } },
    ];
    const text = asTitle(clipped(name, width / BOLD_WIDTH, FONT_SIZE.note));
    const title = {
      text,
      subtitle: countOf(size, 'row'),
      fontSize: FONT_SIZE.note,
      subtitlePadding: 2,
      offset: 4,
      frame: 'group' as const,
    };
    const values = curves[group].map((point) => ({ ...point, tip }));
    return { title, width, height: across === 1 ? 130 : 170, data: { values }, layer };
  });
  return figure(
    canvas,
    {
      title: `The curves of each ${canvas.noun}`,
      notes: [
        `The line is the median, and the band holds the middle ${formatShare(band)} of the rows.`,
        groups.length > 1 && groups.length <= MOST_COMPARED
          ? `Grey lines are the other ${canvas.noun}s.`
          : '',
        curves[0].length < columns.length
          ? `Shows ${curves[0].length} of the ${countOf(columns.length, 'step')}.`
          : '',
        grouped.note,
      ],
      description: `Curves from ${brief(columns[0])} to ${brief(columns[columns.length - 1])} for ${listGroups(groups)}.`,
      names: { steps },
    },
    { columns: across, spacing: SPACING, concat: panels },
  );
}
