import { parallelCoordinatesPlot } from '@clusterlens/viz';
import { describe, expect, it } from 'vitest';
import { expectClose, tutorial } from '#fixtures';
import { iris, plotted } from './plotted';

function linesOf(options) {
  const lines = [[], [], []];
  const spec = parallelCoordinatesPlot(iris.data, iris.labels, options);
  for (const { group, column, value } of plotted(spec, 'value')) lines[group][column] = value;
  return lines;
}

const firstColumn = (statistic) => linesOf({ statistic }).map(([first]) => first);

// Expected values are from R 4.3.3.
describe('parallelCoordinatesPlot', () => {
  it("puts each cluster's mean on its own column", () => {
    expectClose(linesOf(), tutorial('irisParallelCoordinates').means);
  });

  it('draws any statistic', () => {
    expectClose(firstColumn('median'), [5, 5.9, 6.7]);
    expectClose(firstColumn('sd'), [0.352489687213, 0.466410055105, 0.494155025462]);
    expect(firstColumn((values) => values.length)).toEqual([50, 62, 38]);
  });

  it('can standardise the columns first', () => {
    expectClose(
      linesOf({ scale: 'standard' })[0],
      [-1.011191383203, 0.850413715116, -1.300630089999, -1.250703516967],
    );
  });

  it('refuses a statistic that is not a number', () => {
    expect(() => linesOf({ statistic: () => Number.NaN })).toThrow(/Cluster 0, Column 1 is NaN/);
  });
});
