// A distance with a Euclidean form ranks pairs as its coordinates do, so searches can run on the kernels and their trees.
import { type Distance, type Input, isDense, type Points, toCoordinates } from '@clusterlens/core';
import { distanceOf } from './plugins/lists';

/** Carries a search over to Euclidean coordinates, and its results back. */
export interface EuclideanSearch {
  rows(input: Input): Points;
  /** The distance that a length stands for. */
  distance(length: number): number;
  /** The largest length that is within `distance`, to the last bit, so that rows on an edge stay inside it. */
  length(distance: number): number;
}

/** Beyond the length between any two checked rows. */
const LONGEST = 1e150;

/** How to search in the distance's Euclidean form, if it has one and no kernel measures it as it is. */
export function euclideanSearch(points: Input, distance: Distance): EuclideanSearch | undefined {
  const { kernel, euclideanForm: form } = distanceOf(distance);
  if (kernel || !form || !isDense(points)) return undefined;
  return {
    rows: (input) => form.rows(toCoordinates(input, 'distance')),
    distance: form.distance,
    length(limit) {
      if (limit === 0) return 0;
      let [low, high] = [0, 1];
      while (high < LONGEST && form.distance(high) <= limit) [low, high] = [high, 2 * high];
      for (let middle = (low + high) / 2; low < middle && middle < high; middle = (low + high) / 2) {
        if (form.distance(middle) <= limit) low = middle;
        else high = middle;
      }
      return low;
    },
  };
}
