import {
  checkOptions,
  type Distance,
  type DistancePlugin,
  defineDistance,
  distanceOption,
  isPlugin,
} from '@clusterlens/core';
import { dtw } from './dtw';
import { haversine } from './haversine';
import { jaccardDistance } from './jaccard';
import {
  chebyshev,
  correlation,
  cosine,
  euclidean,
  gowerDistance,
  hamming,
  manhattan,
  squaredEuclidean,
} from './on-kernels';

/** The built-in distances. */
export const distances: readonly DistancePlugin[] = [
  euclidean,
  squaredEuclidean,
  manhattan,
  chebyshev,
  cosine,
  correlation,
  hamming,
  jaccardDistance,
  haversine,
  dtw,
  gowerDistance,
];

/** The checked `distance` of a call that has no other option. */
export const distanceFrom = (who: string, options?: object): Distance =>
  checkOptions(who, { distance: distanceOption('any') }, options).distance as Distance;

/** The plugin behind a name, for its declarations. A plain function becomes one, `custom`, that declares nothing. */
export function distanceOf(distance: Distance | 'gower'): DistancePlugin {
  const named = distances.find(({ id }) => id === distance);
  if (named) return named;
  const checked = distanceFrom('distance', { distance }) as Exclude<Distance, string>;
  if (isPlugin(distance)) return distance as DistancePlugin;
  return defineDistance({ id: 'custom', title: 'Your distance function', between: (a, b) => checked(a, b) });
}
