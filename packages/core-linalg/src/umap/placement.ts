import { type Points, rowOf } from '@clusterlens/core';
import { fuzzyMemberships } from '../graph/fuzzy-union';
import type { NeighbourGraph } from '../graph/graphs';
import { curveFor } from './curve';

const STEPS = 5;

function squaredGap(a: Float64Array, b: Float64Array): number {
  let squares = 0;
  for (let axis = 0; axis < a.length; axis++) squares += (a[axis] - b[axis]) * (a[axis] - b[axis]);
  return squares;
}

/** Moves `place` to the mean of the anchors, each counting by its weight and by its likeness to `place` in the map. */
function shift(place: Float64Array, anchors: Float64Array[], weights: Float32Array, a: number): void {
  const pulls = anchors.map((anchor, at) => weights[at] / (1 + a * squaredGap(place, anchor)));
  const total = pulls.reduce((sum, pull) => sum + pull);
  place.fill(0);
  for (let at = 0; at < anchors.length; at++)
    for (let axis = 0; axis < place.length; axis++) place[axis] += (anchors[at][axis] * pulls[at]) / total;
}

/**
 * Places new rows in a UMAP map, given their nearest fitted rows. Each goes where the pull of its neighbours is
 * strongest, which is among them and not halfway between two clusters. Nothing is random, so a row's place does not
 * depend on the rows that come with it, and a copy of a fitted row gets that row's place.
 */
export function placeInMap(map: Points, nearest: Omit<NeighbourGraph, 'size'>, minDistance: number): Points {
  const { neighbours } = nearest;
  const { a } = curveFor(minDistance);
  const memberships = fuzzyMemberships(nearest);
  const rows = nearest.rows.length / neighbours;
  const placed = { data: new Float64Array(rows * map.columns), rows, columns: map.columns };
  for (let row = 0, first = 0; row < rows; row++, first += neighbours) {
    const place = rowOf(placed, row);
    const anchors = Array.from(nearest.rows.subarray(first, first + neighbours), (other) =>
      rowOf(map, other),
    );
    place.set(anchors[0]);
    if (nearest.distances[first] === 0) continue;
    const weights = memberships.subarray(first, first + neighbours);
    const support = anchors.map((anchor) =>
      anchors.reduce((sum, other, at) => sum + weights[at] / (1 + a * squaredGap(anchor, other)), 0),
    );
    place.set(anchors[support.indexOf(Math.max(...support))]);
    for (let step = 0; step < STEPS; step++) shift(place, anchors, weights, a);
  }
  return placed;
}
