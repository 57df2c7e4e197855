import { createRandom, NotDefinedError, toSparse } from '@clusterlens/core';
import { expect, it } from 'vitest';
import { expectClose } from '#fixtures';
import { calinskiHarabasz, connectivity, dunn, silhouette, silhouetteSamples } from '../src';

const random = createRandom(2);
const labels = Array.from({ length: 100 }, (_, row) => (row === 99 ? 4 : (row % 5) - 1));
const dense = labels.map((label) =>
  Array.from({ length: 30 }, (_, j) => (j === label + 1 || random.next() < 0.2 ? random.next() : 0)),
);
const weights = labels.map((_, row) => row % 4 || 0.5);

it.for(['cosine', 'euclidean'])(
  'gives sparse rows the silhouettes of their dense form under %s',
  (distance) => {
    for (const options of [{ distance }, { distance, weights }]) {
      const [found, expected] = [toSparse(dense), dense].map((data) =>
        silhouetteSamples(data, labels, options),
      );
      expectClose(found, expected);
    }
  },
);

it('scores 0 where all sparse rows point the same way', () => {
  const rows = toSparse([1, 3, 7, 11].map((size) => [0.1 * size, 0, 0.7 * size]));
  expect(silhouette(rows, [0, 0, 1, 1], { distance: 'cosine' })).toBe(0);
});

it('takes sparse rows wherever distances are enough', () => {
  for (const index of [dunn, connectivity]) expectClose(index(toSparse(dense), labels), index(dense, labels));
  expect(() => calinskiHarabasz(toSparse(dense), labels)).toThrow(NotDefinedError);
});
