import { type ConsensusResult, clusterMembers, countOf, formatNumber, formatShare } from '@clusterlens/core';
import { checkResult } from '@clusterlens/core/internal';
import { groupColorWithLegend, type Layer, namesOf, spanning, TIP } from '../spec/encodings';
import { type ClusterPlotOptions, figure, openClusterCanvas, type PlotSpec } from '../spec/figure';
import { heatFill, shareScale } from '../spec/heat-map';
import { groupRows } from '../summaries/groups';

const MOST_BLOCKS = 50;
const LONGEST_SIDE = 580;
const SMALLEST_BLOCK = 10;

/** Neighbouring rows of the matrix, all of one group, that are drawn as one. */
interface Block {
  readonly group: number;
  readonly rows: number[];
  readonly from: number;
  readonly to: number;
}

function blocksOf(members: number[][], run: number): Block[] {
  const blocks: Block[] = [];
  for (const [group, rows] of members.entries()) {
    for (let at = 0; at < rows.length; at += run) {
      const [from, own] = [blocks.at(-1)?.to ?? 0, rows.slice(at, at + run)];
      blocks.push({ group, rows: own, from, to: from + own.length });
    }
  }
  return blocks;
}

/** How often each two rows were clustered together, with the rows in order of cluster. */
export function consensusPlot(result: ConsensusResult, options: ClusterPlotOptions = {}): PlotSpec {
  const canvas = openClusterCanvas('consensusPlot', options);
  checkResult(
    canvas.who,
    result,
    ['labels', 'matrix', 'matrixRows', 'rowStability'],
    'the result of consensusClustering',
  );
  const { labels, matrix, matrixRows, rowStability, pac, resamples } = result;
  const n = matrixRows.length;
  const { groups, places, note } = groupRows(canvas, labels, 21);
  const members = clusterMembers(
    matrixRows.map((row) => places[row]),
    groups.length,
  ).map((rows) => rows.sort((a, b) => rowStability[matrixRows[b]] - rowStability[matrixRows[a]]));
  const run = Math.ceil(n / Math.min(MOST_BLOCKS, canvas.width / SMALLEST_BLOCK));
  const blocks = blocksOf(members, run);
  const cells = blocks.flatMap((a) =>
    blocks.flatMap((b) => {
      let sum = 0;
      for (const i of a.rows) for (const j of b.rows) sum += matrix[i * n + j];
      const heat = sum / (a.rows.length * b.rows.length);
      const tip = `${groups[a.group].name} with ${groups[b.group].name}: ${formatShare(heat)}`;
      return heat > 0 ? { x: a.from, x2: a.to, y: b.from, y2: b.to, heat, tip } : [];
    }),
  );

  const side = Math.min(LONGEST_SIDE, canvas.width - 40);
  const axis = { title: `Rows, by ${canvas.noun}`, labels: false, grid: false, offset: 10 };
  const [x, y] = [spanning('x', [0, n], axis), spanning('y', [n, 0], axis)];
  const { heat, ink } = canvas.theme;
  const scale = shareScale('Clustered together', [heat.none, ink]);
  const color = groupColorWithLegend(canvas, groups);
  const spans = groups.flatMap((_, group) => {
    const own = blocks.filter((block) => block.group === group);
    return own.length > 0 ? { group, x: own[0].from, y: own[0].from, end: own[own.length - 1].to } : [];
  });
  const strips: Layer[] = [
    {
      mark: { type: 'rect', y: side + 3, y2: side + 10, aria: false },
      encoding: { x, x2: { field: 'end' }, color },
    },
    { mark: { type: 'rect', x: -10, x2: -3, aria: false }, encoding: { y, y2: { field: 'end' }, color } },
  ];
  return figure(
    canvas,
    {
      title: 'The consensus matrix',
      notes: [
        `How often two rows shared a ${canvas.noun} in ${countOf(resamples, 'resample')}. Crisp blocks are stable ${canvas.noun}s; ${formatShare(pac)} of pairs are ambiguous.`,
        n < labels.length
          ? `Shows a sample of ${formatNumber(n)} of the ${formatNumber(labels.length)} rows.`
          : '',
        run > 1 ? `Each cell is the mean of up to ${run} by ${run} pairs.` : '',
        note,
      ],
      description: `A heat map of ${countOf(n, 'row')} against themselves.`,
      names: { groups: namesOf(groups) },
    },
    {
      width: side,
      height: side,
      autosize: { type: 'pad' },
      view: { fill: heat.none },
      layer: [
        {
          data: { values: cells },
          mark: { type: 'rect', strokeWidth: 0.6 },
          encoding: {
            x,
            y,
            x2: { field: 'x2' },
            y2: { field: 'y2' },
            fill: heatFill(scale),
            stroke: heatFill(scale),
            ...TIP,
          },
        },
        { data: { values: spans }, layer: strips },
      ],
    },
  );
}
