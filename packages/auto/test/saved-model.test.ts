import { readFileSync } from 'node:fs';
import {
  analyze,
  datasets,
  parseModel,
  predictClusters,
  predictDetails,
  toModel,
  toTable,
  UNASSIGNED,
} from 'clusterlens';
import { describe, expect, it } from 'vitest';

const stored = (name) => readFileSync(new URL(`files/${name}`, import.meta.url), 'utf8');
const throughJson = (analysis) => parseModel(JSON.stringify(toModel(analysis)));

// Users keep these files, so they are never regenerated: a change that breaks them needs a reader for the old form.
describe('stored models of format version 1', () => {
  it.each(['kmeans', 'kmedoids', 'gaussianMixture', 'hierarchical', 'dbscan', 'hdbscan', 'nearest', 'gower'])(
    '%s still assigns rows',
    (name) => {
      const rows = [
        { kind: 'b', Y: 52, x: 10.1 },
        { kind: 'a', Y: 11, x: 0.2 },
      ];
      expect([...predictClusters(parseModel(stored(`model-1-${name}.json`)), rows)]).toEqual([1, 0]);
    },
  );

  it('leaves a row with a missing cell unassigned, even if it is the only one', () => {
    expect([...predictClusters(parseModel(stored('model-1-kmeans.json')), [{ x: null, y: 1 }])]).toEqual([
      UNASSIGNED,
    ]);
  });

  it('refuses a newer format, a damaged model and a missing column', () => {
    const model = JSON.parse(stored('model-1-kmeans.json'));
    expect(() => parseModel({ ...model, formatVersion: 3 })).toThrow(/formatVersion 3.*Upgrade/);
    expect(() => parseModel({ ...model, columns: ['x'] })).toThrow(/"scaling" field is damaged/);
    expect(() => parseModel('{"formatVersion":1,')).toThrow(/cut off/);
    expect(() => predictClusters(model, [{ x: 1, yy: 2 }])).toThrow(/no column "y"/);
  });
});

describe('stored models of format version 2', () => {
  it.each(['kmeans', 'gaussianMixture', 'hdbscan', 'prototypes', 'gower', 'filled', 'transformed', 'dtw'])(
    '%s still assigns rows',
    (name) => {
      const rows = [
        { kind: 'b', Y: 52, x: 10.1 },
        { kind: 'a', Y: 11, x: 1.2 },
      ];
      expect([...predictClusters(parseModel(stored(`model-2-${name}.json`)), rows)]).toEqual([1, 0]);
    },
  );
});

it('reads the names, gaps and baseline of a stored model of version 2', () => {
  const model = parseModel(stored('model-2-followed.json'));
  const { labels, unusual } = predictDetails(model, [
    { x: 10.2, y: 52 },
    { x: 0.2, y: 12 },
    { x: 10.2, y: 12 },
  ]);
  expect(model.clusters.map(({ name }) => name)).toEqual(['Small', 'Large']);
  expect([[...labels.subarray(0, 2)], unusual]).toEqual([
    [2, 0],
    [false, false, true],
  ]);
});

// The first release wrote these models, and gave these labels to a grid of rows with and without missing cells.
it.each(JSON.parse(stored('predictions-1.json')).cases)('version 1 predicts as it did: $name', (expected) => {
  const { rows } = JSON.parse(stored('predictions-1.json'));
  const model = parseModel(stored(`model-1-${expected.name}.json`));
  expect(rows.map((row) => predictClusters(model, [row])[0]).join(' ')).toBe(expected.labels);
  expect(parseModel(JSON.stringify(model))).toEqual(model);
});

it.each([
  ['1-kmeans', ({ model }) => model.fit.centers],
  ['1-kmeans', ({ model }) => model.clusters],
  ['1-gaussianMixture', ({ model }) => model.fit.density.means],
  ['1-nearest', ({ model }) => model.rows],
  ['2-kmeans', ({ fit }) => fit.state.centers],
  ['2-kmeans', ({ fit }) => fit.state.centers[0]],
  ['2-kmeans', ({ fit }) => fit.clusters],
  ['2-kmeans', ({ transforms }) => transforms[0].state.spread],
  ['2-hdbscan', ({ fit }) => fit.rows],
  ['2-prototypes', ({ fit }) => fit.prototypes],
  ['2-prototypes', ({ fit }) => fit.clusters],
])('refuses model %s without the last of %s', (name, listOf) => {
  const model = JSON.parse(stored(`model-${name}.json`));
  listOf(model).pop();
  expect(() => parseModel(model)).toThrow(/is damaged/);
});

it('gives k-means its own labels back, from columns in any order or from plain rows', async () => {
  const { table, data } = datasets.iris;
  const analysis = await analyze(table, { algorithm: 'kmeans', k: 3 });
  const model = throughJson(analysis);
  expect(predictClusters(model, { ...table, columns: table.columns.toReversed() })).toEqual(analysis.labels);
  expect(predictClusters(model, data)).toEqual(analysis.labels);
});

it("fills new rows with the model's medians, not their own", async () => {
  const table = toTable(
    Array.from({ length: 30 }, (_, i) => ({
      x: (i < 20 ? 0 : 10) + i / 100,
      y: (i < 20 ? 0 : 1) + (i % 3) / 10,
    })),
  );
  const model = throughJson(
    await analyze(table, { algorithm: 'kmeans', k: 2, missing: 'impute', scale: 'none' }),
  );
  expect([
    ...predictClusters(model, [
      { x: 10, y: 1 },
      { x: null, y: 1 },
    ]),
  ]).toEqual([1, 0]);
});

it('refuses new rows in another unit than the model was fitted on', async () => {
  const rows = (rate, sign = '$') =>
    [5, 6, 7, 30, 31, 32].map((value) => ({ rate: rate(value), spend: `${sign}${value}` }));
  const [percents, fractions] = [rows((value) => `${value}%`), rows((value) => value / 100)];
  const fit = async (records) => throughJson(await analyze(records, { algorithm: 'kmeans', k: 2 }));
  const model = await fit(percents);
  expect([...predictClusters(model, rows(Number, ''))]).toEqual([0, 0, 0, 1, 1, 1]);
  expect(() => predictClusters(model, fractions)).toThrow(/"rate" seems to hold fractions/);
  expect(() => predictClusters(model, rows(Number, '€'))).toThrow(/"spend" is in €/);
  const fromFractions = await fit(fractions);
  expect(() => predictClusters(fromFractions, percents)).toThrow(/"rate" holds percentages/);
});
