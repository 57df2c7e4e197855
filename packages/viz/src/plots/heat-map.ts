import { countOf, type Data, formatNumber, InputError, type Labels, type Tree } from '@clusterlens/core';
import { checkResult } from '@clusterlens/core/internal';
import { checkList } from '../checks';
import { clipped, clippedApart, widestText } from '../look/text';
import { FONT_SIZE } from '../look/theme';
import { type Annotation, annotationBars } from '../spec/annotation-bars';
import { type Layer, TIP, unscaled } from '../spec/encodings';
import { figure, isNarrow, openClusterCanvas, type PlotSpec } from '../spec/figure';
import { heatFill, standardScale } from '../spec/heat-map';
import { type DataPlotOptions, groupData } from '../summaries/grouped-data';
import { listGroups } from '../summaries/groups';
import { type Ordering, orderedMatrix, runsOf } from '../summaries/ordered-matrix';
import { type TreeNode, treeTop } from '../summaries/tree-top';

/** The options of {@link heatMapPlot}. */
export interface HeatMapPlotOptions extends DataPlotOptions, Ordering {
  /** A bar for each entry, with a category or a number for each row. */
  annotations?: Readonly<Record<string, Annotation>>;
}

const MOST_NAMED = 80;
const MOST_ACROSS = 200;
const SMALLEST_CELL = 3;
const BAR_HEIGHT = 14;
const TREE_DEPTH = 56;
/** Cells overlap by this much, or anti-aliasing leaves seams between them. */
const OVERLAP = 0.5;

const BOX = { x: unscaled('x'), x2: { field: 'x2' }, y: unscaled('y'), y2: { field: 'y2' } };

/** The lines of a tree's top, as `along` its leaves in their own units and `up` from 0 to 1. */
function treeLines(tree: Tree | undefined, mostLeaves: number) {
  if (!tree) return [];
  const { root } = treeTop(tree, Math.min(tree.merges.length + 1, Math.floor(mostLeaves)), 1);
  const tallest = tree.heights.reduce((a, b) => Math.max(a, b), 0) || 1;
  const lines: { along: number; along2: number; up: number; up2: number }[] = [];
  const visit = ({ children, start, size, height }: TreeNode): { along: number; up: number } => {
    if (children.length === 0) return { along: start + size / 2, up: 0 };
    const [ends, up] = [children.map(visit), height / tallest];
    lines.push({ along: ends[0].along, along2: ends[1].along, up, up2: up });
    lines.push(...ends.map((end) => ({ ...end, along2: end.along, up2: up })));
    return { along: (ends[0].along + ends[1].along) / 2, up };
  };
  visit(root);
  return lines;
}

function checkTree(name: string, tree: Tree | undefined, leaves: number, unit: string): void {
  if (tree === undefined) return;
  checkResult(
    'heatMapPlot',
    tree,
    ['merges', 'heights', 'order'],
    `the tree of a hierarchical result as ${name}`,
  );
  checkList('heatMapPlot', `${name}.order`, tree.order, leaves, unit);
}

/**
 * Every cell as a colour, with a dendrogram on both sides and bars for the clusters and other classes. Rows run across
 * and columns down, where their names can be read. Each column is on its own standard scale.
 * @param data Rows of numbers.
 * @param labels One per row.
 * @param options `algorithm`, or `rowTree` and `columnTree`; `columns`, `annotations` and `maxColumns`.
 * @example
 * const spec = heatMapPlot(samples, labels, { columns: genes, algorithm: hierarchical, annotations: { tissue } });
 */
export function heatMapPlot(data: Data, labels: Labels, options: HeatMapPlotOptions = {}): PlotSpec {
  const canvas = openClusterCanvas(
    'heatMapPlot',
    options,
    ['columns', 'rowTree', 'columnTree', 'annotations'],
    {
      algorithm: { type: 'plugin', kind: 'algorithm', description: 'What builds the trees' },
      maxColumns: { type: 'integer', min: 1, max: 10_000, description: 'The most columns to show' },
    },
  );
  const grouped = groupData(canvas, data, labels, options, 21);
  const { points } = grouped;
  const { annotations = {}, maxColumns = isNarrow(canvas) ? 30 : 48 } = options;
  if (options.columnTree && options.maxColumns)
    throw new InputError(
      'heatMapPlot: got both columnTree, which draws every column, and maxColumns. Pass one of them.',
    );
  checkTree('rowTree', options.rowTree, points.rows, 'row');
  checkTree('columnTree', options.columnTree, points.columns, 'column');
  for (const [name, values] of Object.entries(annotations))
    checkList(canvas.who, `the annotation ${name}`, values, points.rows, 'row');
  const { rows, columns, rowTree, columnTree, heatOf, note } = orderedMatrix(grouped, options, maxColumns);

  const isNamed = columns.length <= MOST_NAMED;
  const nameRoom = Math.min(200, 0.34 * canvas.width);
  const names = isNamed
    ? clippedApart(
        columns.map(({ name }) => name),
        nameRoom,
        FONT_SIZE.label,
      )
    : [];
  const left = columnTree ? Math.min(TREE_DEPTH, canvas.width / 10) : 0;
  const widest = Math.min(
    nameRoom,
    widestText([...names, ...Object.keys(annotations), 'Segments'], FONT_SIZE.label),
  );
  const width = Math.floor(canvas.width - left - widest - 12);
  const [across, down] = [
    runsOf(rows, Math.min(MOST_ACROSS, width / SMALLEST_CELL)),
    runsOf(columns, MOST_NAMED),
  ];
  const bars = annotationBars(canvas, grouped, annotations, across);
  const barsTop = rowTree ? TREE_DEPTH + 2 : 0;
  const top = barsTop + bars.length * BAR_HEIGHT + 4;
  const height = down.length * (isNamed ? Math.max(12, Math.min(24, 300 / down.length)) : 6);
  const xOf = (row: number) => left + (width * Math.min(row, rows.length)) / rows.length;
  const yOf = (column: number) => top + (height * Math.min(column, columns.length)) / columns.length;

  const cells = down.flatMap((among, j) =>
    across.map((some, i) => ({
      x: xOf(i * across[0].length),
      x2: xOf((i + 1) * across[0].length) + OVERLAP,
      y: yOf(j * down[0].length),
      y2: yOf((j + 1) * down[0].length) + OVERLAP,
      heat: heatOf(some, among),
    })),
  );
  const branches = [
    ...treeLines(rowTree, width / 6).map(({ along, along2, up, up2 }) => ({
      x: xOf(along),
      x2: xOf(along2),
      y: TREE_DEPTH * (1 - up),
      y2: TREE_DEPTH * (1 - up2),
    })),
    ...treeLines(columnTree, height / 6).map(({ along, along2, up, up2 }) => ({
      y: yOf(along),
      y2: yOf(along2),
      x: (left - 2) * (1 - up),
      x2: (left - 2) * (1 - up2),
    })),
  ];
  const texts = [
    ...bars.map(({ title }, bar) => ({
      y: barsTop + (bar + 0.5) * BAR_HEIGHT,
      text: clipped(title, widest, FONT_SIZE.label),
    })),
    ...names.map((text, j) => ({ y: yOf(j + 0.5), text })),
  ];
  const layer: Layer[] = [
    {
      data: { values: cells },
      mark: { type: 'rect', aria: false },
      encoding: { ...BOX, fill: heatFill(standardScale([...canvas.theme.vivid])) },
    },
    {
      data: { values: branches },
      mark: { type: 'rule', color: canvas.theme.neutral, strokeCap: 'square', aria: false },
      encoding: BOX,
    },
    {
      data: { values: texts },
      mark: { type: 'text', x: left + width + 6, align: 'left', aria: false },
      encoding: { y: unscaled('y'), text: { field: 'text' } },
    },
    ...bars.map(
      ({ stretches, color }, bar): Layer => ({
        data: {
          values: stretches.map(({ from, to, kind, tip }) => ({
            x: xOf(from),
            x2: xOf(to) + OVERLAP,
            kind,
            tip,
          })),
        },
        mark: { type: 'rect', y: barsTop + bar * BAR_HEIGHT, y2: barsTop + (bar + 1) * BAR_HEIGHT - 2 },
        encoding: { x: BOX.x, x2: BOX.x2, color, ...TIP },
      }),
    ),
  ];
  const averaged = [
    across[0].length > 1 && countOf(across[0].length, 'row'),
    down[0].length > 1 && countOf(down[0].length, 'column'),
  ].filter(Boolean);
  return figure(
    canvas,
    {
      title: 'A heat map of the data',
      notes: [
        "Each upright stripe is a row of the data. Red is above a column's mean and blue below.",
        rowTree ? 'The trees put those that are alike side by side.' : '',
        columns.length < points.columns
          ? `Shows the ${columns.length} of ${formatNumber(points.columns)} columns in which the ${canvas.noun}s stand out most.`
          : '',
        note,
        averaged.length > 0 ? `A cell is the mean of ${averaged.join(' and ')}.` : '',
        grouped.note,
      ],
      description: `${countOf(columns.length, 'column')} across ${listGroups(grouped.groups)}.`,
      names: Object.fromEntries(bars.map(({ list, names }) => [list, names])),
    },
    {
      width: left + width,
      height: top + height,
      autosize: { type: 'pad' },
      layer,
      resolve: { scale: { color: 'independent' } },
    },
  );
}
