import { clippedApart, textWidth, widestText } from '../look/text';
import { FONT_SIZE } from '../look/theme';
import type { Group } from '../summaries/groups';
import {
  groupAxis,
  groupColor,
  groupColorWithLegend,
  type Layer,
  namedAxis,
  namesOf,
  quantity,
  TIP,
} from './encodings';
import type { Canvas } from './figure';

/** How values become colours, and the values that the legend shows. */
interface HeatScale {
  readonly title: string;
  readonly domain: number[];
  readonly range: string[];
  readonly steps: number[];
  readonly format: string;
}

interface Cell {
  readonly row: number;
  readonly group: number;
  readonly value: number;
  /** What colours it. */
  readonly heat: number;
  readonly text: string;
  readonly tip: string;
}

/** A table with one column per group. */
interface HeatMap {
  readonly groups: readonly Group[];
  readonly rowTitle: string;
  readonly rows: readonly string[];
  readonly cells: readonly Cell[];
  readonly scale: HeatScale;
}

const ROW_HEIGHT = 26;
const NARROWEST_TEXT = 22;

/** Fills each datum by its `heat`. The legend is swatches, as a gradient would put an id into the SVG. */
export const heatFill = ({ title, domain, range, steps, format }: HeatScale) =>
  ({
    ...quantity('heat'),
    scale: { domain, range, clamp: true, interpolate: 'rgb' },
    legend: {
      type: 'symbol',
      symbolType: 'square',
      symbolSize: 160,
      symbolStrokeWidth: 0,
      columnPadding: 6,
      title,
      titleLimit: 0,
      values: steps,
      format,
    },
  }) as const;

/** The scale of standard scores, from well below the mean to well above it. */
export const standardScale = (range: string[]): HeatScale => ({
  title: 'Standard deviations',
  domain: [-2, 0, 2],
  range,
  steps: [-2, -1, 0, 1, 2],
  format: 'd',
});

/** The scale of a share from none to all. */
export const shareScale = (title: string, range: string[]): HeatScale => ({
  title,
  domain: [0, 1],
  range,
  steps: [0.25, 0.5, 0.75, 1],
  format: '.0%',
});

/** A cell's number in full, or else short ("120K"), or else not at all. */
function fitted({ value, text }: Cell, room: number, fontSize: number): string {
  if (textWidth(text, fontSize) < room) return text;
  const shorter = [{ maximumSignificantDigits: 2 }, { maximumFractionDigits: 2 }].map((digits) =>
    value.toLocaleString('en-US', { notation: 'compact', ...digits }).replace('-', '−'),
  );
  return shorter.find((short) => textWidth(short, fontSize) < room) ?? '';
}

/** Draws the table, and gives the names that its caption needs. */
export function heatMap(canvas: Canvas, { groups, rowTitle, rows, cells, scale }: HeatMap) {
  const labelLimit = Math.min(0.4 * canvas.width, widestText(rows, FONT_SIZE.label) + 10);
  const width = canvas.width - labelLimit - 30;
  const { names, x } = groupAxis(canvas, groups, width);
  const y = namedAxis('row', 'rows', rows.length, { title: rowTitle, labelLimit: 0 });
  const height = ROW_HEIGHT * Math.max(3, rows.length);
  const room = width / groups.length - 3;
  const fontSize = cells.every(({ text }) => textWidth(text, FONT_SIZE.label) < room) ? FONT_SIZE.label : 9;
  const values = cells.map((cell) => ({
    ...cell,
    text: room < NARROWEST_TEXT ? '' : fitted(cell, room, fontSize),
  }));
  const clusterX = { ...x, axis: { ...x.axis, offset: 8 } };
  // The legend starts where the cells do.
  const namedColor = groupColorWithLegend({ ...canvas, width: width + 60 }, groups, 'legend');
  const layer: Layer[] = [
    {
      mark: { type: 'rect', stroke: canvas.theme.background, strokeWidth: 2 },
      encoding: { x: clusterX, y, fill: heatFill(scale), ...TIP },
    },
    {
      data: { values: groups.map((_, group) => ({ group })) },
      mark: {
        type: 'rect',
        y: height + 1,
        y2: height + 9,
        stroke: canvas.theme.background,
        strokeWidth: 2,
        aria: false,
      },
      encoding: { x: clusterX, color: canvas.clusterNames ? namedColor : groupColor(groups) },
    },
    { mark: { type: 'text', fontSize }, encoding: { x: clusterX, y, text: { field: 'text' }, ...TIP } },
  ];
  return {
    names: {
      groups: names,
      ...(canvas.clusterNames && { legend: namesOf(groups) }),
      rows: clippedApart(rows, labelLimit, FONT_SIZE.label),
    },
    view: { height, data: { values }, layer },
  };
}
