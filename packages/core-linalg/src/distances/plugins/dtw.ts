import { defineDistance, type Points } from '@clusterlens/core';
import { rowViews } from '@clusterlens/core/internal';
import { warpingKernels } from '../../generated/warping';
import { withWorkspace } from '../../wasm/workspace';

function warped(a: Float64Array, backwards: Float64Array, window = Infinity): number {
  const { length } = a;
  return withWorkspace('dtw', (space) => {
    const room = space.reserve(Float64Array, 5 * length + 9);
    room.set(a);
    room.set(backwards, length);
    const at = room.byteOffset;
    return Math.sqrt(
      warpingKernels().warp(at, at + 8 * length, length, Math.min(window, length), at + 16 * length),
    );
  });
}

/** Reversing all the values reverses each row, and their order. */
const reversedRows = (points: Points) => rowViews({ ...points, data: points.data.toReversed() }).reverse();

/**
 * Dynamic time warping: the Euclidean distance between two series after the best stretching of time, as in tslearn.
 * A pair takes O(length × window).
 * @example
 * kmedoids(series, { k: 3, distance: dtw.with({ window: 10 }) });
 */
export const dtw = defineDistance({
  id: 'dtw',
  title: 'Dynamic time warping',
  description: 'For series of equal length whose features come earlier or later. Each row is one series.',
  reference: { authors: 'Sakoe & Chiba', year: 1978 },
  module: import.meta.url,
  options: {
    window: {
      type: 'integer',
      min: 0,
      description: 'The most steps by which time may shift. By default, any number',
    },
  },
  between: (a, b, { window }) => warped(a, b.toReversed(), window),
  pairs(a, b, { window }) {
    const [left, right] = [rowViews(a), reversedRows(b)];
    return (i, j) => warped(left[i], right[j], window);
  },
});
