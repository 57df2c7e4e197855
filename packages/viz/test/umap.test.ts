import { createRandom } from '@clusterlens/core';
import { umapPlot } from '@clusterlens/viz';
import { expect, it } from 'vitest';
import { plotted, subtitleOf } from './plotted';

it('labels as many of 150 topics as have room, and none on top of another', () => {
  const random = createRandom(1);
  const labels = Array.from({ length: 3000 }, (_, row) => row % 150);
  const map = labels.map((label) => [
    (label % 15) + random.normal() / 5,
    Math.floor(label / 15) + random.normal() / 5,
  ]);
  const spec = umapPlot(map, labels, {
    width: 888,
    noun: 'topic',
    clusterNames: labels.map((label) => `words of ${label}`),
  });
  const tags = spec.layer[1].data.values;
  const overlap = (a, b) =>
    a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  expect(tags.length).toBeGreaterThan(30);
  expect(tags.filter((a) => tags.some((b) => overlap(a, b)))).toEqual([]);
  expect(subtitleOf(spec)).toContain(`label ${tags.length} of the 150 topics`);
  expect(plotted(spec, 'x', 'tip')[0].tip).toMatch(/^(\d+) · words of \1$/);
});

it('takes only a map of two columns', () => {
  expect(() => umapPlot([[1, 2, 3]], [0])).toThrow('the map has 3 columns');
});
