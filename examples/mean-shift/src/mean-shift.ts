import { defineAlgorithm, NOISE, type Points, takeRows, toPoints, toRows } from '@clusterlens/core';
import { centroids, crossDistances, nearestRows } from '@clusterlens/core-linalg';

/** The share of the rows that a window of the default radius holds, on average. */
const WINDOW_SHARE = 0.3;
const MAX_STEPS = 300;

const distancesFrom = (place: number[], points: Points) => crossDistances([place], points).data;

function defaultBandwidth(points: Points, starts: number[][]): number {
  const rank = Math.max(0, Math.floor(WINDOW_SHARE * points.rows) - 1);
  return starts.reduce((sum, start) => sum + distancesFrom(start, points).sort()[rank], 0) / starts.length;
}

/** Moves a window to the mean of the rows in it, until it stays put. Its height is how many rows it then holds. */
function climb(points: Points, start: number[], bandwidth: number) {
  const window = new Int32Array(points.rows);
  let [place, height] = [start, 0];
  for (let step = 0; step < MAX_STEPS; step++) {
    const distances = distancesFrom(place, points);
    height = 0;
    for (let row = 0; row < points.rows; row++) {
      window[row] = distances[row] <= bandwidth ? 0 : NOISE;
      if (window[row] === 0) height++;
    }
    const [mean] = toRows(centroids(points, window, 1));
    if (mean.every((value, j) => value === place[j])) break;
    place = mean;
  }
  return { place, height };
}

const nearestMode = (points: Points, modes: number[][]) =>
  nearestRows(points, toPoints(modes), 'euclidean').rows;

/** Mean shift with a flat window: each peak of the density is a cluster. O(starts · n · d) a step. */
export const meanShift = defineAlgorithm({
  id: 'meanShift',
  title: 'Mean shift',
  description: 'Climbs to the peaks of the density, and gives each row to the nearest peak.',
  reference: { authors: 'Comaniciu & Meer', year: 2002 },
  module: import.meta.url,
  findsK: true,
  perCluster: ['modes'],
  options: {
    bandwidth: {
      type: 'number',
      above: 0,
      description: 'The radius of the window. By default, one that holds about 30% of the rows',
    },
    starts: { type: 'integer', min: 1, default: 200, description: 'The most rows to climb from' },
  },
  fit(points, options, { random }) {
    const starts = toRows(takeRows(points, random.sample(points.rows, options.starts)));
    const bandwidth = options.bandwidth ?? defaultBandwidth(points, starts);
    const peaks = starts.map((start) => climb(points, start, bandwidth));
    const modes: number[][] = [];
    for (const { place } of peaks.sort((a, b) => b.height - a.height)) {
      const isApart = (mode: number[]) => Math.hypot(...mode.map((x, j) => x - place[j])) > bandwidth;
      if (modes.every(isApart)) modes.push(place);
    }
    return { labels: nearestMode(points, modes), modes, bandwidth };
  },
  predict: ({ modes }, points) => nearestMode(points, modes),
});
