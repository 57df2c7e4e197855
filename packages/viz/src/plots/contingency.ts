import { type ContingencyTable, countOf, formatNumber, formatShare } from '@clusterlens/core';
import { checkResult } from '@clusterlens/core/internal';
import { capitalized } from '../look/text';
import { positions } from '../spec/encodings';
import { type ClusterPlotOptions, figure, openClusterCanvas, type PlotSpec } from '../spec/figure';
import { heatMap, shareScale } from '../spec/heat-map';
import { groupClusters } from '../summaries/groups';

const MOST_CLASSES = 30;

/** How the rows of each known class are spread over the clusters. */
export function contingencyPlot(table: ContingencyTable, options: ClusterPlotOptions = {}): PlotSpec {
  const canvas = openClusterCanvas('contingencyPlot', options);
  checkResult(canvas.who, table, ['rowNames', 'columnNames', 'cells'], 'the result of contingencyTable');
  const classes = groupClusters(
    canvas,
    table.rowNames.map((name, i) => ({ label: String(name), size: table.rowSums[i] })),
    MOST_CLASSES,
  );
  const { groups, places, note } = groupClusters(
    canvas,
    table.columnNames.map((label, j) => ({ label, size: table.columnSums[j] })),
    Math.min(40, Math.floor(canvas.width / 18)),
  );
  const counts = classes.groups.map(() => groups.map(() => 0));
  table.cells.counts.forEach((count, cell) => {
    const group = places[table.cells.columns[cell]];
    if (group >= 0) counts[classes.places[table.cells.rows[cell]]][group] += count;
  });

  // Classes follow the cluster that holds most of them, so that agreement shows as a diagonal.
  const homes = counts.map((row) => row.indexOf(Math.max(...row)));
  const order = positions(counts.length).sort((a, b) => homes[a] - homes[b]);
  const cells = order.flatMap((c, row) =>
    counts[c].map((count, group) => {
      const { name, size } = classes.groups[c];
      const heat = count && count / size;
      const tip = `${formatShare(heat)} of ${name} (${countOf(count, 'row')}) in ${groups[group].name}`;
      return { row, group, value: count, heat, text: count ? formatNumber(count) : '', tip };
    }),
  );
  const { none, full } = canvas.theme.heat;
  const { names, view } = heatMap(canvas, {
    groups,
    rowTitle: 'Known class',
    rows: order.map((c) => classes.groups[c].name),
    cells,
    scale: shareScale('Share of the class', [none, full]),
  });
  return figure(
    canvas,
    {
      title: `${capitalized(canvas.noun)}s against known classes`,
      notes: [
        `How many rows of each class are in each ${canvas.noun}.`,
        note,
        classes.note.replace(`${canvas.noun}s`, 'classes'),
      ],
      description: order.map((c, row) => `${cells[row * groups.length + homes[c]]?.tip}.`).join(' '),
      names,
    },
    view,
  );
}
