import { heatMapPlot, profilePlot } from '@clusterlens/viz';
import { expect, it } from 'vitest';
import { chainOf, namesOf, plotted } from './plotted';

const data = [
  [1, 30],
  [2, 10],
  [3, 20],
];

it('draws standard scores in the order of both trees, under the bars', () => {
  const spec = heatMapPlot(data, [0, 1, 1], {
    rowTree: {
      merges: [
        [1, 2],
        [3, 0],
      ],
      heights: [1, 2],
      order: [1, 2, 0],
    },
    columnTree: { ...chainOf(2), merges: [[1, 0]], order: [1, 0] },
    columns: ['a', 'b'],
    annotations: { sex: ['m', 'f', null] },
  });
  expect(plotted(spec, 'heat').map(({ heat }) => heat)).toEqual([-1, 0, 1, 0, 1, -1]);
  expect(plotted(spec, 'text').map(({ text }) => text)).toEqual(['Cluster', 'sex', 'b', 'a']);
  expect(plotted(spec, 'kind').map(({ tip }) => tip)).toEqual([
    'Cluster: Cluster 1',
    'Cluster: Cluster 0',
    'sex: f',
    'sex: m',
  ]);
});

it('shows the marker of a cluster of one row, which explains little variance', () => {
  const labels = Array.from({ length: 41 }, (_, row) => Math.floor(row / 20));
  const rows = labels.map((label, row) => [
    label === 0 ? 9 : 0,
    label === 0 ? 8 : 0,
    label === 1 ? 7 : 0,
    label === 2 ? 3 : row % 2,
  ]);
  const texts = plotted(heatMapPlot(rows, labels, { maxColumns: 3 }), 'text').map(({ text }) => text);
  expect(texts).toContain('Column 4');
});

it('refuses a tree of other rows', () => {
  expect(() => heatMapPlot(data, [0, 1, 1], { rowTree: chainOf(4) })).toThrow('rowTree.order has 4 entries');
});

it.each([320, 640])('keeps long names with a common start apart, at a width of %i', (width) => {
  const start = 'How satisfied are you, all things considered, with the ';
  const columns = [
    'price',
    'speed of the delivery to your home in winter',
    'speed of the delivery to your home in summer',
    'staff',
  ].map((end) => start + end);
  const { rows } = namesOf(
    profilePlot(
      [
        [1, 2, 3, 4],
        [2, 1, 0, 3],
      ],
      [0, 1],
      { columns, width },
    ),
  );
  expect(rows.map((name) => /price|winter|summer|staff/.exec(name)?.[0])).toEqual([
    'price',
    'winter',
    'summer',
    'staff',
  ]);
});
