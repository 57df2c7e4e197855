import { type Data, formatScore, type Labels } from '@clusterlens/core';
import { brief } from '../look/text';
import { figure, openClusterCanvas, type PlotSpec } from '../spec/figure';
import { heatMap, standardScale } from '../spec/heat-map';
import { formatIn, standardScore, tellingColumns } from '../summaries/columns';
import { type DataPlotOptions, groupData } from '../summaries/grouped-data';

/** The options of {@link profilePlot}. */
export interface ProfilePlotOptions extends DataPlotOptions {
  /** The most columns to show: 15 by default. */
  maxColumns?: number;
}

/** What sets each cluster apart: its means in the data's own units, coloured by how unusual they are. */
export function profilePlot(data: Data, labels: Labels, options: ProfilePlotOptions = {}): PlotSpec {
  const canvas = openClusterCanvas('profilePlot', options, ['columns'], {
    maxColumns: { type: 'integer', min: 1, max: 60, description: 'The most columns to show' },
  });
  const grouped = groupData(canvas, data, labels, options, Math.min(40, Math.floor(canvas.width / 18)));
  const { groups } = grouped;
  const { shown, note } = tellingColumns(grouped, options.maxColumns ?? 15);
  const columns = shown.toSorted((a, b) => b.separation - a.separation);
  const cells = columns.flatMap((column, row) =>
    column.means.map((mean, group) => {
      const heat = standardScore(column, mean);
      const text = formatIn(column, mean);
      const difference = `${formatScore(Math.abs(heat))} standard deviations ${heat < 0 ? 'below' : 'above'}`;
      const tip = `${groups[group].name}, ${brief(column.name)}: ${text}\n${difference} the overall ${formatIn(column, column.mean)}`;
      return { row, group, value: mean, heat, text, tip };
    }),
  );
  const standouts = groups.map((_, group) =>
    cells
      .filter((cell) => cell.group === group)
      .reduce((a, b) => (Math.abs(b.heat) > Math.abs(a.heat) ? b : a)),
  );
  const { low, none, high } = canvas.theme.heat;
  const { names, view } = heatMap(canvas, {
    groups,
    rowTitle: 'Column',
    rows: columns.map(({ name }) => name),
    cells,
    scale: standardScale([low, none, high]),
  });
  return figure(
    canvas,
    {
      title: `What sets each ${canvas.noun} apart`,
      notes: [
        `Each ${canvas.noun}'s mean against the mean of all rows, the most telling column first.`,
        note,
        grouped.note,
      ],
      description: standouts.map(({ tip }) => `${tip.replace('\n', ', ')}.`).join(' '),
      names,
    },
    view,
  );
}
