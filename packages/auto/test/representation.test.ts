import {
  adjustedRand,
  analyze,
  applyScaling,
  assignClusters,
  builtInRegistry,
  createRandom,
  defineDistance,
  defineTransform,
  predictClusters,
  toModel,
} from 'clusterlens';
import { describe, expect, it } from 'vitest';

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const truth = times(90, (row) => row % 2);
const groups = (row, seed = 1) => {
  const random = createRandom(seed);
  return truth.map((group) => row(group, () => random.normal()));
};
const amounts = groups((group, noise) => times(3, () => Math.exp(7 * group + 0.7 * noise())));
const quick = { kMax: 3 };
const idsOf = ({ transforms }) => transforms.map(({ id }) => id);
const saved = (analysis) => JSON.parse(JSON.stringify(toModel(analysis)));

const shifted = defineTransform({
  id: 'shifted',
  title: 'Minus the first value',
  fit: (points) => ({ first: points.data[0] }),
  apply: ({ first }, points) => ({ ...points, data: points.data.map((value) => value - first) }),
});
const oneColumn = (declared = {}) =>
  defineDistance({
    id: 'oneColumn',
    title: 'Along one column',
    options: { column: { type: 'integer', min: 0, default: 0, description: 'Which' } },
    between: (a, b, { column }) => Math.abs(a[column] - b[column]),
    ...declared,
  });

describe('transforms', () => {
  it.each([
    [{}, ['standard']],
    [{ transforms: ['log'] }, ['log', 'standard']],
    [{ transforms: ['log'], scale: 'none' }, ['log']],
    [{ transforms: ['log', 'pca'], scale: 'robust' }, ['log', 'robust', 'pca']],
    [{ transforms: ['pca'] }, ['standard', 'pca']],
    [{ transforms: ['log', 'range'] }, ['log', 'range']],
    [{ transforms: [shifted] }, ['shifted', 'standard']],
  ])('%o become %o, and the model repeats them', async (options, ids) => {
    const analysis = await analyze(amounts, { ...quick, ...options, k: 2 });
    const registry = builtInRegistry([shifted]);
    expect(idsOf(analysis)).toEqual(ids);
    expect(predictClusters(saved(analysis), amounts, { registry })).toEqual(analysis.labels);
    expect(assignClusters(analysis.model, applyScaling(amounts, analysis.scaling), registry)).toEqual(
      analysis.labels,
    );
  });

  it("find groups that a long tail hides, and describe them in the user's units", async () => {
    const { labels, clusters } = await analyze(amounts, { ...quick, transforms: ['log'] });
    expect([...labels]).toEqual(truth);
    expect(clusters[1].columns[0].mean).toBeGreaterThan(Math.exp(6));
  });

  it('may take a table with its categories', async () => {
    const records = groups((group, noise) => ({ x: 9 * group + noise(), kind: 'ab'[group] }));
    const analysis = await analyze(records, { ...quick, transforms: ['oneHot'] });
    expect(analysis.columns).toEqual(['x', 'kind']);
    expect([...predictClusters(saved(analysis), records)]).toEqual(truth);
  });

  it.each(['euclidean', 'gower'])(
    'fill missing cells under %s distance, but not an empty row',
    async (distance) => {
      const records = groups((group, noise) => ({ x: 9 * group + noise(), y: 9 * group + noise() }));
      const holed = [...records, { x: 9, y: null }, { x: null, y: null }];
      const analysis = await analyze(holed, { ...quick, distance, missing: 'impute', k: 2 });
      expect(analysis.labels.at(-1)).toBe(-2);
      expect(predictClusters(saved(analysis), holed)).toEqual(analysis.labels);
    },
  );
});

describe('a distance plugin', () => {
  const data = groups((group, noise) => [100 * noise(), 12 * group + noise()]);

  it('is saved with its options, and gets the columns as they are', async () => {
    const distance = oneColumn();
    const analysis = await analyze(data, { ...quick, distance: distance.with({ column: 1 }) });
    const model = saved(analysis);
    expect(model).toMatchObject({ transforms: [], distance: { id: 'oneColumn', options: { column: 1 } } });
    expect([...predictClusters(model, data, { registry: builtInRegistry([distance]) })]).toEqual(truth);
    expect(() => predictClusters(model, data)).toThrow(/no distance "oneColumn"/);
  });

  it('is found by its id, and gets z-scores if it declares that it may', async () => {
    const plugins = [oneColumn({ scalable: true })];
    expect(idsOf(await analyze(data, { ...quick, plugins, distance: 'oneColumn' }))).toEqual(['standard']);
  });

  it('makes no groups of the steps of a rating scale', async () => {
    const ratings = [1, 2].flatMap((seed) => groups((_, noise) => times(2, () => Math.round(noise())), seed));
    const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
    expect((await analyze(ratings, { kMax: 12, distance })).k).toBe(1);
  });

  it('keeps a group whole across the date line', async () => {
    const wrapped = (longitude) => (longitude > 180 ? longitude - 360 : longitude);
    const places = groups((group, noise) => [-20 + noise(), wrapped(160 + 20 * group + noise())]);
    const analysis = await analyze(places, { ...quick, distance: 'haversine' });
    expect([...predictClusters(saved(analysis), places)]).toEqual(truth);
  });

  it.each(['hamming', 'jaccard'])('finds groups of flags by %s', async (distance) => {
    const flags = groups((group, noise) => times(30, (j) => Number((j % 2 === group) !== noise() > 1.2)));
    const analysis = await analyze(flags, { ...quick, distance });
    expect(adjustedRand(truth, analysis.labels)).toBe(1);
    expect(predictClusters(saved(analysis), flags)).toEqual(analysis.labels);
  });
});
