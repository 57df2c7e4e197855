// What every map of the rows shares: coloured points, and each cluster's name or number where it lies.
import { type Data, formatNumber, type Labels } from '@clusterlens/core';
import { DISTINCT_COLORS } from '../look/palette';
import { type GroupedData, groupData, type ScatterOptions, sampleRows } from '../summaries/grouped-data';
import { listGroups } from '../summaries/groups';
import { paddedExtent } from '../summaries/statistics';
import { placeTags, TAG_HEIGHT } from '../summaries/tags';
import { type Layer, spanning, unscaled } from './encodings';
import { type Canvas, figure, isNarrow, type PlotSpec } from './figure';
import { pointMark, pointsFor, scatterOf } from './scatter';

const MOST_CLUSTERS = 200;
const AXIS_WIDTH = 48;

/** Grouped rows, with the sample of them that a map draws. */
export interface MappedData extends GroupedData {
  readonly sample: ReturnType<typeof sampleRows>;
  readonly options: ScatterOptions;
}

/** One direction of a map. */
interface Direction {
  /** One per row of the sample. */
  readonly values: readonly number[];
  /** Vega-Lite's axis, or `null` where the numbers mean nothing. */
  readonly axis: object | null;
}

/** Where the rows of a map lie, and how to read it. */
interface MapLayout {
  readonly note: string;
  readonly x: Direction;
  readonly y: Direction;
  /** How long a unit of x is, in units of y. Without it, each axis fills its side. */
  readonly aspect?: number;
  readonly height?: number;
}

/** Checks the data of a map, and samples it. */
export function groupForMap(canvas: Canvas, data: Data, labels: Labels, options: ScatterOptions): MappedData {
  const grouped = groupData(canvas, data, labels, options, MOST_CLUSTERS);
  return { ...grouped, options, sample: sampleRows(grouped, pointsFor(canvas)) };
}

/** Widens the domains until a unit has the same pixels on both sides, so distances can be read. */
function equalUnits(domains: number[][], sides: number[]): number[][] {
  const unit = Math.max(...domains.map(([low, high], a) => (high - low) / sides[a]));
  return domains.map(([low, high], a) => [-1, 1].map((side) => (low + high + side * unit * sides[a]) / 2));
}

/** Tags lie at pixels of their own, on a ground that keeps them legible over the points. */
function tagLayers({ theme }: Canvas, { groups }: MappedData, tags: ReturnType<typeof placeTags>): Layer[] {
  const values = tags.map(({ x, y, half, group, text }) => ({
    middle: x,
    left: x - half,
    right: x + half,
    line: y + 1,
    top: y - TAG_HEIGHT / 2,
    bottom: y + TAG_HEIGHT / 2,
    color: groups[group].color,
    text,
  }));
  const ground = {
    fill: theme.background,
    fillOpacity: 0.85,
    strokeWidth: 1.2,
    cornerRadius: TAG_HEIGHT / 2,
  };
  return [
    {
      data: { values },
      mark: { type: 'rect', ...ground, aria: false },
      encoding: {
        x: unscaled('left'),
        x2: { field: 'right' },
        y: unscaled('top'),
        y2: { field: 'bottom' },
        stroke: { field: 'color', type: 'nominal', scale: null },
      },
    },
    {
      data: { values },
      mark: { type: 'text', fontWeight: 'bold', aria: false },
      encoding: { x: unscaled('middle'), y: unscaled('line'), text: { field: 'text' } },
    },
  ];
}

/** Draws a map. Its sides are fixed, and not fitted by Vega, so that tags can be kept apart beforehand. */
export function mapFigure(canvas: Canvas, mapped: MappedData, layout: MapLayout): PlotSpec {
  const { groups, sample } = mapped;
  const { names, marks, encoding } = scatterOf(canvas, mapped, sample.rows, mapped.options);
  const points = marks.map((mark, i) => ({ ...mark, x: layout.x.values[i], y: layout.y.values[i] }));
  const width = canvas.width - (layout.y.axis ? AXIS_WIDTH + 16 : 4);
  const usual = Math.min(width, Math.max(300, 160 + 0.34 * width));
  const height = Math.round(
    layout.height ?? (groups.length > DISTINCT_COLORS ? Math.max(400, 0.9 * width) : usual),
  );
  const extents = [layout.x, layout.y].map(({ values }) => paddedExtent(values));
  const [xs, ys] = layout.aspect ? equalUnits(extents, [width / layout.aspect, height]) : extents;
  const pixels = points.map(({ x, y, group }) => ({
    x: (width * (x - xs[0])) / (xs[1] - xs[0]),
    y: (height * (ys[1] - y)) / (ys[1] - ys[0]),
    group,
  }));
  const hasLegend = encoding.color.legend !== null;
  const isNamed = canvas.clusterNames !== undefined && !isNarrow(canvas);
  const tags = placeTags(groups, pixels, { width, height, isNamed, hasLegend });
  const clusters = groups.filter(({ kind }) => kind === 'cluster').length;
  const axisOf = ({ axis }: Direction, titleLimit: number) => axis && { ...axis, titleLimit };
  const isNoise = ({ group }: { group: number }) => Number(groups[group].kind === 'noise');
  return figure(
    canvas,
    {
      title: `A map of the ${canvas.noun}s`,
      notes: [
        layout.note,
        sample.note,
        !hasLegend && tags.length < clusters
          ? `There is room to label ${tags.length} of the ${formatNumber(clusters)} ${canvas.noun}s.`
          : '',
        mapped.note,
      ],
      description: `A scatter plot of ${listGroups(groups)}.`,
      names,
    },
    {
      width,
      height,
      autosize: { type: 'pad' },
      layer: [
        {
          data: { values: points.toSorted((a, b) => isNoise(b) - isNoise(a)) },
          mark: pointMark(points.length, width),
          encoding: {
            x: spanning('x', xs, axisOf(layout.x, width)),
            y: spanning('y', ys, axisOf(layout.y, height)),
            ...encoding,
          },
        },
        ...tagLayers(canvas, mapped, tags),
      ],
    },
  );
}
