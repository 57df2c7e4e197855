import { geoPlot, renderSvg } from '@clusterlens/viz';
import { expect, it } from 'vitest';
import { plotted } from './plotted';

const xsOf = (longitudes) =>
  plotted(
    geoPlot(
      longitudes.map((longitude, i) => [-i, longitude]),
      [0, 0, 1],
    ),
    'x',
    'tip',
  ).map(({ x }) => x);

it('joins places over the date line, however it is written, and leaves Greenwich whole', () => {
  expect(xsOf([170, 179, -175])).toEqual([170, 179, 185]);
  expect(xsOf([170, 179, 185])).toEqual([170, 179, 185]);
  expect(xsOf([355, 2, 10])).toEqual([-5, 2, 10]);
});

it('labels its axes by hemisphere', async () => {
  const svg = await renderSvg(
    geoPlot(
      [
        [-20, 165],
        [20, -165],
      ],
      [0, 1],
    ),
  );
  for (const label of ['>180°<', '>160°E<', '>160°W<', '>20°S<', '>20°N<']) expect(svg).toContain(label);
});

it('refuses longitude before latitude', () => {
  expect(() =>
    geoPlot(
      [
        [0, 0],
        [170, 10],
      ],
      [0, 1],
    ),
  ).toThrow('row 2 has the latitude 170');
});
