import { readFileSync } from 'node:fs';
import {
  analyze,
  createRandom,
  describeAnalysis,
  NOISE,
  parseModel,
  predictClusters,
  predictDetails,
  renameClusters,
  toJson,
  toModel,
} from 'clusterlens';
import { describe, expect, it } from 'vitest';

const KINDS = {
  savers: [9000, 2],
  spenders: [300, 40],
  dormant: [300, 2],
  rich: [9000, 40],
  giants: [4e6, 3000],
};

/** Customers of some kinds, in turn. */
function customers(kinds, rows, seed) {
  const random = createRandom(seed);
  return Array.from({ length: rows }, (_, row) => {
    const kind = kinds[row % kinds.length];
    const [balance, visits] = KINDS[kind].map((usual) => usual * Math.exp(random.normal() / 4));
    const plan = kind === 'savers' ? 'gold' : 'basic';
    return { id: row + 1, email: `p${row}@example.org`, balance, visits, plan, secret: `hush${row % 3}` };
  });
}
const options = { exclude: ['secret'], transforms: ['log'], kMax: 6 };
const saved = (analysis) => parseModel(JSON.stringify(toModel(analysis)));
const january = await analyze(customers(['savers', 'spenders', 'dormant'], 900, 1), {
  ...options,
  names: { 0: 'Savers' },
});
const model = saved(january);

describe('an analysis', () => {
  it('names its clusters, and describes them by a column that it did not use', () => {
    const { names, rules, profiles } = describeAnalysis(january);
    expect(names).toEqual(['Savers', expect.stringMatching(/^High visits/), expect.stringMatching(/^Low /)]);
    expect(rules[0]).toMatch(/^balance ≥ [\d,]+ \(true of 100% of the cluster; 100% of such/);
    expect(profiles[0]).toBe('plan is gold (100% against 0% in the rest).');
    expect(january.profiled.map(({ column }) => column)).toEqual(['plan']);
    expect(toJson([january.clusters, model])).not.toMatch(/hush|secret|@|"column":"id"/);
  });

  it('takes new names, which the model keeps', () => {
    const renamed = renameClusters(january, { 2: 'Dormant' });
    const names = renameClusters(saved(renamed), { 1: 'Spenders' }).clusters.map(({ name }) => name);
    expect(names).toEqual(['Savers', 'Spenders', 'Dormant']);
    expect(january.clusters[2].name).not.toBe('Dormant');
    expect(() => renameClusters(model, { 1: 'Savers' })).toThrow(/two clusters/);
  });

  it('says segment throughout where it divides one cloud', async () => {
    const cloud = await analyze(customers(['savers'], 200, 2), { k: 3 });
    expect(Object.values(describeAnalysis(cloud)).join()).not.toMatch(/cluster/i);
  });
});

describe('texts', () => {
  const random = createRandom(3);
  const topics = [
    'refund money order return',
    'password login locked account',
    'parcel late courier delivery',
  ];
  const tickets = Array.from({ length: 150 }, (_, row) => {
    const words = topics[row % 3].split(' ');
    const some = Array.from(random.sample(4, 3), (at) => words[at]).join(' ');
    const contact = row % 2 ? 'ann.lee@example.org' : '+44 20 7946 0958';
    const vector = Array.from({ length: 20 }, (_, j) => +(j === row % 3) + random.normal() / 20);
    return { body: `my ${some} since day ${row}, reach me on ${contact}`, vector };
  });

  it.each([
    ['alone', tickets.map(({ body }) => ({ body }))],
    ['beside an embedding', tickets],
  ])('give keywords %s, but no contact, and no text to the model', async (_, records) => {
    const analysis = await analyze(records, { k: 3 });
    for (const { label, keywords, texts, rule, markers } of analysis.clusters) {
      expect(keywords.slice(0, 4).sort()).toEqual(topics[label].split(' ').sort());
      expect([texts[0], rule, markers]).toEqual([expect.stringMatching(/reach me on …$/), null, []]);
    }
    expect(toJson(analysis)).not.toMatch(/ann\.lee|example\.org|[" ]7946/);
    expect(toJson(toModel(analysis))).not.toMatch(/reach me/);
  });

  it('give none if their column is excluded', async () => {
    const { clusters } = await analyze(tickets, { k: 3, exclude: ['body'] });
    expect(toJson(clusters)).not.toMatch(/refund/i);
  });
});

describe('previous', async () => {
  const rows = customers(['giants', 'dormant', 'savers'], 600, 2);
  const february = await analyze(rows, { ...options, previous: model, truth: 'plan' });

  it('keeps the numbers and names of what persists, in every part of the result', () => {
    expect([...february.labels.slice(0, 3)]).toEqual([3, 2, 0]);
    expect(february.clusters.map(({ label, name }) => [label, name])).toEqual([
      [0, 'Savers'],
      [2, january.clusters[2].name],
      [3, expect.stringMatching(/^High/)],
    ]);
    expect(february.levels.find(({ k }) => k === 3).labels).toEqual(february.labels);
    expect(february.agreement.table.columnNames.toSorted()).toEqual([0, 2, 3]);
    expect(february.stability.meanJaccard).toEqual(february.clusters.map(({ stability }) => stability));
    expect(predictClusters(saved(february), rows)).toEqual(february.labels);
  });

  it('says what is new, what has gone and what drifted', () => {
    const { clusters, gone, moves, drift } = february.change;
    expect(clusters.map(({ status }) => status)).toEqual(['kept', 'kept', 'new']);
    expect(gone).toEqual([{ label: 1, into: [] }]);
    expect(moves[0]).toEqual({ from: NOISE, to: 3, rows: 200 });
    expect(drift.map(({ column }) => column).sort()).toEqual(['balance', 'visits']);
    expect(describeAnalysis(february).changes.join(' ')).toMatch(/New: 3 \(High.*Gone: 1 \(High visits/);
  });

  it('does not hand a lapsed number to another cluster', async () => {
    const march = await analyze(customers(['dormant', 'savers'], 200, 3), {
      ...options,
      previous: saved(february),
    });
    const april = await analyze(customers(['spenders', 'savers', 'dormant'], 300, 4), {
      ...options,
      previous: saved(march),
    });
    expect([...april.labels.slice(0, 3)]).toEqual([4, 0, 2]);
  });

  it('keeps the label 0 where no clusters are left', async () => {
    const { k, labels, change } = await analyze(customers(['dormant'], 200, 5), {
      ...options,
      previous: model,
    });
    expect([k, labels[0], change.clusters[0].from]).toEqual([1, 0, [2]]);
  });

  it('is refused if the rows lack its columns', async () => {
    await expect(analyze([{ x: 1 }, { x: 2 }], { previous: model })).rejects.toThrow(/previous.*"balance"/);
  });
});

describe('predictDetails', () => {
  const fresh = customers(['savers', 'spenders', 'dormant'], 6000, 6);

  it('flags about 1% of ordinary rows', () => {
    const { labels, unusual } = predictDetails(model, fresh);
    expect(labels).toEqual(predictClusters(model, fresh));
    expect(unusual.filter(Boolean).length / 6000).toBeGreaterThan(0.002);
    expect(unusual.filter(Boolean).length / 6000).toBeLessThan(0.022);
  });

  it('is sure at the heart of a cluster, unsure between two, and flags what is like none', () => {
    const { strengths, unusual } = predictDetails(model, [
      { balance: 9000, visits: 2 },
      { balance: 1650, visits: 2 },
      { balance: 9000, visits: 40 },
      { balance: null, visits: null },
    ]);
    expect(strengths[0]).toBeGreaterThan(0.8);
    expect(strengths[1]).toBeLessThan(0.35);
    expect([strengths[3], ...unusual]).toEqual([0, false, true, true, false]);
  });

  it('is sure of a cluster whose rows are nearly all the same', async () => {
    const rows = customers(['savers', 'spenders'], 300, 8).map((row, at) =>
      at % 3 ? row : { ...row, balance: 0, visits: 0 },
    );
    const fitted = saved(await analyze(rows, { columns: ['balance', 'visits'], algorithm: 'kmeans', k: 3 }));
    const { strengths, unusual } = predictDetails(fitted, [rows[0]]);
    expect([strengths[0], unusual[0]]).toEqual([expect.closeTo(1, 1), false]);
  });

  it.each([{}, { transforms: ['rank'] }, { distance: 'gower' }, { algorithm: 'hdbscan' }])(
    'flags a wild cell that %j might hide, even if the analysed rows had one',
    async (own) => {
      const rows = customers(['savers', 'spenders'], 200, 7);
      if (Object.keys(own).length === 0) rows[5].balance = -1e9;
      const fitted = saved(await analyze(rows, { exclude: ['secret'], ...own }));
      const ordinary = { balance: 300, visits: 40, plan: 'basic' };
      const { unusual, strengths } = predictDetails(fitted, [{ ...ordinary, balance: -1e9 }, ordinary]);
      expect([...unusual, strengths[0]]).toEqual([true, false, 0]);
    },
  );

  it.each(['kmeans', 'gaussianMixture', 'nearest', 'hdbscan', 'gower'])(
    'does what it can with %s of version 1',
    (name) => {
      const old = parseModel(readFileSync(new URL(`files/model-1-${name}.json`, import.meta.url), 'utf8'));
      const rows = [11, -1e9].map((y) => ({ kind: 'a', x: 0.2, y }));
      const { strengths, unusual } = predictDetails(old, rows);
      expect(unusual).toEqual([false, true]);
      expect(strengths[0] > 0.5 || Number.isNaN(strengths[0])).toBe(true);
      expect(Number.isNaN(strengths[0])).toBe(name === 'hdbscan');
    },
  );

  it.each([
    ({ clusters }) => clusters,
    ({ baseline }) => baseline.reach.anchors,
    ({ baseline }) => baseline.reach.limits,
    ({ baseline }) => baseline.columns[0].fences,
  ])('refuses a model without the last of %s', (listOf) => {
    const damaged = structuredClone(model);
    listOf(damaged).pop();
    expect(() => predictDetails(damaged, fresh)).toThrow(/is damaged/);
  });
});
