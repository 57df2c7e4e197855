import { curvesPlot } from '@clusterlens/viz';
import { expect, it } from 'vitest';
import { plotted } from './plotted';

it("draws each cluster's median and quantiles at each step", () => {
  const data = [1, 2, 3, 4, 100, 7].map((value) => [value, -value]);
  const points = plotted(curvesPlot(data, [0, 0, 0, 0, 0, 1], { band: 0.5 }), 'low');
  expect(points.map(({ low, median, high }) => [low, median, high])).toEqual([
    [2, 3, 4],
    [-4, -3, -2],
    [7, 7, 7],
    [-7, -7, -7],
  ]);
});
