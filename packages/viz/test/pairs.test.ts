import { pairPlot } from '@clusterlens/viz';
import { describe, expect, it } from 'vitest';
import { blobs, expectClose } from '#fixtures';
import { iris, namesOf, plotted, subtitleOf } from './plotted';

const { data, labels, columns, classes } = iris;
const correlations = (spec) => plotted(spec.concat[1], 'r');

// Expected values are from cor.test and bw.nrd0 in R 4.3.3.
describe('pairPlot', () => {
  const spec = pairPlot(data, labels, { columns, classes });

  it('draws every row below the diagonal, with its cluster and its class', () => {
    const points = plotted(spec.concat[2 * 4 + 1], 'x', 'y');
    expect(points.map(({ x, y }) => [x, y])).toEqual(data.map((row) => [row[1], row[2]]));
    expect(points.map(({ group }) => group)).toEqual(labels);
    expect(points.map((point) => namesOf(spec).classes[point.class])).toEqual(classes);
  });

  it('gives the overall and per-cluster correlations, with stars', () => {
    expectClose(
      correlations(spec).map(({ r, p }) => [r, p]),
      [
        [-0.117569784133, 0.151898260711],
        [0.742546685665, 6.70984301766e-10],
        [0.460896100603, 0.000163386925892],
        [0.177225615355, 0.287124084422],
      ],
    );
    expect(correlations(spec).map(({ text }) => text)).toEqual(['−0.12', '0.74***', '0.46***', '0.18']);
  });

  it.each([
    [3, 0.593480271626, '0.60'],
    [4, 0.373699899425, '0.63'],
    [7, 0.0477752348564, '0.76*'],
  ])('tests the correlation of %i rows exactly', (rows, p, text) => {
    const [overall] = correlations(pairPlot(data.slice(0, rows), labels.slice(0, rows)));
    expectClose(overall.p, p);
    expect(overall.text).toBe(text);
  });

  it('gives no correlation for a constant column', () => {
    const [overall] = correlations(
      pairPlot(
        [
          [1, 0.1],
          [2, 0.1],
          [4, 0.1],
        ],
        [0, 0, 0],
      ),
    );
    expect(overall).toMatchObject({ r: null, text: '–' });
  });

  it('draws a Gaussian kernel density per cluster on the diagonal', () => {
    const bandwidth = 0.176526789829;
    const values = data.filter((_, i) => labels[i] === 1).map(([x]) => x);
    const kernel = (u) => Math.exp(-0.5 * (u / bandwidth) ** 2) / (bandwidth * Math.sqrt(2 * Math.PI));
    const curve = plotted(spec.concat[0], 'density').filter(({ group }) => group === 1);
    expect(curve.length).toBeGreaterThan(30);
    for (const { x, density } of curve) {
      expectClose(density, values.reduce((sum, value) => sum + kernel(x - value), 0) / values.length, 1e-8);
    }
  });

  it('jitters a column of ratings within its steps, and says so', () => {
    const ratings = pairPlot(
      data.map(([x], i) => [x, i % 5]),
      labels,
    );
    const points = plotted(ratings.concat[2], 'x', 'y');
    expect(new Set(points.map(({ y }) => y)).size).toBe(150);
    expect(points.every(({ x, y }, i) => x === data[i][0] && Math.abs(y - (i % 5)) <= 0.2)).toBe(true);
    expect(subtitleOf(ratings)).toContain('jittered');
  });

  it('shows the most telling columns of wide data, and says so', () => {
    const noise = blobs({ columns: 50, separation: 0 });
    const wide = noise.data.map((row, i) =>
      row.map((x, j) => x + (j === 7 || j === 41 ? 9 * noise.labels[i] : 0)),
    );
    const narrowed = pairPlot(wide, noise.labels, { maxColumns: 2 });
    expect(narrowed.description).toContain('Column 8, Column 42');
    expect(subtitleOf(narrowed)).toContain('2 of 50 columns');
  });
});
