import { createRandom, toSparse } from '@clusterlens/core';
import { explainClusters } from '@clusterlens/explain';
import { describe, expect, it } from 'vitest';

const median = (values) => {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
};

const meets = (row, { conditions }) =>
  conditions.every(({ column, operator, value, values }) =>
    values
      ? values.includes(row[column]) === (operator === 'in')
      : row[column] < value === (operator === '<'),
  );

function customers(rows, seed = 1) {
  const random = createRandom(seed);
  const labels = Array.from({ length: rows }, (_, row) => row % 3);
  const records = labels.map((label, row) => ({
    customer_id: 1000 + row,
    CASH_ADVANCE: label === 0 ? 3000 * Math.exp(random.normal() / 4) : 0,
    purchases: Math.round([200, 2000, 500][label] * Math.exp(random.normal() / 4)),
    noise: random.normal(),
    channel: random.next() < (label === 1 ? 0.9 : 0.1) ? 2 : 1,
    island: ['north', 'south'][random.integer(2)],
    manager: `boss${row % 4}@example.org`,
    illness: label === 0 ? 'gout' : 'none known',
  }));
  return { records, labels };
}
const columns = ['CASH_ADVANCE', 'purchases', 'noise'];

describe('markers', () => {
  it.each([1, 2, 3])('have the medians and the rank-biserial correlation of all pairs (seed %i)', (seed) => {
    const { records, labels } = customers(100, seed);
    records[seed].purchases = null;
    for (const { label, markers } of explainClusters(records, labels, { columns }).clusters) {
      expect(markers.length).toBeGreaterThan(1);
      for (const marker of markers) {
        const cells = (isOwn) =>
          records.flatMap((row, at) => ((labels[at] === label) === isOwn ? (row[marker.column] ?? []) : []));
        const signs = cells(true).flatMap((own) => cells(false).map((other) => Math.sign(own - other)));
        expect(marker.effect).toBeCloseTo(signs.reduce((a, b) => a + b) / signs.length, 10);
        expect(marker).toMatchObject({ median: median(cells(true)), otherMedian: median(cells(false)) });
      }
    }
  });

  it('count a weight as that many copies', () => {
    const { records, labels } = customers(60);
    const weights = labels.map((_, row) => row % 4);
    const copied = (values) => values.flatMap((value, row) => Array(weights[row]).fill(value));
    const [weighted, plain] = [
      explainClusters(records, labels, { columns, weights }),
      explainClusters(copied(records), copied(labels), { columns }),
    ].map(({ clusters }) => clusters[1].markers[0]);
    expect(weighted).toEqual({ ...plain, effect: expect.closeTo(plain.effect, 10) });
  });

  it('find a small cluster in large data, and the one gene of each among many', () => {
    const random = createRandom(4);
    const labels = Array.from({ length: 30_000 }, (_, row) => (row < 12 ? 2 : row % 2));
    const genes = [0, 1, 2, 3].map((j) => ({
      name: `ENSG0000014151${j}`,
      kind: 'number' as const,
      values: Float64Array.from(labels, (label) => random.normal() + (label === j ? 12 : 0)),
    }));
    const { name, markers, rule } = explainClusters({ rows: labels.length, columns: genes }, labels)
      .clusters[2];
    expect(name).toMatch(/^High ENSG00000141512/);
    expect(markers[0].column).toBe('ENSG00000141512');
    expect(rule).toMatchObject({ precision: 1, recall: 1, testRows: 4 });
  });
});

describe('rules', () => {
  it('do on new rows as they say', () => {
    const [fitted, fresh] = [customers(3000), customers(3000, 2)];
    for (const { label, rule } of explainClusters(fitted.records, fitted.labels, { columns }).clusters) {
      const met = fresh.labels.filter((_, row) => meets(fresh.records[row], rule));
      const hits = met.filter((other) => other === label).length;
      expect(Math.min(rule.precision, rule.recall)).toBeGreaterThan(0.95);
      expect(rule.precision).toBeCloseTo(hits / met.length, 1);
      expect(rule.recall).toBeCloseTo(hits / 1000, 1);
    }
  });

  it('recover a box of three conditions, in round numbers', () => {
    const random = createRandom(5);
    const records = Array.from({ length: 3000 }, () => ({
      age: 18 + random.integer(60),
      balance: 5000 * random.next(),
      colour: ['red', 'green', 'blue', 'grey', 'pink'][random.integer(5)],
    }));
    const labels = records.map(
      ({ age, balance, colour }) => +(age < 50 && balance >= 1500 && /re/.test(colour)),
    );
    const { text } = explainClusters(records, labels).clusters[1].rule;
    expect(text.split(' and ').sort()).toEqual([
      'age < 50',
      'balance ≥ 1,500',
      'colour is neither blue nor pink',
    ]);
  });

  it('claim nothing for labels drawn at random, however many columns there are to choose from', () => {
    const random = createRandom(6);
    const rows = Array.from({ length: 300 }, () => Array.from({ length: 300 }, () => random.normal()));
    const { clusters } = explainClusters(
      rows,
      rows.map(() => random.integer(6)),
    );
    expect(
      Math.max(...clusters.map(({ rule }) => (rule?.precision ?? 0) * (rule?.recall ?? 0))),
    ).toBeLessThan(0.2);
  });

  it.each([1e-9, 1e9])('are the same in a unit of %d', (unit) => {
    const rows = [1, 2, 3, 4, 5, 6, 31, 32, 33, 34, 35, 36].map((value) => [value * unit]);
    const labels = rows.map((_, row) => +(row > 5));
    expect(explainClusters(rows, labels).clusters[1].rule.conditions[0].value / unit).toBeCloseTo(20, 9);
  });
});

describe('names', () => {
  const { records, labels } = customers(300);

  it('say in plain words what sets each apart', () => {
    expect(explainClusters(records, labels, { columns }).clusters.map(({ name }) => name)).toEqual([
      expect.stringMatching(/^(High cash advance, low purchases|Low purchases, high cash advance)$/),
      'High purchases, no cash advance',
      'Medium purchases, no cash advance',
    ]);
  });

  it('are unique, also for clusters that are alike', () => {
    const halves = labels.map((label, row) => 2 * label + (row % 2));
    const { clusters } = explainClusters(records, halves, {
      columns,
      names: { 5: 'High purchases, no cash advance' },
    });
    expect(new Set(clusters.map(({ name }) => name)).size).toBe(6);
    expect(clusters[5].name).toBe('High purchases, no cash advance');
  });

  it.each([
    [{ 7: 'Savers' }, /no cluster 7/],
    [['Savers', 'Savers'], /two clusters/],
    [[' '], /Pass some text/],
  ])('refuse %j', (names, message) => {
    expect(() => explainClusters(records, labels, { names })).toThrow(message);
  });

  it('fall back on the label, for any kind of label and with noise', () => {
    const { clusters } = explainClusters([[1], [1], [1], [1]], ['b', 'a', -1, -2], { noun: 'Segment' });
    expect(clusters.map(({ name, rule }) => [name, rule])).toEqual([
      ['Segment b', null],
      ['Segment a', null],
    ]);
  });
});

describe('the profile', () => {
  const { records, labels } = customers(600);
  const explanation = explainClusters(records, labels, { columns, exclude: ['illness'] });

  it('has the unused columns, with codes as categories', () => {
    expect(explanation.profiled).toEqual([
      { column: 'channel', strength: expect.closeTo(0.78, 1) },
      { column: 'island', strength: expect.closeTo(0.02, 1) },
    ]);
    const share = records.filter(({ channel }, row) => channel === 2 && labels[row] === 1).length / 200;
    expect(explanation.clusters[1].profile[0]).toMatchObject({ kind: 'category', value: '2', share });
  });

  it('has no identifier, address or excluded column', () => {
    expect(JSON.stringify(explanation)).not.toMatch(/customer_id|example|illness|gout/);
  });
});

describe('keywords', () => {
  function vectorize(texts) {
    const words = texts.map((text) => text.toLowerCase().match(/[\w.]+/g) ?? []);
    const terms = [...new Set<string>(words.flat())];
    return {
      points: toSparse(words.map((own) => terms.map((term) => +own.includes(term)))),
      state: { terms },
    };
  }
  const texts = [
    '"please refund my order"',
    'please refunds for my order, mail jo.smith@example.org',
    'refund or refunds please, jo.smith@example.org or tel.+44 (0)20 7946 0958',
    'please block my stolen card',
    'card stolen on 2024-03-01 please',
    'please, my card was stolen',
  ];
  const { clusters } = explainClusters(
    texts.map((body) => ({ body })),
    [0, 0, 0, 1, 1, 1],
    { text: 'body', vectorize },
  );

  it('are the words that others lack, once each', () => {
    expect(clusters.map(({ keywords }) => keywords)).toEqual([
      ['refund', 'order'],
      ['card', 'stolen'],
    ]);
    expect(clusters[0].name).toBe('Refund, order');
  });

  it('come with texts that have no contacts or quotes, but keep dates', () => {
    expect(clusters[0].texts.toSorted()).toEqual([
      'please refund my order',
      'please refunds for my order, mail …',
      'refund or refunds please, … or tel.…',
    ]);
    expect(clusters[1].texts).toContain(texts[4]);
  });
});

it('brackets the choices of a category in a rule of several conditions', () => {
  const records = Array.from({ length: 400 }, (_, row) => ({ soil: 'abcde'[row % 5], wet: 'ny'[row % 2] }));
  const labels = records.map(({ soil, wet }) => Number(soil < 'c' && wet === 'y'));
  const { text } = explainClusters(records, labels).clusters[1].rule;
  expect(text.split(' and ').sort()).toEqual(['soil is (a or b)', 'wet is y']);
});
