import { countOf, type Data, InputError, type Labels, rowOf } from '@clusterlens/core';
import { openClusterCanvas, type PlotSpec } from '../spec/figure';
import { groupForMap, mapFigure } from '../spec/map';
import type { ScatterOptions } from '../summaries/grouped-data';

/**
 * A map in which only nearness counts, as UMAP or t-SNE makes it, with each cluster labelled where it lies.
 * @param map Two coordinates for each row.
 * @param labels One per row.
 * @param options `clusterNames`, `classes` and `rowNames`.
 * @example
 * const spec = umapPlot(umap(embeddings).points, labels, { clusterNames });
 */
export function umapPlot(map: Data, labels: Labels, options: Omit<ScatterOptions, 'columns'> = {}): PlotSpec {
  const canvas = openClusterCanvas('umapPlot', options, ['classes', 'rowNames']);
  const mapped = groupForMap(canvas, map, labels, options);
  const { points, sample } = mapped;
  if (points.columns !== 2) {
    throw new InputError(
      `umapPlot: the map has ${countOf(points.columns, 'column')}. Pass two, as in umap(data).points.`,
    );
  }
  const [x, y] = [0, 1].map((j) => ({ values: sample.rows.map((row) => rowOf(points, row)[j]), axis: null }));
  const note =
    'Each point is a row, placed near the rows most like it. Areas and long distances mean little.';
  return mapFigure(canvas, mapped, { note, x, y, height: Math.max(320, Math.min(0.8 * canvas.width, 700)) });
}
