// The pictures of the data itself, each chosen by what the columns are.

import { hierarchical } from '@clusterlens/algorithms';
import { isSequence } from '@clusterlens/explain/internal';
import {
  curvesPlot,
  geoPlot,
  heatMapPlot,
  pairPlot,
  parallelCoordinatesPlot,
  profilePlot,
} from '@clusterlens/viz';
import type { Subject } from '../subject';
import type { Drawing } from './drawing';
import { mapOf, scatterOf } from './map';
import { coordinatesOf, type Measurements, measurementsOf } from './measurements';

/** Up to so many columns and clusters, each line or panel can still be followed. */
const FEW = { columns: 12, clusters: 8 };
const MANY_COLUMNS = 20;
const MOST_BARS = 3;
/** An unused column gets a bar on the heat map if the clusters differ in it this strongly. */
const TELLING = 0.2;

/** The known classes, and the unused columns in which the clusters differ most. */
function annotationsOf({ analysis, prepared, table }: Subject, { places }: Measurements) {
  const { truth, kept } = prepared;
  const telling = analysis.profiled.flatMap(({ column, strength }) => {
    const values = table?.columns.find(({ name }) => name === column)?.values;
    return values && strength >= TELLING && column !== truth?.name
      ? [[column, Array.from(places, (at) => values[kept[at]])] as const]
      : [];
  });
  const known = truth ? [[truth.name, Array.from(places, (at) => truth.labels[at])] as const] : [];
  return Object.fromEntries([...known, ...telling].slice(0, MOST_BARS));
}

/** The figures of the rows and columns under the subject's labels, which are `k` clusters. The most telling comes first. */
export function dataDrawings(subject: Subject, k: number, mapTitle?: string): Drawing[] {
  const measured = measurementsOf(subject);
  const map = mapOf(subject, measured, mapTitle);
  if (!measured) return [['map', 'Map', map]];
  const { points, columns } = measured;
  const { labels, options: scatter } = scatterOf(subject, measured);
  const options = { ...subject.naming, columns, note: measured.note };
  const { distance, kind } = subject.analysis;
  const coordinates = coordinatesOf(measured, distance === 'haversine');
  const places: Drawing[2] = coordinates && ((look) => geoPlot(coordinates, labels, { ...look, ...scatter }));
  const isOnlyPlaces = Boolean(places) && subject.analysis.columns.length === 2;
  const isCurves = distance === 'dtw' || isSequence(measured);
  const hasOwnMeaning = !isCurves && !isOnlyPlaces && kind !== 'topics';
  const isFew = hasOwnMeaning && columns.length <= FEW.columns && k <= FEW.clusters;
  return [
    [
      'curves',
      'Curves',
      columns.length > 1 && ((look) => curvesPlot(points, labels, { ...look, ...options })),
      isCurves,
    ],
    ['places', 'Places', !isOnlyPlaces && places],
    ['map', 'Map', isOnlyPlaces ? places : map],
    [
      'profile',
      'Profile',
      k > 1 && ((look) => profilePlot(points, labels, { ...look, ...options })),
      hasOwnMeaning,
    ],
    [
      'heat-map',
      'Heat map',
      (look) =>
        heatMapPlot(points, labels, {
          ...look,
          ...options,
          algorithm: hierarchical,
          annotations: annotationsOf(subject, measured),
        }),
      hasOwnMeaning && columns.length >= MANY_COLUMNS,
    ],
    [
      'parallel-coordinates',
      'Parallel coordinates',
      k > 1 &&
        columns.length > 2 &&
        ((look) => parallelCoordinatesPlot(points, labels, { ...look, ...options, scale: 'standard' })),
      isFew,
    ],
    ['pairs', 'Pairs', (look) => pairPlot(points, labels, { ...look, ...scatter, columns }), isFew],
  ];
}
