import {
  adjustedRand,
  analyze,
  createRandom,
  createRegistry,
  defineAlgorithm,
  describeAnalysis,
  gower,
  kmeans,
  predictClusters,
  toModel,
  toPoints,
  toSparse,
  UNASSIGNED,
} from 'clusterlens';
import { describe, expect, it } from 'vitest';

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const truth = times(48, (row) => row % 2);
const rowsOf = (make) => {
  const random = createRandom(1);
  return truth.map((group) => make(group, random));
};
const WORDS = [
  ['cat', 'dog', 'horse', 'sheep', 'goat'],
  ['bank', 'money', 'loan', 'stock', 'bond'],
];
const textsOf = (words) =>
  rowsOf((group, random) => times(words, () => WORDS[group][random.integer(5)]).join(' '));
const records = (texts) => texts.map((note) => ({ note }));
const counts = (columns) =>
  rowsOf((group, random) => times(columns, (j) => (j % 2 === group ? 1 + random.next() : 0)));
const sparse = (rows) => toSparse(toPoints(rows));
const embeddings = rowsOf((group, random) => {
  const row = times(64, (j) => (j % 2 === group ? 2 : -2) + random.normal());
  return row.map((value) => value / Math.hypot(...row));
});
const categories = rowsOf((group, random) =>
  Object.fromEntries(times(5, (j) => [`q${j}`, j === random.integer(20) ? null : WORDS[group][j]])),
);
const mine = defineAlgorithm({
  id: 'mine',
  title: 'Mine',
  fit: (points, { k }) => ({ labels: kmeans(points, { k }).labels }),
});
const onlyMine = { registry: createRegistry([mine]) };

describe('analyze finds the groups, and its model gives them back', () => {
  it.each([
    ['a list of single words', textsOf(1), {}, false],
    ['a column of phrases', records(textsOf(2)), {}],
    ['a column of repeated texts', records(truth.map((_, row) => textsOf(6)[row % 10])), {}],
    ['texts with gaps, under another distance', [...textsOf(6), 'zebra', null], { distance: 'manhattan' }],
    ['texts before a transform', records(textsOf(6)), { transforms: ['pca'] }],
    [
      'texts by tfIdf alone',
      records([...textsOf(6), 'a zebra']),
      { transforms: ['tfIdf'], distance: 'cosine' },
    ],
    ['texts for a Euclidean algorithm', [...textsOf(6), 'zebra'], onlyMine],
    ['embeddings for a Euclidean algorithm', embeddings, onlyMine],
    ['categories for a Euclidean algorithm', categories, { algorithm: 'kmeans' }],
    ['embeddings with a row of zeros', [...embeddings, times(64, () => 0)], {}],
    ['narrow sparse rows', sparse(counts(6)), {}],
    ['wide sparse rows', sparse([...counts(80), times(80, () => 0)]), {}],
    ['sparse rows under a distance', sparse(counts(80)), { distance: 'cosine' }],
  ])('in %s', async (_, input, options, hasGroups = true) => {
    const analysis = await analyze(input, { k: 2, kMax: 3, threads: 1, ...options });
    const { labels } = analysis;
    if (hasGroups) expect(adjustedRand(truth, labels.subarray(0, 48))).toBe(1);
    else expect(analysis.kind).toBe('topics');
    expect([...labels.subarray(48)].filter((label) => label !== UNASSIGNED)).toEqual([]);
    const model = JSON.parse(JSON.stringify(toModel(analysis)));
    expect(predictClusters(model, input, { registry: options.registry })).toEqual(labels);
  });
});

it('lets a Euclidean algorithm compete on embeddings', async () => {
  const asked = new Set();
  const fit = (points, { k }) => {
    asked.add(k);
    return { labels: kmeans(points, { k }).labels };
  };
  const plugins = [defineAlgorithm({ id: 'counted', title: 'Counted', fit })];
  const analysis = await analyze(embeddings, { plugins, kMax: 3 });
  expect([...asked]).toEqual([2, 3]);
  expect(adjustedRand(truth, analysis.labels)).toBe(1);
  expect(predictClusters(toModel(analysis), embeddings)).toEqual(analysis.labels);
});

it('says so if rare categories cannot fill the clusters that were asked for', async () => {
  const rare = rowsOf((group, random) =>
    times(5, () => 'abc'[random.next() < 0.8 ? group : random.integer(3)]),
  );
  const analysis = await analyze(
    rare.map((row) => ({ ...row })),
    { k: 14 },
  );
  expect(analysis.notes.join()).toMatch(`There are ${analysis.k} clusters, not 14`);
  expect(describeAnalysis(analysis).headline).not.toMatch('as asked');
});

describe('options that could not take effect', () => {
  const table = rowsOf((group, random) => ({
    x: 9 * group + random.normal(),
    y: random.next(),
    c: 'ab'[group],
  }));

  it.each([
    [{ categorical: ['c'], transforms: ['pca'] }, /pca takes no categories/],
    [{ categorical: ['c'], exclude: ['c'] }, /also set aside/],
    [{ weights: 'y', columns: ['x', 'y'] }, /holds the weights/],
    [{ text: 'c', distance: 'gower' }, /Leave text or distance out/],
  ])('refuses %j', (options, message) => expect(analyze(table, options)).rejects.toThrow(message));

  it('takes neither times nor one of several categories for the text', async () => {
    const visits = truth.map((group, row) => ({ seen: `2024-03-0${1 + group} 08:${10 + row}:00` }));
    await expect(analyze(visits)).rejects.toThrow(/no column holds measurements/);
    const answers = truth.map((group, row) => ({ a: ['big city', 'small town'][group], b: 'xyz'[row % 3] }));
    await expect(analyze(answers, { distance: 'cosine' })).rejects.toThrow(/no column holds measurements/);
  });

  it('takes an empty list of categories for none', async () => {
    expect((await analyze(table, { categorical: [], kMax: 2 })).distance).toBe('euclidean');
  });

  it('saves no model that could not be opened', async () => {
    const analysis = await analyze(gower(table), { kMax: 2 });
    expect(() => toModel(analysis)).toThrow(/Analyse the table/);
  });
});
