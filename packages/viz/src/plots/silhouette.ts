import { clusterMembers, countOf, formatScore, type SilhouetteResult } from '@clusterlens/core';
import { checkResult } from '@clusterlens/core/internal';
import { clipped, textWidth } from '../look/text';
import { FONT_SIZE } from '../look/theme';
import { groupColor, quantity, spanning, TIP } from '../spec/encodings';
import { type ClusterPlotOptions, figure, isNarrow, openClusterCanvas, type PlotSpec } from '../spec/figure';
import { groupClusters } from '../summaries/groups';
import { meanOf } from '../summaries/statistics';

const MOST_CLUSTERS = 40;
const MOST_BARS = 400;
const BARS_HEIGHT = 300;
const GAP = 8;

/** Sorted widths as bars of `run` rows each, stacked down from `top` over `height` pixels. */
function barsOf(sorted: Float64Array, run: number, top: number, height: number) {
  const at = (row: number) => top + (height * Math.min(row, sorted.length)) / sorted.length;
  return Array.from({ length: Math.ceil(sorted.length / run) }, (_, bar) => ({
    width: meanOf(sorted.subarray(bar * run, (bar + 1) * run)),
    from: at(bar * run),
    to: at((bar + 1) * run),
  }));
}

/** Every row's silhouette width, sorted within its cluster, with each cluster's size and mean. */
export function silhouettePlot(
  result: Pick<SilhouetteResult, 'mean' | 'widths' | 'labels' | 'clusters'>,
  options: ClusterPlotOptions = {},
): PlotSpec {
  const canvas = openClusterCanvas('silhouettePlot', options);
  checkResult(
    canvas.who,
    result,
    ['mean', 'widths', 'labels', 'clusters'],
    'the result of silhouetteByCluster',
  );
  const { mean, widths, clusters } = result;
  const { groups, places, note } = groupClusters(canvas, clusters, MOST_CLUSTERS);
  const rowPlaces = result.labels.map((c, row) => (c < 0 || Number.isNaN(widths[row]) ? -1 : places[c]));
  const members = clusterMembers(rowPlaces, groups.length);
  const total = members.reduce((sum, rows) => sum + rows.length, 0);
  const run = Math.ceil(total / MOST_BARS);
  const isOneLine = groups.length > 8 && !isNarrow(canvas);

  const labelWidth = 0.45 * canvas.width;

  let height = 0;
  const blocks = groups.map(({ name }, group) => {
    const sorted = Float64Array.from(members[group], (row) => widths[row])
      .sort()
      .reverse();
    const own = clusters.filter((_, c) => places[c] === group);
    const size = own.reduce((sum, cluster) => sum + cluster.size, 0);
    const groupMean = own.reduce((sum, cluster) => sum + (cluster.size / size) * cluster.mean, 0);
    const thickness = Math.max(2, (BARS_HEIGHT * sorted.length) / total);
    const slot = Math.max(thickness, isOneLine ? 8 : 22) + GAP;
    const middle = height + slot / 2;
    height += slot;
    const lines = [name, `${countOf(size, 'row')}, mean ${formatScore(groupMean)}`];
    const bars = barsOf(sorted, run, middle - thickness / 2, thickness).map((bar) => ({
      ...bar,
      group,
      tip: `${name}\nSilhouette width: ${formatScore(bar.width)}`,
    }));
    const room = labelWidth - (isOneLine ? textWidth(`: ${lines[1]}`, FONT_SIZE.label) : 0);
    lines[0] = clipped(name, room, FONT_SIZE.label);
    return { bars, label: { middle, text: isOneLine ? [lines.join(': ')] : lines } };
  });

  const bars = blocks.flatMap((block) => block.bars);
  const labels = blocks.map(({ label }) => label);
  const lowest = Math.min(0, ...bars.map(({ width }) => width));
  const x = spanning('width', [Math.floor(lowest * 10) / 10, 1], {
    title: 'Silhouette width',
    tickCount: canvas.width > 500 ? 5 : 2,
  });
  const yAxis = { title: `Rows, by ${canvas.noun}`, labels: false, grid: false };
  const y = (field: string) => spanning(field, [height, 0], yAxis);
  const { accent } = canvas.theme;
  const leftOut = widths.length - total;
  return figure(
    canvas,
    {
      title: `How well each row fits its ${canvas.noun}`,
      notes: [
        `Near 1, a row is deep inside its ${canvas.noun}; below 0, it is closer to another.`,
        run > 1 ? `Each bar is the mean of up to ${countOf(run, 'row')}.` : '',
        leftOut > 0 ? `Leaves out ${countOf(leftOut, 'row')} without a silhouette.` : '',
        note,
      ],
      description: `The mean silhouette width is ${formatScore(mean)}. ${labels.map(({ text }) => text.join(': ')).join('; ')}.`,
    },
    {
      height: Math.ceil(height),
      layer: [
        {
          data: { values: bars },
          mark: { type: 'rect', strokeWidth: 0.6 },
          // The outline closes the seams that anti-aliasing leaves between thin bars.
          encoding: {
            x,
            x2: { datum: 0 },
            y: y('from'),
            y2: { field: 'to' },
            fill: groupColor(groups),
            stroke: groupColor(groups),
            ...TIP,
          },
        },
        {
          data: { values: labels },
          mark: {
            type: 'text',
            x: 'width',
            dx: 8,
            dy: isOneLine ? 0 : -6,
            align: 'left',
            aria: false,
          },
          encoding: { y: y('middle'), text: { field: 'text' } },
        },
        {
          data: { values: [{ width: mean, text: `Mean: ${formatScore(mean)}` }] },
          encoding: { x: quantity('width') },
          layer: [
            { mark: { type: 'rule', color: accent, strokeDash: [4, 3], strokeWidth: 1.5, aria: false } },
            {
              mark: { type: 'text', y: -8, color: accent, fontWeight: 'bold', aria: false },
              encoding: { text: { field: 'text' } },
            },
          ],
        },
      ],
    },
  );
}
