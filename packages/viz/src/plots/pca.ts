import { countOf, type Data, formatShare, type Labels, type Points, takeRows } from '@clusterlens/core';
import { columnOf, pca, quantileOfSorted } from '@clusterlens/core-linalg';
import { brief } from '../look/text';
import { positions } from '../spec/encodings';
import { asTitle, openClusterCanvas, type PlotSpec } from '../spec/figure';
import { groupForMap, mapFigure } from '../spec/map';
import type { ScatterOptions } from '../summaries/grouped-data';
import { evenSpread, extentOf } from '../summaries/statistics';

/** Up to this share of the rows on each side count as far, if the rest would get less than `SQUEEZED` of an axis. */
const FAR = 0.01;
const SQUEEZED = 0.7;

interface Axis {
  readonly title: string;
  readonly values: number[];
}

/** A single row has no second component. */
const valuesOf = (points: Points, j: number) => Array.from(j < points.columns ? columnOf(points, j) : [0]);

function principalAxes(points: Points, columns?: readonly string[]): { axes: Axis[]; note: string } {
  const { axes, explained, scores } = pca(points, { components: 2 });
  const shares = [0, 1].map((c) => explained[c] || 0);
  return {
    axes: shares.map((share, c) => {
      const weights = axes[c]?.map((weight) => weight ** 2) ?? [];
      const heaviest = weights.reduce((best, weight, j) => (weight > weights[best] ? j : best), 0);
      const mostly =
        columns && share > 0 && weights[heaviest] > 0.5 ? `, mostly ${brief(columns[heaviest])}` : '';
      return { title: `Component ${c + 1} (${formatShare(share)})${mostly}`, values: valuesOf(scores, c) };
    }),
    note: `The first two principal components, which hold ${formatShare(shares[0] + shares[1])} of the variance${columns ? ` of ${columns.length} columns` : ''}.`,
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

/** Draws a few far rows at the edge, so that they do not squeeze the rest into a corner. Each cluster's median stays where it is. */
function reinedIn(values: number[], groups: readonly number[]): number[] {
  const quantile = (some: number[], share: number) => quantileOfSorted(Float64Array.from(some).sort(), share);
  const [low, high] = [quantile(values, FAR), quantile(values, 1 - FAR)];
  const medians = [...new Set(groups)].map((group) =>
    quantile(
      values.filter((_, at) => groups[at] === group),
      0.5,
    ),
  );
  const [from, to] = extentOf([low - (high - low) / 4, high + (high - low) / 4, ...medians]);
  const [least, most] = extentOf(values);
  return to - from < SQUEEZED * (most - least)
    ? values.map((value) => Math.max(from, Math.min(to, value)))
    : values;
}

/** A map of the clusters on the first two principal components. One or two columns are drawn as they are. */
export function pcaPlot(data: Data, labels: Labels, options: ScatterOptions = {}): PlotSpec {
  const canvas = openClusterCanvas('pcaPlot', options, ['columns', 'classes', 'rowNames']);
  const mapped = groupForMap(canvas, data, labels, options);
  const { points, columns, sample } = mapped;
  const isProjected = columns.length > 2;
  const drawn = takeRows(points, sample.rows);
  const { axes, note } = isProjected
    ? principalAxes(drawn, options.columns && columns)
    : ownAxes(drawn, columns);
  const groups = sample.rows.map((row) => mapped.places[row]);
  const [xs, ys] = axes.map(({ values }) => (isProjected ? reinedIn(values, groups) : values));
  const far = xs.filter((x, at) => x !== axes[0].values[at] || ys[at] !== axes[1].values[at]).length;
  const isReal = columns.length > 1;
  return mapFigure(canvas, mapped, {
    note: far > 0 ? `${note} Drawn at the edge, but farther out: ${countOf(far, 'row')}.` : note,
    x: { values: xs, axis: { title: axes[0].title } },
    y: { values: ys, axis: { title: axes[1].title, labels: isReal, grid: isReal } },
    aspect: isProjected ? 1 : undefined,
    height: isReal ? undefined : 160,
  });
}
