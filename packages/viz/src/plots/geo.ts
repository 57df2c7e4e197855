import { countOf, type Data, InputError, type Labels, rowOf } from '@clusterlens/core';
import { openClusterCanvas, type PlotSpec } from '../spec/figure';
import { groupForMap, mapFigure } from '../spec/map';
import type { ScatterOptions } from '../summaries/grouped-data';
import { joinedLongitudes } from '../summaries/longitudes';
import { extentOf } from '../summaries/statistics';

/** Near a pole, degrees of longitude are drawn no shorter than this share of those of latitude. */
const LEAST_ASPECT = 0.2;

const degrees = (value: string, positive: string, negative: string) =>
  `format(abs(${value}), '.9~f') + '°' + (abs(${value}) % 180 === 0 ? '' : ${value} > 0 ? '${positive}' : '${negative}')`;
const LATITUDE = `abs(datum.value) > 90 ? '' : ${degrees('datum.value', 'N', 'S')}`;
const LONGITUDE = degrees('((datum.value + 540) % 360 - 180)', 'E', 'W');

/**
 * Places on the globe, with longitude across and latitude up, joined over the date line.
 * @param places Latitude and longitude in degrees, in that order, as the haversine distance takes them.
 * @param labels One per row.
 * @param options `clusterNames`, `classes` and `rowNames`.
 * @example
 * const spec = geoPlot([[-17.7, 178.1], [-18.6, -174], [-36.8, 174.8]], [0, 0, 1]);
 */
export function geoPlot(
  places: Data,
  labels: Labels,
  options: Omit<ScatterOptions, 'columns'> = {},
): PlotSpec {
  const canvas = openClusterCanvas('geoPlot', options, ['classes', 'rowNames']);
  const mapped = groupForMap(canvas, places, labels, options);
  const { points, sample } = mapped;
  const advice = 'Pass latitude and longitude in degrees, in that order.';
  if (points.columns !== 2)
    throw new InputError(`geoPlot: got ${countOf(points.columns, 'column')}. ${advice}`);
  const wrong = points.data.findIndex((value, at) => Math.abs(value) > (at % 2 ? 360 : 90));
  if (wrong >= 0) {
    throw new InputError(
      `geoPlot: row ${(wrong >> 1) + 1} has the ${wrong % 2 ? 'longitude' : 'latitude'} ${points.data[wrong]}. ${advice}`,
    );
  }
  const [latitudes, given] = [0, 1].map((j) => sample.rows.map((row) => rowOf(points, row)[j]));
  const longitudes = joinedLongitudes(given);
  const [[south, north], [west, east]] = [extentOf(latitudes), extentOf(longitudes)];
  const aspect = Math.max(LEAST_ASPECT, Math.cos(((south + north) * Math.PI) / 360));
  const shape = (north - south) / (aspect * (east - west)) || 1;
  return mapFigure({ ...canvas, title: canvas.title ?? `Where the ${canvas.noun}s are` }, mapped, {
    note: `Each point is a row. North is up${west < 180 && east > 180 ? ', and the date line is at 180°' : ''}.`,
    x: { values: longitudes, axis: { title: 'Longitude', labelExpr: LONGITUDE } },
    y: { values: latitudes, axis: { title: 'Latitude', labelExpr: LATITUDE } },
    aspect,
    height: Math.max(240, Math.min(560, shape * canvas.width)),
  });
}
