import { countOf, InputError, type Labels } from '@clusterlens/core';
import { checkResult } from '@clusterlens/core/internal';
import { kAxis } from '../spec/curve';
import { BEND, groupColorWithLegend, namesOf, spanning, TIP } from '../spec/encodings';
import { type ClusterPlotOptions, figure, openClusterCanvas, type PlotSpec } from '../spec/figure';
import { layOutFlows } from '../summaries/flows';
import { groupRows } from '../summaries/groups';

/** Partitions of the same rows over a range of k, as `chooseK` returns them. */
export interface Partitions {
  readonly k: number;
  readonly ks: readonly number[];
  readonly fits: readonly ({ readonly labels: Labels } | null)[];
}

/** The options of {@link flowPlot}. */
export interface FlowPlotOptions extends ClusterPlotOptions {
  /** The clusters that colour the rows. By default, those at the chosen k. */
  labels?: Labels;
}

const MOST_STEPS = 10;
const MOST_RIBBONS = 1500;

/** How rows move between clusters as k grows. Real clusters stay whole or split cleanly. */
export function flowPlot(result: Partitions, options: FlowPlotOptions = {}): PlotSpec {
  const canvas = openClusterCanvas('flowPlot', options, ['labels']);
  checkResult(canvas.who, result, ['k', 'ks', 'fits'], 'the result of chooseK');
  const { who, noun, width, theme } = canvas;
  const fitted = result.ks.flatMap((k, i) => (result.fits[i] ? { k, labels: result.fits[i].labels } : []));
  if (fitted.length < 2) {
    throw new InputError(
      `flowPlot: got fits for ${countOf(fitted.length, 'value')} of k. Widen the range to two or more.`,
    );
  }
  const steps = fitted
    .toSorted((a, b) => Math.abs(a.k - result.k) - Math.abs(b.k - result.k))
    .slice(0, Math.min(MOST_STEPS, Math.floor(width / 45)));
  const chosen = steps[0];
  const ks = steps.sort((a, b) => a.k - b.k).map(({ k }) => k);
  const rows = chosen.labels.length;
  const colors = groupRows(canvas, options.labels ?? chosen.labels, 21, rows);
  const partitions = steps.map(({ labels }) => groupRows({ who, noun }, labels, 50, rows));
  const { unit, tops, ribbons } = layOutFlows(partitions, colors);

  const nodes = partitions.flatMap(({ groups }, step) =>
    groups.map(({ name, size }, group) => ({
      k: ks[step],
      y: tops[step][group],
      y2: tops[step][group] + size * unit,
      size,
      tip: `k = ${ks[step]}\n${name}: ${countOf(size, 'row')}`,
    })),
  );
  const all = ribbons.flatMap((own, step) => own.map((ribbon) => ({ ...ribbon, step })));
  const outlines = all
    .sort((a, b) => b.size - a.size)
    .slice(0, MOST_RIBBONS)
    .flatMap(({ step, from, to, color, size, start, end }, ribbon) => {
      const [source, target] = [partitions[step].groups[from], partitions[step + 1].groups[to]];
      const tip = `${countOf(size, 'row')} from ${source.name} of ${ks[step]} to ${target.name} of ${ks[step + 1]}`;
      return BEND.map((along) => {
        const y = along < 0.5 ? start : end;
        return {
          ribbon,
          group: color,
          x: ks[step] + along * (ks[step + 1] - ks[step]),
          y,
          y2: y + size * unit,
          size,
          tip,
        };
      });
    });

  const x = {
    ...kAxis(ks),
    scale: { domain: [ks[0], ks[ks.length - 1]], nice: false, zero: false, padding: 6 },
  };
  const y = spanning('y', [1, 0], { title: 'Rows', labels: false, grid: false });
  return figure(
    canvas,
    {
      title: 'How rows move as k grows',
      notes: [
        `Each bar is a ${noun}. Real groups stay whole or split cleanly; arbitrary ones trade rows.`,
        options.labels ? `Colours are the final ${noun}s.` : `Colours are the ${noun}s at k = ${chosen.k}.`,
        steps.length < fitted.length ? `Shows the ${steps.length} values of k nearest to ${chosen.k}.` : '',
        all.length > MOST_RIBBONS
          ? `Leaves out the ${countOf(all.length - MOST_RIBBONS, 'thinnest flow')}.`
          : '',
        colors.note,
      ],
      description: `A flow diagram of ${countOf(rows, 'row')} from k = ${ks[0]} to ${ks.at(-1)}.`,
      names: { groups: namesOf(colors.groups) },
    },
    {
      height: 300,
      layer: [
        {
          data: { values: outlines },
          mark: { type: 'area', orient: 'vertical', interpolate: 'basis', opacity: 0.7 },
          encoding: {
            x: { ...x, field: 'x' },
            y,
            y2: { field: 'y2' },
            color: groupColorWithLegend(canvas, colors.groups),
            detail: { field: 'ribbon' },
            ...TIP,
          },
        },
        {
          data: { values: nodes },
          mark: { type: 'rule', strokeWidth: 7, color: theme.ink, cursor: 'pointer' },
          encoding: { x, y, y2: { field: 'y2' }, ...TIP },
        },
      ],
    },
  );
}
