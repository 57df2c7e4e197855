import {
  analyze,
  createRandom,
  createRegistry,
  datasets,
  defineAlgorithm,
  describeAnalysis,
  hierarchical,
  kmeans,
  predictClusters,
  toModel,
  toRows,
} from 'clusterlens';
import { describe, expect, it, vi } from 'vitest';

const { rings, ruspini } = datasets;
const quick = { kMax: 4 };
const throughJson = (analysis) => JSON.parse(JSON.stringify(toModel(analysis)));

/** Cuts the distances from the origin at their widest gaps. */
const cutsOf = (points, k) => {
  const radii = toRows(points).map((row) => Math.hypot(...row));
  const gaps = radii
    .toSorted((a, b) => a - b)
    .flatMap((radius, at, all) => (at ? [[all[at - 1], radius]] : []));
  const widest = gaps.sort(([a, b], [c, d]) => d - c - (b - a)).slice(0, k - 1);
  return widest.map(([low, high]) => (low + high) / 2);
};
const shellsOf = ({ cuts }, points) =>
  toRows(points).map((row) => cuts.filter((cut) => Math.hypot(...row) > cut).length);
const fitShells = (points, { k }) => {
  const cuts = cutsOf(points, k);
  return { cuts, labels: shellsOf({ cuts }, points) };
};
const shells = (more = {}) => defineAlgorithm({ id: 'shells', title: 'Shells', fit: fitShells, ...more });

describe('a plugin', () => {
  it.each([
    ['its own predict', { predict: shellsOf }, 'algorithm'],
    ['no predict', {}, 'prototypes'],
    ['a predict that throws', { predict: () => JSON.parse('') }, 'prototypes'],
  ])('wins on rings, with %s', async (_, more, type) => {
    const mine = shells(more);
    const analysis = await analyze(rings.data, { ...quick, plugins: [mine] });
    expect(analysis).toMatchObject({
      algorithm: 'shells',
      k: new Set(rings.classes).size,
      model: { fit: { type } },
    });
    const registry = createRegistry([mine]);
    expect(predictClusters(throughJson(analysis), rings.data, { registry })).toEqual(analysis.labels);
  });

  it('is tried and listed where it loses', async () => {
    const fit = vi.fn(fitShells);
    const { algorithm, candidates } = await analyze(ruspini.data, { ...quick, plugins: [shells({ fit })] });
    expect(fit).toHaveBeenCalled();
    expect(algorithm).toBe('kmeans');
    expect(candidates).toContainEqual(expect.objectContaining({ algorithm: 'shells', chosen: false }));
  });

  it.each([
    ['rows that it does not suit', { suits: { minRows: 1000 } }, {}],
    ['a distance that it does not take', {}, { distance: 'manhattan' }],
  ])('is not tried on %s', async (_, declared, options) => {
    const fit = vi.fn(fitShells);
    await analyze(ruspini.data, { ...quick, ...options, plugins: [shells({ ...declared, fit })] });
    expect(fit).not.toHaveBeenCalled();
  });

  it('that throws is named, and the others go on', async () => {
    const broken = shells({
      fit() {
        throw new Error('out of order');
      },
    });
    const analysis = await analyze(ruspini.data, { ...quick, plugins: [broken] });
    expect(analysis).toMatchObject({ k: 4, failures: [{ algorithm: 'shells', message: 'out of order' }] });
    expect(describeAnalysis(analysis).details).toContain(
      'shells failed, and was used no further: out of order',
    );
    await expect(analyze(ruspini.data, { registry: createRegistry([broken]) })).rejects.toThrow(
      'out of order',
    );
  });
});

describe('a registry of one algorithm gives its answer, and loads its model', () => {
  const random = createRandom(2);
  const cloud = Array.from({ length: 120 }, () => [random.normal(), random.normal()]);
  const halves = shells({ findsK: true, fit: (points) => fitShells(points, { k: 2 }) });

  it.each([
    ['on groups', shells({ predict: shellsOf }), ruspini.data, {}],
    ['on one cloud', shells(), cloud, {}],
    ['at a given k', shells(), rings.data, { k: 4 }],
    ['if it finds k', halves, rings.data, {}],
    ['if it does not suit the rows', shells({ suits: { minRows: 1e6 } }), rings.data, {}],
    ['if it is of the panel', kmeans, rings.data, {}],
    ['if it has options bound', hierarchical.with({ linkage: 'single' }), rings.data, {}],
  ])('%s', async (_, mine, data, options) => {
    const registry = createRegistry([mine]);
    const analysis = await analyze(data, { ...quick, ...options, registry });
    const named = [analysis, analysis.runnerUp, analysis.split, ...analysis.candidates].filter(Boolean);
    expect(new Set(named.map(({ algorithm }) => algorithm))).toEqual(new Set([mine.id]));
    expect(analysis.options).toMatchObject(mine.defaults);
    expect(predictClusters(throughJson(analysis), data, { registry })).toEqual(analysis.labels);
  });
});
