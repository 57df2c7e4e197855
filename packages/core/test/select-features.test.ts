import { UNASSIGNED } from '@clusterlens/core';
import { selectFeatures, spreadLabels, toTable } from '@clusterlens/core/tables';
import { describe, expect, it } from 'vitest';

const tableOf = (record, rows = 30) => toTable(Array.from({ length: rows }, (_, i) => record(i)));
const customers = tableOf((i) => ({
  CustomerID: 1000 + 7 * i,
  n: i + 1,
  zip: 90210 + (i % 4),
  branch: `00${1 + (i % 5)}`,
  joined: `2024-01-${i + 1}`,
  created_at: 1.7e9 + 5000 * i,
  comment: `said ${i}`,
  plan: ['basic', 'gold'][i % 2],
  version: 2,
  bonus: i < 5 ? i : null,
  age: 1 + i,
  paid: 100 + i * i,
  kind: i % 3,
}));

describe('columns', () => {
  it('keeps measurements, even sorted whole ones, and says why the rest is set aside', () => {
    const { columns, setAside, truth } = selectFeatures(customers, { truth: 'KIND' });
    expect(columns).toEqual(['age', 'paid']);
    expect(Object.fromEntries(setAside.map(({ name, reason }) => [name, reason]))).toEqual({
      ...{ CustomerID: 'identifier', n: 'identifier', zip: 'identifier', branch: 'identifier' },
      ...{ joined: 'date', created_at: 'date', comment: 'text', plan: 'category' },
      ...{ version: 'constant', bonus: 'empty', kind: 'truth' },
    });
    expect(truth.labels.slice(0, 4)).toEqual([0, 1, 2, 0]);
  });

  const isUsed = (name, value) =>
    selectFeatures(tableOf((i) => ({ a: i / 3, b: i / 7, [name]: value(i) }))).columns.includes(name);

  it.each([
    ['InvoiceNo', (i) => 536365 + (i >> 2)],
    ['Invoice', (i) => (i === 4 ? 'C17' : 536365 + 3 * i)],
    ['CLIENTNUM', (i) => 7e8 + i * i],
    ['StockCode', (i) => 20000 + (i % 7)],
    ['Member', (i) => 5000 + 3 * i],
    ['Mobile', (i) => 2e9 + i * i],
    ['order date', (i) => 45000 + (i % 9)],
    ['cluster', (i) => i % 3],
    ['silhouette', Math.sin],
    ['Subject', (i) => i % 6],
    ['month', (i) => 202301 + (i % 12)],
  ])('sets %s aside', (name, value) => expect(isUsed(name, value)).toBe(false));

  it.each([
    ['has phone', (i) => i % 2],
    ['ID score', (i) => i % 9],
    ['lines of code', (i) => i * i],
    ['lifetime value', (i) => 6e8 + i * i],
    ['Revenue to date', (i) => 40000 + i * i],
    ['sales per day', (i) => 40000 + i * i],
    ['hour', (i) => String(i % 24).padStart(2, '0')],
    ['taste rank', (i) => 1 + ((7 * i) % 30)],
  ])('keeps %s', (name, value) => expect(isUsed(name, value)).toBe(true));

  it('keeps the coordinates of a few typed-in points', () => {
    expect(selectFeatures(tableOf((i) => ({ x: i + 1, y: i % 3 }), 7)).columns).toEqual(['x', 'y']);
  });

  it('adds categories for a mixed distance', () => {
    const { mixed } = selectFeatures(customers, { mixed: true, exclude: ['kind'] });
    expect(mixed.columns.map(({ name }) => name)).toEqual(['plan', 'age', 'paid']);
  });

  it('uses exactly the named columns, in any letter case', () => {
    expect(selectFeatures(customers, { columns: ['PAID', 'n'] }).columns).toEqual(['paid', 'n']);
    expect(() => selectFeatures(customers, { columns: ['payd'] })).toThrow(/Did you mean "paid"/);
    expect(() => selectFeatures(customers, { columns: ['plan'] })).toThrow(/record 1, column "plan".*gower/);
  });

  it('uses an embedding without the fields beside it', () => {
    const table = tableOf((i) => ({
      year: 1990 + (i % 7),
      vector: Array.from({ length: 16 }, (_, j) => Math.sin(i + j)),
    }));
    expect(selectFeatures(table).points.columns).toBe(16);
    expect(selectFeatures(table, { columns: ['vector', 'year'] }).points.columns).toBe(17);
  });

  it('sets aside lists of tokens that differ in length', () => {
    const table = tableOf((i) => ({
      x: i / 3,
      tokens: Array.from({ length: 20 + (i % 3) }, (_, j) => i * j),
    }));
    expect(selectFeatures(table).columns).toEqual(['x']);
  });

  it('lets a stray word pass only in a column that is not used', () => {
    const table = tableOf((i) => ({ x: i === 4 ? 'oops' : i / 2, y: i / 3 }));
    expect(() => selectFeatures(table)).toThrow(/record 5, column "x": "oops"/);
    expect(selectFeatures(table, { exclude: ['x'] }).columns).toEqual(['y']);
  });
});

describe('missing cells', () => {
  const table = toTable([
    ['x', 'y'],
    [1, 10],
    [null, 20],
    [4, 30],
    [9, 50],
  ]);

  it('leave their row out, but in its place', () => {
    const features = selectFeatures(table);
    expect([...features.points.data]).toEqual([1, 10, 4, 30, 9, 50]);
    expect([...spreadLabels([0, -1, 1], features)]).toEqual([0, UNASSIGNED, -1, 1]);
  });

  it('can take the median', () => {
    const { points, imputed, fill } = selectFeatures(table, { missing: 'impute' });
    expect([points.data[2], imputed, fill]).toEqual([4, 1, [4, 25]]);
  });

  it('can be refused by place', () => {
    expect(() => selectFeatures(table, { missing: 'error' })).toThrow(/record 3, column "x" is missing/);
  });
});

it('leaves out a last row that adds up the others', () => {
  const { kept, notes } = selectFeatures(
    toTable([
      [1, 2.5],
      [4, 1],
      [2, 2],
      [7, 3],
      [3, 1],
      [17, 9.5],
    ]),
  );
  expect([kept.length, notes]).toEqual([5, [expect.stringMatching(/record 6.*sum/)]]);
});

describe('rows that mention a total', () => {
  const keptOf = (...rows) => [...selectFeatures(toTable([['name', 'sales', 'staff', 'age'], ...rows])).kept];
  const north = [
    ['a', 3, 2, 20],
    ['b', 4, 1, 41],
  ];
  const south = [
    ['c', 6, 1, 30],
    ['d', 7, 5, 30],
    ['e', 5, 2, 40],
  ];

  it('are left out if they add up, below their rows or above them', () => {
    expect(keptOf(...north, ['North Total', 7, 3, 30.5], ...south, ['South Total', 18, 8, 33.33])).toEqual([
      0, 1, 3, 4, 5,
    ]);
    expect(keptOf(['Total', 25, 11, 161], ...north, ...south)).toEqual([1, 2, 3, 4, 5]);
  });

  it('are kept if they do not', () => {
    expect(keptOf(...north, ['Total Recall', 7, 4, 35], ...south)).toHaveLength(6);
  });
});
