import { type Data, describeValue, formatNumber, InputError, type Labels } from '@clusterlens/core';
import { quantileOfSorted } from '@clusterlens/core-linalg';
import { brief, clippedApart, widestText } from '../look/text';
import { FONT_SIZE } from '../look/theme';
import { groupColorWithLegend, namedAxis, namesOf, quantity, TIP } from '../spec/encodings';
import { figure, openClusterCanvas, type PlotSpec } from '../spec/figure';
import { standardScore, tellingColumns, valuesByGroup } from '../summaries/columns';
import { type DataPlotOptions, groupData } from '../summaries/grouped-data';
import { listGroups } from '../summaries/groups';
import { extentOf, meanOf, sdOf } from '../summaries/statistics';

type Statistic = (values: Float64Array) => number;

const STATISTICS = {
  mean: { title: 'Mean', of: meanOf },
  median: { title: 'Median', of: (values) => quantileOfSorted(values.sort(), 0.5) },
  sd: { title: 'Standard deviation', of: sdOf },
  min: { title: 'Minimum', of: (values) => extentOf(values)[0] },
  max: { title: 'Maximum', of: (values) => extentOf(values)[1] },
} as const satisfies Record<string, { title: string; of: Statistic }>;

/** The options of {@link parallelCoordinatesPlot}. */
export interface ParallelCoordinatesPlotOptions extends DataPlotOptions {
  /** What to draw of each column within each cluster: `'mean'` by default, or your own function. */
  statistic?: keyof typeof STATISTICS | Statistic;
  /** `'standard'` puts the columns on one scale first. The default, `'none'`, keeps their units. */
  scale?: 'none' | 'standard';
  /** The most columns to show. By default, as many as the width has room for, up to 12. */
  maxColumns?: number;
}

/** One line per cluster through a statistic of each column. */
export function parallelCoordinatesPlot(
  data: Data,
  labels: Labels,
  options: ParallelCoordinatesPlotOptions = {},
): PlotSpec {
  const canvas = openClusterCanvas('parallelCoordinatesPlot', options, ['columns'], {
    statistic: {
      type: 'choice',
      choices: Object.keys(STATISTICS),
      or: 'function',
      description: 'What to draw',
    },
    scale: { type: 'choice', choices: ['none', 'standard'], description: 'How columns are scaled first' },
    maxColumns: { type: 'integer', min: 1, max: 100, description: 'The most columns to show' },
  });
  const {
    statistic = 'mean',
    scale = 'none',
    maxColumns = Math.min(12, Math.floor(canvas.width / 36)),
  } = options;
  const { title, of } =
    typeof statistic === 'function' ? { title: 'Statistic', of: statistic } : STATISTICS[statistic];
  const grouped = groupData(canvas, data, labels, options, 21);
  const { groups } = grouped;
  const { shown, note } = tellingColumns(grouped, maxColumns);
  const values = shown.flatMap((summary, column) =>
    valuesByGroup(grouped, summary.index).map((own, group) => {
      const value = of(scale === 'none' ? own : own.map((x) => standardScore(summary, x)));
      const place = `${groups[group].name}, ${brief(summary.name)}`;
      if (!Number.isFinite(value)) {
        throw new InputError(
          `${canvas.who}: the statistic of ${place} is ${describeValue(value)}. It must return a finite number.`,
        );
      }
      return { column, group, value, tip: `${place}\n${title}: ${formatNumber(value, 4)}` };
    }),
  );

  const columns = shown.map(({ name }) => name);
  const fits = widestText(columns, FONT_SIZE.label) < (canvas.width - 50) / columns.length - 6;
  const room = fits ? Infinity : Math.min(130, canvas.width / 4);
  const slant = fits
    ? {}
    : ({
        labelAngle: -45,
        labelAlign: 'right',
        labelBaseline: 'middle',
        labelLimit: 0,
      } as const);
  const encoding = {
    x: namedAxis('column', 'columns', columns.length, { title: 'Column', grid: true, ...slant }),
    y: {
      ...quantity('value'),
      scale: { zero: false, padding: 10, nice: false },
      axis: { title: scale === 'none' ? title : `${title}, in standard deviations` },
    },
    color: groupColorWithLegend(canvas, groups),
  };
  return figure(
    canvas,
    {
      title: `${title} of each column, by ${canvas.noun}`,
      notes: [
        scale === 'none'
          ? 'Each column is in its own units.'
          : 'Each column is scaled to mean 0 and standard deviation 1.',
        note,
        grouped.note,
      ],
      description: `Parallel coordinates with a line for ${listGroups(groups)}.`,
      names: { groups: namesOf(groups), columns: clippedApart(columns, room, FONT_SIZE.label) },
    },
    {
      height: 260,
      data: { values },
      layer: [
        { mark: { type: 'line', strokeWidth: groups.length > 8 ? 1.5 : 2.5, aria: false }, encoding },
        { mark: { type: 'circle', size: 55, opacity: 1 }, encoding: { ...encoding, ...TIP } },
      ],
    },
  );
}
