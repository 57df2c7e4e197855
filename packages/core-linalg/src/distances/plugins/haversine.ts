import { defineDistance, InputError, type Points } from '@clusterlens/core';
import { MEASURES, measurePair, pairOf } from '../kernel-measures';

/** Kilometres. */
const EARTH_RADIUS = 6371;
const RADIANS = Math.PI / 180;

/** Each place as a point on the unit sphere. */
function onSphere({ data, rows, columns }: Points): Points {
  if (columns !== 2)
    throw new InputError(
      `haversine: got ${columns} columns. Pass two: latitude, then longitude, in degrees.`,
    );
  const places = new Float64Array(3 * rows);
  for (let i = 0; i < rows; i++) {
    const latitude = data[2 * i];
    const longitude = data[2 * i + 1];
    if (Math.abs(latitude) > 90 || Math.abs(longitude) > 360) {
      throw new InputError(
        `haversine: there is no place at latitude ${latitude}, longitude ${longitude}. Pass latitude (−90 to 90) first, then longitude, in degrees.`,
      );
    }
    const ring = Math.cos(latitude * RADIANS);
    places[3 * i] = ring * Math.cos(longitude * RADIANS);
    places[3 * i + 1] = ring * Math.sin(longitude * RADIANS);
    places[3 * i + 2] = Math.sin(latitude * RADIANS);
  }
  return { data: places, rows, columns: 3 };
}

const arcOver = (chord: number, { radius }: { radius: number }) =>
  2 * radius * Math.asin(Math.min(1, chord / 2));

/**
 * The great-circle distance between rows of latitude and longitude in degrees, in kilometres.
 * @example
 * dbscan(places, { distance: 'haversine', eps: 50 }); // within 50 km
 */
export const haversine = defineDistance({
  id: 'haversine',
  title: 'Great-circle distance',
  description: 'Kilometres over the globe, between rows of latitude and longitude in degrees.',
  module: import.meta.url,
  options: {
    radius: {
      type: 'number',
      above: 0,
      default: EARTH_RADIUS,
      description: 'The radius of the globe, which sets the unit',
    },
  },
  between: (a, b, options) => arcOver(measurePair(MEASURES.euclidean, onSphere(pairOf(a, b))), options),
  euclideanForm: { rows: onSphere, distance: arcOver },
});
