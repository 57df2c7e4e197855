import { analysisFigures, analysisMap, analyze, createRandom, renderReport } from 'clusterlens';
import { expect, it } from 'vitest';

const random = createRandom(1);

/** Records of three groups, whose cells are `cell` plus a little noise. */
const recordsOf = (rows, names, cell) =>
  Array.from({ length: rows }, (_, row) =>
    Object.fromEntries(names.map((name, j) => [name, cell(row % 3, j) + random.normal() / 10])),
  );
const numbered = (stem, count) => Array.from({ length: count }, (_, j) => `${stem}${j}`);

async function figuresOf(input, k = 3) {
  const analysis = await analyze(input, { algorithm: 'kmeans', k });
  const figures = analysisFigures(analysis, input).filter(
    ({ section, name }) => section === 'clusters' && name !== 'levels',
  );
  return {
    analysis,
    names: figures.map(({ name }) => name),
    map: figures.find(({ name }) => name === 'map').spec,
  };
}

it('draws a sequence as curves, and other figures only when asked', async () => {
  const days = recordsOf(45, numbered('h', 24), (group, j) => 5 + Math.sin(j / 4 + group));
  const { analysis, names } = await figuresOf(days);
  expect(names).toEqual(['curves', 'map']);
  expect(analysisFigures(analysis, days, { names: ['profile'] })).toHaveLength(1);
});

it('draws few rows of many numbered genes as a heat map, and resamples them for the report', async () => {
  const samples = recordsOf(18, numbered('ENSG', 42), (group, j) => 8 + Number(j % 3 === group));
  const { analysis, names } = await figuresOf(samples);
  expect(names).toEqual(['map', 'profile', 'heat-map']);
  expect(await renderReport(analysis, samples)).toMatch(/id="branch-support".*id="consensus"/s);
});

it('puts longitude across, whichever column comes first', async () => {
  const { map } = await figuresOf(
    recordsOf(45, ['pickupLongitude', 'pickupLatitude'], (group, j) => (j === 0 ? 170 : -20) + 3 * group),
  );
  expect(map.layer[0].encoding.x.axis.title).toBe('Longitude');
  expect(Math.min(...map.layer[0].data.values.map(({ x }) => x))).toBeGreaterThan(160);
});

it('gives the map as coordinates, for the same rows at the same places', async () => {
  const rows = Array.from({ length: 120 }, (_, row) =>
    Array.from({ length: 12 }, (_, j) => Number(j === row % 12) + random.normal() / 8),
  );
  const { analysis, map } = await figuresOf(rows, 12);
  const { method, points } = analysisMap(analysis, rows);
  expect(method).toBe('umap');
  expect(Array.from(points.data)).toEqual(map.layer[0].data.values.flatMap(({ x, y }) => [x, y]));
});

it('uses UMAP only where two components would put clusters on top of each other', async () => {
  const corners = (k) =>
    Array.from({ length: 240 }, (_, row) =>
      Array.from({ length: 24 }, (_, j) => Number(j % k === row % k) + random.normal() / 8),
    );
  expect((await figuresOf(corners(3))).map.description).toContain('principal components');
  expect((await figuresOf(corners(12), 12)).map.description).toContain('placed near the rows most like it');
});
