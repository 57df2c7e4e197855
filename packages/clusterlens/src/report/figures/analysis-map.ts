import type { Analysis, AnalyzeInput } from '@clusterlens/auto';
import { indicesBelow, type Points, rowOf, takeRows } from '@clusterlens/core';
import { columnOf, pca } from '@clusterlens/core-linalg';
import { joinedLongitudes } from '@clusterlens/viz/internal';
import { type Subject, type SubjectOptions, subjectOf } from '../subject';
import { flatRowsOf, hasMap, neighbourMapOf } from './map';
import { coordinatesOf, measurementsOf } from './measurements';

/** Where each row lies on the map of an analysis. */
export interface AnalysisMap {
  /** The input row of each point. */
  rows: Int32Array;
  /** Across and up. */
  points: Points;
  method: 'columns' | 'components' | 'umap';
  /** Their names, where they are the user's columns. */
  axes?: string[];
}

const pointsOf = (across: ArrayLike<number>, up: ArrayLike<number> = []): Points => ({
  data: new Float64Array(2 * across.length).map((_, at) => (at % 2 ? up : across)[at >> 1] ?? 0),
  rows: across.length,
  columns: 2,
});

/** The sample's UMAP, with every other row among its neighbours. */
function wholeUmap(subject: Subject): Points {
  const { points } = subject.prepared;
  const { places, map } = neighbourMapOf(subject);
  if (places.length === points.rows) return map.points;
  const isMapped = new Set(places);
  const others = indicesBelow(points.rows).filter((at) => !isMapped.has(at));
  const data = new Float64Array(2 * points.rows);
  for (const [some, placed] of [
    [places, map.points],
    [others, map.apply(takeRows(points, others))],
  ] as const) {
    for (const [i, at] of some.entries()) data.set(rowOf(placed, i), 2 * at);
  }
  return { data, rows: points.rows, columns: 2 };
}

/**
 * The report's map as coordinates for every row, for a page that draws it itself. `null` if there is no map.
 * @param analysis The awaited result of `analyze`.
 * @param input What `analyze` was given.
 * @param options `registry`.
 * @example
 * const map = analysisMap(analysis, table);
 */
export function analysisMap(
  analysis: Analysis,
  input: AnalyzeInput,
  options: Pick<SubjectOptions, 'registry'> = {},
): AnalysisMap | null {
  const subject = subjectOf('analysisMap', analysis, input, options);
  const { kept } = subject.prepared;
  const measured = measurementsOf(subject);
  if (!hasMap(subject, measured)) return null;
  const flat = flatRowsOf(subject, measured);
  if (!flat) return { rows: kept, points: wholeUmap(subject), method: 'umap' };
  const rows = flat.places.map((at) => kept[at]);
  const places = flat === measured && coordinatesOf(measured, analysis.distance === 'haversine');
  if (places) {
    const points = pointsOf(joinedLongitudes(Array.from(columnOf(places, 1))), columnOf(places, 0));
    return { rows, points, method: 'columns', axes: ['Longitude', 'Latitude'] };
  }
  const isProjected = flat.points.columns > 2;
  const plane = isProjected ? pca(flat.points, { components: 2 }).scores : flat.points;
  const points = plane.columns === 2 ? plane : pointsOf(plane.data);
  return flat === measured
    ? { rows, points, method: 'columns', axes: measured.columns }
    : { rows, points, method: 'components' };
}
