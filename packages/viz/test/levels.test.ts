import { levelsPlot } from '@clusterlens/viz';
import { expect, it } from 'vitest';
import { plotted } from './plotted';

const levels = [
  { k: 2, labels: [0, 0, 0, 1, 1, 1, 1, 1] },
  { k: 3, labels: [0, 0, 2, 2, 2, 1, 1, 1] },
];

it('hangs each cluster under the one that gives it most rows, and shows the other source faintly', () => {
  const spec = levelsPlot(levels, { clusterNames: ['Low', 'High', 'Middle'] });
  expect(plotted(spec, 'rows').map(({ rows, y }) => [rows, y])).toEqual([
    [3, 0],
    [5, 1.5],
    [2, 0],
    [3, 1],
    [3, 2],
  ]);
  expect(
    plotted(spec, 'link')
      .filter(({ opacity }) => opacity < 0.5)
      .map(({ count }) => count),
  ).toEqual([1, 1, 1, 1]);
  expect(plotted(spec, 'text').map(({ text }) => text)).toContain('2 · Middle');
});

it('refuses a k that is no level, and levels of other rows', () => {
  expect(() => levelsPlot(levels, { k: 4 })).toThrow('Choose from 2, 3');
  expect(() => levelsPlot([levels[0], { k: 3, labels: [0, 1, 2] }])).toThrow(/^levelsPlot/);
});
