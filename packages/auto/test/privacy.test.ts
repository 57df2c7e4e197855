import {
  analyze,
  cellsOf,
  createRandom,
  datasets,
  describeAnalysis,
  predictClusters,
  prepareData,
  toJson,
  toModel,
  toRows,
} from 'clusterlens';
import { describe, expect, it } from 'vitest';

const { iris, mtcars, rings, ruspini } = datasets;
const random = createRandom(4);
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const crossing = times(300, (row) => (row % 2 ? [3, 0.1] : [0.1, 3]).map((sd) => sd * random.normal()));
const people = times(80, (row) => ({
  email: `person${row}@example.org`,
  salary: 987_000 + row,
  age: 30 * (row % 2) + 20 + random.normal(),
  visits: 9 * (row % 2) + random.normal(),
  plan: 'ab'[row % 2],
}));
const WARNING = /holds rows of the data/;

/** Analyses, checks that the saved model gives the same labels, and counts the prepared rows that its text holds. */
async function storedRows(data, options) {
  const analysis = await analyze(data, options);
  const json = JSON.stringify(toModel(analysis));
  expect(predictClusters(JSON.parse(json), data)).toEqual(analysis.labels);
  const rows = toRows(cellsOf(prepareData(data, options).points));
  return {
    count: rows.filter((row) => json.includes(JSON.stringify(row))).length,
    isSaid: describeAnalysis(analysis).details.some((sentence) => WARNING.test(sentence)),
  };
}

describe('a model', () => {
  it.each([
    ['rings', rings.data, {}],
    ['mtcars', mtcars.table, {}],
    ['a mixture', crossing, {}],
    ['Manhattan distance', iris.data, { distance: 'manhattan' }],
    ["Gower's distance", people, { distance: 'gower', exclude: ['email', 'salary'] }],
    [
      'a cluster of one row',
      [
        [0, 0],
        [1, 0],
        [0, 2],
        [2, 2],
        [50, 50],
      ],
      { k: 2 },
    ],
    ['k-means by name', ruspini.data, { algorithm: 'kmeans' }],
    ['a mixture by name', ruspini.data, { algorithm: 'gaussianMixture', k: 4 }],
    ['a tree that averages can stand for', ruspini.data, { algorithm: 'hierarchical', k: 4 }],
  ])('holds no row for %s', async (_, data, options) => {
    expect(await storedRows(data, { ...options, kMax: 4 })).toEqual({ count: 0, isSaid: false });
  });

  it.each([
    [{ algorithm: 'kmedoids', k: 4 }, 4],
    [{ algorithm: 'hdbscan' }, 75],
  ])('says that it holds rows for %o', async (options, count) => {
    expect(await storedRows(ruspini.data, options)).toEqual({ count, isSaid: true });
  });
});

it.each(['euclidean', 'gower'])(
  'keeps excluded columns out of the result, under %s distance',
  async (distance) => {
    const analysis = await analyze(people, { kMax: 4, distance, exclude: ['email', 'salary'] });
    expect(toJson([analysis, toModel(analysis), describeAnalysis(analysis)])).not.toMatch(/@|[^.\d]9870\d\d/);
  },
);
