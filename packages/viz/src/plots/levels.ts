import {
  countOf,
  describeValue,
  formatNumber,
  formatShare,
  InputError,
  type Labels,
} from '@clusterlens/core';
import { clipped, widestText } from '../look/text';
import { FONT_SIZE } from '../look/theme';
import { BEND, spanning, TIP, unscaled } from '../spec/encodings';
import { type ClusterPlotOptions, figure, openClusterCanvas, type PlotSpec } from '../spec/figure';
import { groupRows } from '../summaries/groups';
import { type LevelNode, levelTree, parentOf } from '../summaries/level-tree';

/** The options of {@link levelsPlot}. */
export interface LevelsPlotOptions extends ClusterPlotOptions {
  /** The level whose clusters are coloured and named. By default, the finest. */
  k?: number;
}

const MOST_LEVELS = 8;
const MOST_CLUSTERS = 200;
const LINE_HEIGHT = 13;
const LEAF_HEIGHTS = { least: 4, most: 30, total: 760 };
const MARGIN = 14;
/** A cluster is also linked to a second source if that gives it this share of its rows. */
const LEAST_SHARE = 0.2;

function checkLevels(levels: readonly { k: number; labels: Labels }[], k?: number) {
  if (
    !Array.isArray(levels) ||
    levels.length < 2 ||
    levels.length > MOST_LEVELS ||
    !levels.every((level) => level?.labels)
  ) {
    throw new InputError(
      `levelsPlot: got ${describeValue(levels)}. Pass a list of 2 to ${MOST_LEVELS} levels, each { k, labels }.`,
    );
  }
  const sorted = levels.toSorted((a, b) => a.k - b.k);
  const chosen = k === undefined ? sorted.length - 1 : sorted.findIndex((level) => level.k === k);
  if (chosen >= 0) return { sorted, chosen };
  throw new InputError(
    `levelsPlot: k is ${k}, which is no level. Choose from ${sorted.map(({ k }) => k).join(', ')}.`,
  );
}

/**
 * Partitions of the same rows as a tree, from coarse on the left to fine on the right.
 * @param levels The `levels` of an analysis, or any list of `{ k, labels }`.
 * @param options `k` and its `clusterNames`.
 * @example
 * const spec = levelsPlot(analysis.levels, { k: analysis.k });
 */
export function levelsPlot(
  levels: readonly { k: number; labels: Labels }[],
  options: LevelsPlotOptions = {},
): PlotSpec {
  const canvas = openClusterCanvas('levelsPlot', options, [], {
    k: { type: 'integer', min: 1, description: 'The level to name' },
  });
  const { who, noun, width, theme } = canvas;
  const { sorted, chosen } = checkLevels(levels, options.k);
  const rows = sorted[0].labels.length;
  const groupings = sorted.map(({ labels }, level) =>
    groupRows(level === chosen ? canvas : { who, noun }, labels, MOST_CLUSTERS, rows),
  );
  const { nodes, leaves } = levelTree(groupings);
  const groupOf = ({ level, group }: LevelNode) => groupings[level].groups[group];
  const leafHeight = Math.max(
    LEAF_HEIGHTS.least,
    Math.min(LEAF_HEIGHTS.most, Math.max(LEAF_HEIGHTS.total, 14 * Math.min(leaves, 80)) / leaves),
  );

  const named: LevelNode[] = [];
  for (const node of nodes[chosen].toSorted((a, b) => groupOf(b).size - groupOf(a).size)) {
    if (named.every(({ position }) => Math.abs(position - node.position) * leafHeight >= LINE_HEIGHT))
      named.push(node);
  }
  const texts = named.map((node) => clipped(groupOf(node).name, 0.42 * width, FONT_SIZE.label));
  const nameRoom = widestText(texts, FONT_SIZE.label) + 22;
  const step = (width - 2 * MARGIN - nameRoom) / (sorted.length - 1);
  const xOf = (level: number) => MARGIN + level * step + (level > chosen ? nameRoom : 0);

  const colorOf = (node: LevelNode): string => {
    if (node.level === chosen) return groupOf(node).color;
    return node.level < chosen ? theme.neutral : colorOf(nodes[node.level - 1][parentOf(node)]);
  };
  const largest = Math.max(...nodes.flat().map((node) => groupOf(node).size));
  const dots = nodes.flat().map((node) => {
    const { name, size } = groupOf(node);
    const tip = `${name}, one of ${sorted[node.level].k}: ${countOf(size, 'row')}, ${formatShare(size / rows)}`;
    return {
      x: xOf(node.level),
      y: node.position,
      rows: size,
      area: Math.max(12, (400 * size) / largest),
      color: colorOf(node),
      tip,
    };
  });
  const links = nodes.slice(1).flatMap((own) =>
    own.flatMap((node) =>
      Array.from(node.sources).flatMap((count, source) => {
        const isParent = source === parentOf(node);
        if (!isParent && count < LEAST_SHARE * groupOf(node).size) return [];
        const [from, to] = [nodes[node.level - 1][source].position, node.position];
        const line = {
          link: `${node.level} ${node.group} ${source}`,
          count,
          color: colorOf(node),
          opacity: isParent ? 0.65 : 0.2,
        };
        const thickness = Math.max(1, (12 * count) / largest);
        return BEND.map((along) => ({
          ...line,
          thickness,
          x: xOf(node.level) - (1 - along) * step,
          y: along < 0.5 ? from : to,
        }));
      }),
    ),
  );

  const x = spanning('x', [0, width], null);
  const y = spanning('y', [leaves - 1 + MARGIN / leafHeight, -MARGIN / leafHeight], null);
  const color = { field: 'color', type: 'nominal', scale: null } as const;
  const text = { field: 'text' };
  return figure(
    canvas,
    {
      title: 'From coarse to fine',
      notes: [
        `Each column divides the same rows, into as many ${noun}s as its number says. A dot's area is its rows, and lines show where they come from.`,
        named.length < nodes[chosen].length
          ? `There is room to name ${named.length} of the ${formatNumber(nodes[chosen].length)}.`
          : '',
        groupings[chosen].note,
      ],
      description: `A tree of ${countOf(rows, 'row')} in ${sorted.map(({ k }) => k).join(', then ')} ${noun}s.`,
    },
    {
      height: Math.round((leaves - 1) * leafHeight + 2 * MARGIN),
      layer: [
        {
          data: { values: links },
          mark: { type: 'line', interpolate: 'basis', aria: false },
          encoding: {
            x,
            y,
            color,
            detail: { field: 'link' },
            strokeWidth: unscaled('thickness'),
            opacity: unscaled('opacity'),
          },
        },
        {
          data: { values: dots },
          mark: { type: 'circle', opacity: 1 },
          encoding: { x, y, color, size: unscaled('area'), ...TIP },
        },
        {
          data: {
            values: named.map(({ position }, at) => ({ x: xOf(chosen), y: position, text: texts[at] })),
          },
          mark: { type: 'text', align: 'left', dx: 14, aria: false },
          encoding: { x, y, text },
        },
        {
          data: {
            values: sorted.map(({ k }, level) => ({
              x: xOf(level),
              text: String(k),
              color: level === chosen ? theme.accent : theme.muted,
            })),
          },
          mark: { type: 'text', y: -8, fontSize: FONT_SIZE.title, fontWeight: 'bold', aria: false },
          encoding: { x, text, color },
        },
      ],
    },
  );
}
