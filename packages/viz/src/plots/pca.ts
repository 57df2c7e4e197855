import { type Data, formatShare, type Labels, type Points, takeRows } from '@clusterlens/core';
import { columnOf, pca } from '@clusterlens/core-linalg';
import { brief } from '../look/text';
import { positions } from '../spec/encodings';
import { asTitle, openClusterCanvas, type PlotSpec } from '../spec/figure';
import { groupForMap, mapFigure } from '../spec/map';
import type { ScatterOptions } from '../summaries/grouped-data';
import { evenSpread } from '../summaries/statistics';

interface Axis {
  readonly title: string;
  readonly values: number[];
}

/** A single row has no second component. */
const valuesOf = (points: Points, j: number) => Array.from(j < points.columns ? columnOf(points, j) : [0]);

function principalAxes(points: Points, columns: readonly string[]): { axes: Axis[]; note: string } {
  const { axes, explained, scores } = pca(points, { components: 2 });
  const shares = [0, 1].map((c) => explained[c] || 0);
  return {
    axes: shares.map((share, c) => {
      const weights = axes[c]?.map((weight) => weight ** 2) ?? [];
      const heaviest = weights.reduce((best, weight, j) => (weight > weights[best] ? j : best), 0);
      const mostly = share > 0 && weights[heaviest] > 0.5 ? `, mostly ${brief(columns[heaviest])}` : '';
      return { title: `Component ${c + 1} (${formatShare(share)})${mostly}`, values: valuesOf(scores, c) };
    }),
    note: `The first two principal components, which hold ${formatShare(shares[0] + shares[1])} of the variance of ${columns.length} columns.`,
  };
}

function ownAxes(points: Points, columns: readonly string[]): { axes: Axis[]; note: string } {
  const axes = columns.map((title, j) => ({ title: asTitle(title), values: valuesOf(points, j) }));
  const spread = {
    title: 'Spread out to be seen',
    values: positions(points.rows).map((i) => evenSpread(i)),
  };
  return { axes: [...axes, spread], note: 'Each point is a row.' };
}

/** A map of the clusters on the first two principal components. One or two columns are drawn as they are. */
export function pcaPlot(data: Data, labels: Labels, options: ScatterOptions = {}): PlotSpec {
  const canvas = openClusterCanvas('pcaPlot', options, ['columns', 'classes', 'rowNames']);
  const mapped = groupForMap(canvas, data, labels, options);
  const { points, columns, sample } = mapped;
  const isProjected = columns.length > 2;
  const { axes, note } = (isProjected ? principalAxes : ownAxes)(takeRows(points, sample.rows), columns);
  const isReal = columns.length > 1;
  return mapFigure(canvas, mapped, {
    note,
    x: { values: axes[0].values, axis: { title: axes[0].title } },
    y: { values: axes[1].values, axis: { title: axes[1].title, labels: isReal, grid: isReal } },
    aspect: isProjected ? 1 : undefined,
    height: isReal ? undefined : 160,
  });
}
