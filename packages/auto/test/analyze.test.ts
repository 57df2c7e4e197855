import {
  adjustedRand,
  analyze,
  applyScaling,
  assignClusters,
  createRandom,
  datasets,
  defineAlgorithm,
  defineMetric,
  describeAnalysis,
  InputError,
  kmeans,
  pairwiseDistances,
  precomputed,
} from 'clusterlens';
import fc from 'fast-check';
import { beforeEach, describe, expect, it } from 'vitest';

const { iris, ruspini, rings } = datasets;
let random = createRandom(7);
// Each test draws from a stream of its own name, so that adding a test changes no other's data.
beforeEach(({ task }) => {
  random = createRandom(7).stream(task.name);
});
const draw = (rows, row) => Array.from({ length: rows }, (_, i) => row(i));
const around = (centre, rows) => draw(rows, () => centre.map((at) => at + random.normal()));
/** On how many of `count` fresh draws `isRight` holds, for answers in which luck has a part. */
async function timesRight(count, isRight) {
  let right = 0;
  for (let at = 0; at < count; at++) right += Number(await isRight());
  return right;
}
// A small range of k keeps the classic evidence quick.
const quick = { kMax: 4 };
const twoGroups = [...around([0, 0], 30), ...around([12, 12], 30)];
const twoLabels = draw(60, (i) => Number(i >= 30));

describe('analyze on iris', async () => {
  const analysis = await analyze(iris.table, { truth: iris.truth });

  it('sets setosa apart, and names three clusters as the runner-up', () => {
    expect(analysis.clusters.map(({ size }) => size)).toEqual([50, 100]);
    expect(analysis).toMatchObject({ k: 2, basis: 'gaps', confidence: 'high', elbow: 3, runnerUp: { k: 3 } });
    expect(analysis.candidates.filter(({ chosen }) => chosen)).toMatchObject([
      { algorithm: analysis.algorithm },
    ]);
  });

  it('lists every method, also those that found the same clusters', () => {
    const titles = [
      'DBSCAN',
      'Gaussian mixture',
      'Genie linkage',
      'HDBSCAN',
      "Ward's linkage",
      'k-means',
      'k-medoids',
    ];
    expect(analysis.candidates.map(({ title }) => title)).toEqual(expect.arrayContaining(titles));
  });

  it("describes clusters in the user's units", () => {
    // The medians of iris$Petal.Length[1:50] and of iris$Petal.Length[51:150].
    expect(describeAnalysis(analysis).clusters[0]).toMatch(/low Petal.Length \((?:median )?1.5 against 4.9/);
  });

  it('is plain data', () => expect(structuredClone(analysis)).toEqual(analysis));

  it("gives the tutorial's agreement when the algorithm and k are fixed", async () => {
    const options = { ...quick, algorithm: 'kmeans', k: 3, scale: 'none', truth: iris.classes };
    const { agreement, supportedK } = await analyze(iris.data, options);
    expect(agreement.scores.adjustedRand).toBeCloseTo(0.7302383, 6);
    expect(supportedK).toBe(2);
  });
});

describe('the automatic answer', () => {
  it("finds Ruspini's four groups", async () => {
    const { clusters } = await analyze(ruspini.data, { kMax: 6 });
    expect(clusters.map(({ size }) => size)).toEqual([20, 23, 17, 15]);
  });

  it('finds rings, and saves a model that gives their labels back', async () => {
    const { labels, model, scaling } = await analyze(rings.data, quick);
    expect(adjustedRand(rings.classes, labels)).toBe(1);
    expect(assignClusters(JSON.parse(JSON.stringify(model)), applyScaling(rings.data, scaling))).toEqual(
      labels,
    );
  });

  it('mostly tells crossing groups apart, by a mixture', async () => {
    const truth = draw(300, (i) => i < 150);
    const right = await timesRight(8, async () => {
      const data = truth.map((isFlat) => (isFlat ? [3, 0.2] : [0.2, 3]).map((sd) => sd * random.normal()));
      const { labels, basis } = await analyze(data, quick);
      return adjustedRand(truth, labels) > 0.65 && basis === 'mixture';
    });
    expect(right).toBeGreaterThanOrEqual(4);
  });

  it.each([
    ['uniform', () => [random.next(), random.next()]],
    ['skewed', () => draw(5, () => Math.exp(random.normal()))],
    ['rated from 1 to 5', () => draw(2, () => 1 + random.integer(5))],
    ['angular', () => draw(2, () => 10 + random.normal()), { distance: 'cosine' }],
    ['curved', () => [random.normal()].flatMap((value) => [value, value ** 2])],
  ])('mostly says that one cloud of %s data is one group', async (_, row, options = {}) => {
    const isOne = async () => (await analyze(draw(150, row), { ...quick, ...options })).k === 1;
    expect(await timesRight(6, isOne)).toBeGreaterThanOrEqual(4);
  });

  it('offers a split of one group', async () => {
    const analysis = await analyze(around([0, 0], 200), quick);
    expect(new Set(analysis.labels)).toEqual(new Set([0]));
    expect(new Set(analysis.split.labels).size).toBe(analysis.split.k);
    expect(describeAnalysis(analysis).details[0]).toContain('a division of one cloud');
  });

  it('mostly finds many groups of five rows that are far apart', async () => {
    const right = await timesRight(10, async () => {
      const { labels } = await analyze(draw(6, (i) => around([15 * (i % 3), 15 * (i % 2)], 5)).flat());
      return labels.every((label, row) => label === Math.floor(row / 5));
    });
    expect(right).toBeGreaterThanOrEqual(7);
  });

  it('keeps a cluster of 1% through sampling', async () => {
    const data = [...around([0, 0], 9900), ...around([9, 9], 100)];
    const { sampled, clusters } = await analyze(data, quick);
    expect(sampled).toBe(true);
    expect(clusters.map(({ size }) => size)).toEqual([9900, 100]);
  });

  it.each([
    ['one row', [[1, 2]], 1],
    ['equal rows', draw(40, () => [1, 2]), 1],
    ['copies of two rows', draw(40, (i) => [i % 2, 5 * (i % 2)]), 2],
    [
      'two trios',
      [
        [0, 0],
        [0, 1],
        [1, 0],
        [20, 20],
        [20, 21],
        [21, 20],
      ],
      2,
    ],
    ['a group and one wild row', [...twoGroups.slice(0, 30), [500, 500]], 1],
  ])('answers on %s', async (_, data, k) => {
    const analysis = await analyze(data, quick);
    expect(analysis.k).toBe(k);
    expect(JSON.stringify(describeAnalysis(analysis))).not.toMatch(/NaN|undefined|null/);
  });

  it('keeps a cluster of 1% among many, which hardly changes any score', async () => {
    const sizes = [450, 375, 300, 210, 150, 15];
    const data = sizes.flatMap((size) =>
      around(
        draw(12, () => 4 * random.normal()),
        size,
      ),
    );
    const { clusters } = await analyze(data, { kMax: 7 });
    expect(clusters.map(({ size }) => size)).toEqual(sizes);
  });

  it('finds a small group beside a large one, however wild one other row is', async () => {
    const data = [...around([0, 0, 0], 300), ...around([7, 7, 7], 12), [1e4, -1e4, 1e4]];
    const { labels } = await analyze(data, { ...quick, scale: 'none' });
    expect([...labels.slice(0, -1)]).toEqual(draw(312, (i) => Number(i >= 300)));
  });

  it('finds two groups in rounded columns of unlike units', async () => {
    const minutes = (i) => [
      (i < 100 ? 2 : 4.3) + 0.3 * random.normal(),
      Math.round((i < 100 ? 54 : 80) + 6 * random.normal()),
    ];
    const { labels } = await analyze(draw(270, minutes), { ...quick, scale: 'none' });
    expect(
      adjustedRand(
        draw(270, (i) => i < 100),
        labels,
      ),
    ).toBeGreaterThan(0.85);
  });

  it('finds any round groups that are far apart, and scores its answer highest', async () => {
    const sizes = fc.array(fc.integer({ min: 15, max: 60 }), { minLength: 2, maxLength: 4 });
    const property = fc.asyncProperty(sizes, fc.integer({ min: 1, max: 6 }), async (counts, columns) => {
      const data = counts.flatMap((count, group) =>
        around(
          draw(columns, (j) => (j ? 0 : 14 * group)),
          count,
        ),
      );
      const { labels, candidates } = await analyze(data, { kMax: 6, scale: 'none' });
      expect([...labels]).toEqual(counts.flatMap((count, group) => draw(count, () => group)));
      expect(candidates[0].chosen).toBe(true);
      for (const { score } of candidates) expect(score).toBeLessThanOrEqual(candidates[0].score);
    });
    await fc.assert(property, { numRuns: 8, seed: 1 });
  });

  it('joins the closest groups when it is given a smaller k', async () => {
    const { labels } = await analyze([...rings.data, ...around([60, 60], 40)], { k: 2, scale: 'none' });
    expect([...labels]).toEqual(draw(rings.data.length + 40, (i) => Number(i >= rings.data.length)));
  });

  it('ignores shifts and units', async () => {
    const moved = twoGroups.map((row) => row.map((value) => 1e-9 * value + 1));
    expect([...(await analyze(moved, { ...quick, scale: 'none' })).labels]).toEqual(twoLabels);
  });
});

describe('what the caller gives', () => {
  it.each([
    ['a dissimilarity', precomputed(pairwiseDistances(twoGroups)), {}],
    ['Manhattan distance', twoGroups, { distance: 'manhattan' }],
    ['a distance function', twoGroups, { distance: (a, b) => Math.abs(a[0] - b[0]) }],
    ['cosine distance', twoGroups.map(([x, y]) => [x - 6, y + 6]), { distance: 'cosine' }],
    ['mixed records', twoGroups.map(([x], i) => ({ x, kind: i < 30 ? 'a' : 'b' })), { distance: 'gower' }],
    ['an algorithm that takes k', twoGroups, { algorithm: 'hierarchical' }],
    ['an algorithm that finds k', twoGroups, { algorithm: 'hdbscan', kMax: undefined }],
  ])('finds two groups with %s', async (_, data, options) => {
    expect([...(await analyze(data, { ...quick, ...options })).labels]).toEqual(twoLabels);
  });

  it('keeps the place of a row with a missing cell', async () => {
    const { labels, rows } = await analyze(
      twoGroups.map(([x, y], i) => ({ x, y: i === 3 ? null : y })),
      quick,
    );
    expect([...labels]).toEqual(twoLabels.with(3, -2));
    expect(rows).toMatchObject({ input: 60, used: 59 });
  });

  it('divides the overlapping species of iris, not a sliver, when three clusters are asked for', async () => {
    // k-means on the standardised columns reaches 0.62 in R, and a sliver 0.56.
    const { agreement, basis } = await analyze(iris.table, { k: 3, truth: iris.truth });
    expect(agreement.scores.adjustedRand).toBeGreaterThan(0.61);
    expect(basis).toBe('mixture');
  });

  it('refuses more clusters than there are different rows', async () => {
    const copies = draw(
      30,
      (i) =>
        [
          [0, 0],
          [5, 5],
          [9, 1],
        ][i % 3],
    );
    await expect(analyze(copies, { k: 4 })).rejects.toThrow('3 distinct rows');
  });

  it('says what the data supports when only one cluster is allowed', async () => {
    const analysis = await analyze(twoGroups, { kMax: 1 });
    expect(analysis).toMatchObject({ k: 1, supportedK: 2, confidence: 'low' });
    expect(describeAnalysis(analysis).headline).toBe('1 cluster, as asked.');
  });

  it('divides one cloud when asked, and says that it did', async () => {
    expect(await analyze(around([0, 0], 100), { ...quick, k: 3 })).toMatchObject({
      k: 3,
      basis: 'none',
      split: null,
    });
  });

  it("runs a user's algorithm and lets a user's metric vote", async () => {
    const bands = defineAlgorithm({
      id: 'bands',
      title: 'Bands',
      fit: ({ rows }, { k }) => ({ labels: draw(rows, (i) => Math.floor((i * k) / rows)) }),
    });
    const many = defineMetric({
      id: 'many',
      title: 'Many',
      kind: 'intrinsic',
      range: [0, Infinity],
      better: 'higher',
      compute: ({ k }) => k,
    });
    const { k, algorithm, sweep } = await analyze(twoGroups, {
      ...quick,
      algorithm: 'bands',
      plugins: [bands, many],
    });
    expect([k, algorithm, sweep.votes.many]).toEqual([2, 'bands', 4]);
  });

  it.each([{ scale: 'robust' }, { distance: 'cosine' }])(
    'refuses %o for a dissimilarity',
    async (options) => {
      const distances = precomputed(pairwiseDistances(twoGroups));
      await expect(analyze(distances, options)).rejects.toThrow('already holds distances');
    },
  );

  it("takes the algorithm's own seed", async () => {
    expect((await analyze(twoGroups, { ...quick, algorithm: kmeans.with({ seed: 5 }) })).seed).toBe(5);
  });

  it('numbers typical rows from 1', async () => {
    const { clusters } = await analyze([[0], [50], [51], [52]], { algorithm: 'kmeans', k: 2 });
    expect(clusters[0].typical).toEqual(['row 1']);
  });

  it('gives a verdict on a cluster that the sample missed', async () => {
    const data = [...around([0, 0], 15_000), [1e4, 0], [0, 1e4]];
    const { clusters } = await analyze(data, { algorithm: 'kmeans', k: 3, kMax: 3, scale: 'none' });
    expect(clusters.map(({ size, verdict }) => [size, typeof verdict])).toEqual(
      [15_000, 1, 1].map((size) => [size, 'string']),
    );
  });

  it('reports progress that rises to 1, and stops on a signal', async () => {
    const fractions = [];
    await analyze(twoGroups, { ...quick, onProgress: ({ fraction }) => fractions.push(fraction) });
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(fractions.at(-1)).toBe(1);
    const controller = new AbortController();
    const stopped = analyze(twoGroups, { signal: controller.signal, onProgress: () => controller.abort() });
    await expect(stopped).rejects.toMatchObject({ name: 'AbortError' });
  });

  it.each([
    [{ kmax: 3 }, 'Did you mean "kMax"'],
    [{ k: 61 }, 'only 60 rows'],
    [{ kMin: 5, kMax: 3 }, 'below kMin'],
    [{ algorithm: 'hdbscan', k: 2 }, 'finds k itself'],
    [{ algorithm: kmeans, distance: 'manhattan' }, 'distance'],
    [{ algorithm: 'dbscan', kMax: 5 }, 'Leave kMax out'],
    [{ algorithm: 'dbscan', kMin: 2 }, 'Leave kMin out'],
    [{ k: 5, kMax: 4 }, 'above kMax'],
    [{ algorithm: kmeans.with({ k: 2 }), kMin: 3 }, 'below kMin'],
    [{ algorithm: kmeans.with({ k: 2 }), k: 3 }, 'Give it once'],
    [{ distance: 'gower', scale: 'robust' }, 'Leave scale out'],
    [{ distance: 'gower', missing: 'drop' }, 'Leave missing out'],
    [{ truth: [1, 2] }, '2 labels for 60 rows'],
    [{ columns: ['x'] }, 'needs named columns'],
  ])('refuses %o', async (options, words) => {
    const refusal = await analyze(twoGroups, options).catch((error) => error);
    expect(refusal).toBeInstanceOf(InputError);
    expect(refusal.message).toContain(words);
  });
});

it("does not take unrelated categories for clusters under Gower's distance", async () => {
  const pick = (...levels) => levels[random.integer(levels.length)];
  const records = [...around([0, 0], 100), ...around([9, 9], 100)].map(([x, y]) => ({
    x,
    y,
    plan: pick('a', 'b', 'c'),
    paid: pick('yes', 'no'),
  }));
  const { labels } = await analyze(records, { kMax: 8, distance: 'gower' });
  expect([...labels]).toEqual(draw(200, (i) => Number(i >= 100)));
});
