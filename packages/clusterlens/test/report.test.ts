import {
  analysisFigures,
  analyze,
  clusterColor,
  createRandom,
  datasets,
  defineMetric,
  defineSection,
  describeAnalysis,
  InputError,
  pairwiseDistances,
  pcaPlot,
  precomputed,
  renderReport,
  toModel,
  toTable,
} from 'clusterlens';
import { beforeAll, describe, expect, it } from 'vitest';
import { blobs } from '#fixtures';

const iris = datasets.iris.table;
const namesOf = (figures) => figures.map(({ name }) => name);
const specOf = (figures, name) => figures.find((figure) => figure.name === name).spec;
const headingsOf = (page) => [...page.matchAll(/<h2>(.*?)<\/h2>/g)].map(([, heading]) => heading);
const { data, labels } = blobs({ rows: 60, columns: 3, separation: 20 });
const given = { algorithm: 'kmeans', k: 3 };

describe('on iris', () => {
  let analysis: Awaited<ReturnType<typeof analyze>>;
  let page: string;
  beforeAll(async () => {
    analysis = await analyze(iris, { algorithm: 'hierarchical', k: 3, truth: 'Species' });
    page = await renderReport(analysis, iris);
  });

  it('lists every figure as plain JSON', () => {
    const figures = analysisFigures(analysis, iris, { theme: 'dark', width: 400 });
    expect(namesOf(figures).join(' ')).toBe(
      'map profile parallel-coordinates pairs dendrogram stability silhouette votes elbow gap flow indices contingency',
    );
    expect(JSON.parse(JSON.stringify(figures))).toEqual(figures);
    expect(specOf(figures, 'profile').width).toBe(400);
  });

  it("profiles the clusters in the user's units", () => {
    const cells = specOf(analysisFigures(analysis, iris), 'profile').data.values;
    const lengths = datasets.iris.data.filter((_, row) => analysis.labels[row] === 0).map((row) => row[2]);
    const cell = cells.find(({ tip }) => tip.startsWith(`0 · ${analysis.clusters[0].name}, Petal.Length`));
    expect(cell.value).toBeCloseTo(lengths.reduce((a, b) => a + b) / lengths.length, 12);
  });

  it('opens with the answer, then goes from the clusters to the method', () => {
    expect(page).toContain(`<h1>${describeAnalysis(analysis).headline}</h1>`);
    expect(headingsOf(page)).toEqual([
      'At a glance',
      expect.stringMatching(/^What each \w+ is$/),
      'Agreement with Species',
      'A closer look',
      'How far to trust them',
      expect.stringMatching(/^The evidence for the number of/),
      'How this was made',
    ]);
    for (const { label, name, rule } of analysis.clusters) {
      expect(page).toContain(`<h3>${label} · ${name}</h3>`);
      expect(page).toContain(rule.text.replaceAll('<', '&#60;'));
    }
    expect(page).toContain('analyze(data, { algorithm: &#34;hierarchical&#34;, k: 3,');
    expect(page).toContain(`border-top-color:${clusterColor(2)}`);
  });

  it('holds its figures, and asks for nothing from outside', () => {
    const widths = [...page.matchAll(/class="narrow"><svg [^>]*? width="(\d+)"/g)].map(([, width]) =>
      Number(width),
    );
    expect(widths).toHaveLength(13);
    expect(Math.max(...widths)).toBeLessThanOrEqual(375);
    expect(page).not.toMatch(/SEmax|\s--[a-z]+ /);
    expect(page).not.toMatch(/<script|<link|<img|src=|href=|url\(|@import|NaN|undefined/);
  });

  it("adds a plugin's section before the evidence, with its text as text", async () => {
    const content = async ({ analysis }) => [
      '<i>',
      { table: [{ '<u>': '<s>', Rows: 10 * analysis.rows.used }] },
      { plot: (look) => pcaPlot(data, labels, look) },
    ];
    const sections = [
      defineSection({ id: 'mine', title: 'Mine', content }),
      defineSection({ id: 'none', title: 'None', content: () => [] }),
    ];
    const own = await renderReport(analysis, iris, { sections });
    expect(headingsOf(own).slice(2, 5)).toEqual(['Agreement with Species', 'Mine', 'A closer look']);
    expect(own).not.toMatch(/<[ius]>/);
    expect(own).toMatch(/>1,500<.*<figure id="mine-3"/s);
  });

  it('refuses other data, and unknown options', async () => {
    await expect(renderReport(analysis, datasets.mtcars.table)).rejects.toThrow(InputError);
    await expect(renderReport(Promise.resolve(analysis), iris)).rejects.toThrow(/awaited/);
    await expect(renderReport(analysis, iris, { titel: 'x' })).rejects.toThrow(/no option "titel"/);
  });
});

it("keeps the user's text as text", async () => {
  const mark = '<b id="x">&';
  const table = toTable(
    data.map(([x, y, z], i) => ({
      name: `${mark}${i}`,
      [mark]: x,
      constructor: y,
      z,
      [`${mark}!`]: `${mark}${labels[i]}`,
    })),
  );
  const metric = defineMetric({
    id: 'mine',
    title: `${mark}mine`,
    kind: 'intrinsic',
    range: [0, 99],
    better: 'lower',
    compute: ({ k }) => k,
  });
  const analysis = await analyze(table, { ...given, truth: `${mark}!`, plugins: [metric] });
  const page = await renderReport(analysis, table, { title: mark, command: mark });
  expect(page).not.toContain('<b id');
  expect(page).toContain('<code>&#60;b id=&#34;x&#34;&#62;&#38;</code>');
  expect(page).toContain('&lt;b id="x"&gt;&amp;mine');
});

it('shows other levels and unused columns, but no excluded one', async () => {
  const records = data.map(([x, y, z], row) => ({
    x,
    y,
    z,
    shop: `shop ${labels[row]}`,
    faith: `secret ${labels[row]}`,
  }));
  const analysis = await analyze(records, { ...given, exclude: ['faith'] });
  const levels = [{ k: 2, labels: analysis.labels.map((label) => label % 2), confidence: 'low' }];
  const page = await renderReport({ ...analysis, levels }, records);
  expect(headingsOf(page).slice(2, 4)).toEqual([
    'How they differ in the other columns',
    'If you want fewer or more',
  ]);
  expect(page).toContain('shop 2 <span class="small">(100%)');
  expect(page).not.toContain('secret');
});

it('says what has changed, and keeps the colours of clusters whose numbers have gaps', async () => {
  const records = data.map(([x, y, z]) => ({ x, y, z }));
  const before = await analyze(records, given);
  const later = records.filter((_, row) => before.labels[row] !== 1);
  const analysis = await analyze(later, { ...given, k: 2, previous: toModel(before) });
  const page = await renderReport(analysis, later);
  expect(headingsOf(page)[1]).toBe('What has changed since the previous model');
  for (const { spec } of analysisFigures(analysis, later, { names: ['map', 'stability', 'silhouette'] })) {
    expect(JSON.stringify(spec)).toContain(`"range":["${clusterColor(0)}","${clusterColor(2)}"]`);
  }
});

it('marks the division of one cloud as such', async () => {
  const random = createRandom(4);
  const cloud = Array.from({ length: 200 }, () => [random.normal(), random.normal()]);
  const page = await renderReport(await analyze(cloud), cloud);
  expect(page).toContain('<h1>No clusters');
  expect(headingsOf(page)[0]).toBe('If you need segments anyway');
  expect(page).toContain('not natural groups');
});

it.each(['euclidean', 'gower'])(
  'keeps rows and labels together around missing cells, under %s',
  async (distance) => {
    const table = toTable(data.map(([x, y], i) => ({ x: i % 7 === 0 ? null : x, y })));
    const analysis = await analyze(table, { algorithm: 'kmedoids', k: 3, distance });
    const points = specOf(analysisFigures(analysis, table), 'map').layer[0].data.values;
    expect(points.map(({ y, group }) => [y, group])).toEqual(
      data.flatMap(([, y], i) => (i % 7 === 0 ? [] : [[y, analysis.labels[i]]])),
    );
  },
);

it('reports on a dissimilarity, with a map but no figure of columns', async () => {
  const distances = precomputed(pairwiseDistances(data));
  const analysis = await analyze(distances, { algorithm: 'kmedoids', k: 3 });
  expect(
    namesOf(analysisFigures(analysis, distances).filter(({ section }) => section === 'clusters')),
  ).toContain('map');
  expect(namesOf(analysisFigures(analysis, distances))).not.toContain('profile');
  expect(await renderReport(analysis, distances)).toContain('<figure id="silhouette"');
});

it.each([
  ['two rows', [[1], [2]], {}],
  ['equal rows', Array.from({ length: 20 }, () => [1, 1]), {}],
  ['one cluster', data, { k: 1 }],
])('reports on %s', async (_, rows, options) => {
  expect(await renderReport(await analyze(rows, options), rows)).not.toMatch(/NaN|undefined/);
});

describe('analysisFigures with names and k', () => {
  let analysis: Awaited<ReturnType<typeof analyze>>;
  beforeAll(async () => {
    analysis = await analyze(iris, { algorithm: 'kmeans', k: 2 });
  });

  it('draws only the figures that are named', () => {
    expect(namesOf(analysisFigures(analysis, iris, { names: ['gap', 'map'] }))).toEqual(['map', 'gap']);
  });

  it("draws the sweep's partition at another k", () => {
    const { description } = specOf(analysisFigures(analysis, iris, { k: 4 }), 'map');
    expect(description).toContain('Cluster 3');
    expect(description).not.toContain('Cluster 4');
  });

  it('refuses a k that was not swept', () => {
    expect(() => analysisFigures(analysis, iris, { k: 40 })).toThrow(/k is 40.*Choose one of 2, 3/);
  });
});

it('keeps the report on 150 topics under 3 MB', async () => {
  const random = createRandom(1);
  const word = () => String.fromCharCode(...Array.from({ length: 8 }, () => 97 + random.integer(26)));
  const topics = Array.from({ length: 150 }, () => Array.from({ length: 16 }, word));
  const texts = Array.from({ length: 3000 }, (_, row) =>
    Array.from(random.sample(16, 12), (at) => topics[row % 150][at]).join(' '),
  );
  const analysis = await analyze(texts, { k: 150 });
  const page = await renderReport(analysis, texts);
  expect(analysis.clusters.filter(({ name }) => page.includes(name))).toHaveLength(150);
  expect(Buffer.byteLength(page)).toBeLessThan(3e6);
});
