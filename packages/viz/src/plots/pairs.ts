import { type Data, formatNumber, formatScore, type Labels } from '@clusterlens/core';
import { BOLD_WIDTH, brief, clippedApart } from '../look/text';
import { FONT_SIZE } from '../look/theme';
import { groupColorWithLegend, type Layer, quantity, spanning, TIP } from '../spec/encodings';
import { asTitle, type Canvas, figure, openClusterCanvas, type PlotSpec } from '../spec/figure';
import { pointMark, pointsFor, scatterOf } from '../spec/scatter';
import { type ColumnSummary, formatIn, tellingColumns, valuesByGroup } from '../summaries/columns';
import { type Correlation, correlationOf, starsFor } from '../summaries/correlation';
import { densityCurve } from '../summaries/density';
import { groupData, type ScatterOptions, sampleRows } from '../summaries/grouped-data';
import { type Group, listGroups } from '../summaries/groups';
import { jittered } from '../summaries/jitter';
import { paddedExtent } from '../summaries/statistics';

/** The options of {@link pairPlot}. */
export interface PairPlotOptions extends ScatterOptions {
  /** The most columns to show. By default, as many as the width has room for, up to 5. */
  maxColumns?: number;
}

/** A column, with its values in each group and in the rows that are drawn. */
interface Variable extends ColumnSummary {
  /** As much of its name as fits a panel. */
  readonly heading: string;
  readonly byGroup: Float64Array[];
  readonly drawn: number[];
  /** Where `drawn` are put. */
  readonly placed: number[];
  readonly domain: [number, number];
}

/** What all panels share. */
interface Grid {
  readonly canvas: Canvas;
  readonly groups: readonly Group[];
  readonly side: number;
}

/** Points over all panels together. */
const MOST_POINTS = 3000;
const AXIS_WIDTH = 56;
const SPACING = 8;
const LINE_HEIGHT = 14;

function axisOf(field: string, { heading, domain }: Variable, { side }: Grid, isOuter: boolean) {
  const title = isOuter ? asTitle(heading) : null;
  const fit = { tickCount: Math.max(3, side / 50), labelBound: field === 'x', titleLimit: side };
  return spanning(field, domain, {
    title,
    labels: isOuter,
    ...fit,
    ...(field === 'y' && isOuter && { minExtent: 28 }),
  });
}

function densityPanel(grid: Grid, variable: Variable, isFirst: boolean, isLast: boolean): Layer[] {
  const { canvas, groups, side } = grid;
  const values = variable.byGroup.flatMap((own, group) => {
    const tip = `${groups[group].name}, ${brief(variable.name)}\nMean: ${formatIn(variable, variable.means[group])}`;
    return densityCurve(own, variable.domain).map((point) => ({ ...point, group, tip }));
  });
  const peak = Math.max(...values.map(({ density }) => density));
  const yAxis = {
    title: isFirst ? 'Density' : null,
    labels: false,
    grid: false,
    minExtent: isFirst ? 28 : 0,
  };
  return [
    {
      data: { values },
      mark: { type: 'area', fillOpacity: 0.3, strokeWidth: 1.2, interpolate: 'monotone' },
      encoding: {
        x: axisOf('x', variable, grid, isLast),
        y: { ...spanning('density', [0, (peak * side) / (side - 22)], yAxis), stack: null },
        color: groupColorWithLegend(canvas, groups),
        stroke: groupColorWithLegend(canvas, groups),
        ...TIP,
      },
    },
    {
      data: { values: [{ text: variable.heading }] },
      mark: { type: 'text', x: side / 2, y: 11, fontWeight: 'bold', limit: side - 6, aria: false },
      encoding: { text: { field: 'text' } },
    },
  ];
}

const correlationLines = (side: number) => Math.floor((side - 8) / LINE_HEIGHT);

function correlationPanel({ canvas, groups, side }: Grid, a: Variable, b: Variable): Layer[] {
  const line = (label: string, name: string, { r, p }: Correlation) => {
    const test =
      p === null
        ? 'no correlation can be measured'
        : `p ${p < 0.001 ? '< 0.001' : `= ${formatNumber(p, 2)}`}`;
    const text = r === null ? '–' : formatScore(r) + starsFor(p);
    return { r, p, label, text, tip: `${name}, ${brief(a.name)} with ${brief(b.name)}\n${text}, ${test}` };
  };
  const listed = groups.length > 1 ? groups.slice(0, correlationLines(side) - 1) : [];
  const lines = [
    line('All', 'All rows', correlationOf(a.byGroup, b.byGroup)),
    ...listed.map(({ name, shortName }, group) => ({
      ...line(shortName, name, correlationOf([a.byGroup[group]], [b.byGroup[group]])),
      group,
    })),
  ].map((entry, i, { length }) => ({ ...entry, y: side / 2 + LINE_HEIGHT * (i - (length - 1) / 2) }));
  const y = { ...quantity('y'), scale: null };
  const isShort = listed.every(({ shortName }) => shortName.length <= 3);
  const [left, split] = isShort ? [side / 2 - 34, side / 2 + 2] : [9, side - 46];
  return [
    {
      data: { values: lines },
      mark: { type: 'text', x: split, align: 'left' },
      encoding: { y, text: { field: 'text' }, ...TIP },
    },
    {
      data: { values: lines.map(({ y, label }) => ({ y, label })) },
      mark: {
        type: 'text',
        x: left + 8,
        align: 'left',
        limit: split - left - 9,
        color: canvas.theme.muted,
        aria: false,
      },
      encoding: { y, text: { field: 'label' } },
    },
    {
      data: { values: listed.map((_, group) => ({ group, y: lines[group + 1].y })) },
      mark: { type: 'circle', x: left, size: 50, opacity: 1, aria: false },
      encoding: { y, color: groupColorWithLegend(canvas, groups) },
    },
  ];
}

/** Every pair of columns: points below the diagonal, densities on it, and correlations above it. */
export function pairPlot(data: Data, labels: Labels, options: PairPlotOptions = {}): PlotSpec {
  const canvas = openClusterCanvas('pairPlot', options, ['columns', 'classes', 'rowNames'], {
    maxColumns: { type: 'integer', min: 1, max: 10, description: 'The most columns to show' },
  });
  const grouped = groupData(canvas, data, labels, options, 21);
  const { points, groups } = grouped;
  const room = canvas.width - AXIS_WIDTH + SPACING;
  const { shown, note } = tellingColumns(grouped, options.maxColumns ?? Math.min(5, Math.floor(room / 92)));
  const count = shown.length;
  const sample = sampleRows(
    grouped,
    Math.min(MOST_POINTS, pointsFor(canvas) * 1.25) / Math.max(2, (count * (count - 1)) / 2),
  );
  const side = Math.floor(room / count - SPACING);
  const headings = clippedApart(
    shown.map(({ name }) => name),
    (side - 6) / BOLD_WIDTH,
    FONT_SIZE.label,
  );
  const variables = shown.map((summary, at): Variable => {
    const drawn = sample.rows.map((row) => points.data[row * points.columns + summary.index]);
    const placed = jittered(drawn, summary.index);
    return {
      ...summary,
      heading: headings[at],
      drawn,
      placed,
      domain: paddedExtent(placed, 0.08),
      byGroup: valuesByGroup(grouped, summary.index),
    };
  });
  const grid = { canvas, groups, side };
  const { names, marks, encoding } = scatterOf(canvas, grouped, sample.rows, options);

  const panel = (row: number, column: number): Layer[] => {
    const [x, y, isFirst, isLast] = [variables[column], variables[row], column === 0, row === count - 1];
    if (row === column) return densityPanel(grid, x, isFirst, isLast);
    if (row < column) return correlationPanel(grid, y, x);
    const values = marks.map((mark, i) => ({
      ...mark,
      x: x.placed[i],
      y: y.placed[i],
      tip: `${mark.tip}\n${formatIn(x, x.drawn[i])}, ${formatIn(y, y.drawn[i])}`,
    }));
    return [
      {
        data: { values },
        mark: pointMark(values.length, grid.side),
        encoding: { x: axisOf('x', x, grid, isLast), y: axisOf('y', y, grid, isFirst), ...encoding },
      },
    ];
  };
  const listed = correlationLines(grid.side) - 1;
  const frame = { width: grid.side, height: grid.side, view: { stroke: canvas.theme.grid } };
  return figure(
    canvas,
    {
      title: 'Every pair of columns',
      notes: [
        `Correlations are over all rows and within each ${canvas.noun}; one to three stars mean p below 0.05, 0.01, 0.001.`,
        groups.length > listed ? `There is room for those of the first ${listed} ${canvas.noun}s.` : '',
        note,
        variables.some(({ drawn, placed }) => drawn !== placed)
          ? 'Columns with few values are jittered.'
          : '',
        sample.note && `${sample.note} Correlations use them all.`,
        grouped.note,
      ],
      description: `A grid of ${shown.map(({ name }) => name).join(', ')}, coloured by ${listGroups(groups)}.`,
      names,
    },
    {
      columns: count,
      spacing: SPACING,
      bounds: 'flush',
      concat: variables.flatMap((_, row) =>
        variables.map((_, column) => ({ ...frame, layer: panel(row, column) })),
      ),
    },
  );
}
