import { UNASSIGNED } from '@clusterlens/core';
import { selectFeatures, spreadLabels, toTable, transposeTable } from '@clusterlens/core/tables';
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
    ['Matrikelnummer', (i) => 2100006 + 977 * i],
    ['N° client', (i) => 17 + (i % 9) * 3],
    ['código_producto', (i) => 300 + (i % 7)],
    ['Номер заказа', (i) => 300 + (i % 7)],
    ['顧客ID', (i) => 300 + (i % 7)],
    ['学籍番号', (i) => 300 + 7 * i],
    ['Order #', (i) => 300 + (i % 7)],
    ['opiskelija', (i) => (i % 2 ? 2100000 : 2400000) + i],
    ['puhelin', (i) => 4_150_000_000 + 7_654_321 * i],
    ['year', (i) => 2007 + (i % 3)],
    ['Region', (i) => 1 + (i % 3)],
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
    ['numero de hijos', (i) => i % 4],
    ['numero de habitantes', (i) => 1200 + 77 * i],
    ['Einwohnerzahl', (i) => 100_003 + 911 * i * i],
    ['palkka', (i) => 52_000 + 100 * i],
    ['revenue', (i) => 4_150_000_001 + 7_654_321 * i],
    ['year built', (i) => 1950 + (i % 17)],
    ['acid', (i) => i % 9],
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

it("uses a survey's ratings without what it records about the respondents", () => {
  const ratings = (i) => Object.fromEntries([1, 2, 3, 4, 5].map((q) => [`Q${q}`, 1 + ((i * q) % 7)]));
  const table = tableOf((i) => ({ 'Duration (s)': 200 + i * i, age: 20 + (i % 11), ...ratings(i) }));
  expect(selectFeatures(table).columns).toEqual(['Q1', 'Q2', 'Q3', 'Q4', 'Q5']);
});

it('takes numbers that end in an open level, or have an answer in words, as a category', () => {
  const table = tableOf((i) => ({
    x: i / 3,
    doors: ['2', '3', '4', '5more'][i % 4],
    rooms: i % 9 ? `${i % 3}` : 'other',
  }));
  expect(selectFeatures(table, { mixed: true }).columns).toEqual(['x', 'doors', 'rooms']);
  expect(selectFeatures(table, { exclude: ['rooms'] }).columns).toEqual(['x']);
  expect(() => selectFeatures(table)).toThrow(/"other"/);
});

it('leaves out a row of zeros where rows are compared by direction', () => {
  const table = toTable([
    [1, 2.5],
    [null, 1],
    [0, 0],
    [0, 3],
  ]);
  const { kept, notes } = selectFeatures(table, { leaveOut: 'zero' });
  expect([[...kept], notes]).toEqual([[0, 3], [expect.stringMatching(/record 3.*zeros/)]]);
});

describe('row names', () => {
  const withColumn = (cell) => tableOf((i) => ({ who: cell(i), x: i / 3 }));

  it.each([
    (i) => `person${i}@example.org`,
    (i) => (i === 29 ? 'Ann <ann@example.org>' : `Person ${i}`),
    (i) => `+1 (555) 010-${1000 + i}`,
    (i) => `555-${1000 + i}`,
    (i) => `06 12 34 56 ${10 + i}`,
    (i) => `Call me on 0171/23456${10 + i}`,
  ])('are no addresses or phone numbers, unless asked for (%#)', (cell) => {
    expect(selectFeatures(withColumn(cell)).rowNames).toBeUndefined();
    expect(selectFeatures(withColumn(cell), { rowNames: 'WHO' }).rowNames[29]).toBe(cell(29));
  });

  it.each([(i) => `TCGA-01-2345-6${i}`, (i) => `C1000${i}234`, (i) => `Run ${i} of 2024-01-31`])(
    'may be codes (%#)',
    (cell) => {
      expect(selectFeatures(withColumn(cell)).rowNames[0]).toBe(cell(0));
    },
  );

  it('never come from an excluded column', () => {
    const table = withColumn((i) => `Person ${i}`);
    expect(JSON.stringify(selectFeatures(table, { exclude: ['who'] }))).not.toContain('Person');
    expect(() => selectFeatures(table, { exclude: ['who'], rowNames: 'who' })).toThrow(/is excluded/);
  });

  it('leave repeated addresses out of the categories too', () => {
    expect(
      selectFeatures(
        withColumn((i) => `p${i % 3}@example.org`),
        { mixed: true },
      ).columns,
    ).toEqual(['x']);
  });
});

describe('a square table', () => {
  const square = (cell) =>
    toTable(Array.from({ length: 12 }, (_, i) => Array.from({ length: 12 }, (_, j) => cell(i, j))));
  const apart = (i, j) => Math.abs(Math.sqrt(i) - Math.sqrt(j));

  it.each([
    ['squared', (i, j) => apart(i, j) ** 2],
    ['cosine', (i, j) => 1 - Math.cos(i - j) + (i === j ? -1e-16 : 0)],
    ['between equal rows', (i, j) => apart(i >> 2, j >> 2)],
  ])('holds distances if they are %s', (_, cell) =>
    expect(selectFeatures(square(cell)).distances).toHaveLength(66),
  );

  it.each([
    ['measurements', (i, j) => Math.abs(Math.sin(1 + i * 12 + j))],
    ['flows', (i, j) => (i === j ? 0 : Math.abs(Math.sin(1 + i * 12 + j)))],
    ['links', (i, j) => (i !== j && i >> 2 === j >> 2 ? 1 + ((i + j) % 2) : 0)],
    ['similarities', (i, j) => (i === j ? 0 : i >> 2 === j >> 2 ? 0.9 : 0.1)],
    ['correlations', (i, j) => Math.cos(i - j)],
    ['steps', (i, j) => (j < i ? 1 : 0)],
  ])('holds none if they are %s', (_, cell) =>
    expect(selectFeatures(square(cell)).distances).toBeUndefined(),
  );

  it('follows the options', () => {
    expect(selectFeatures(square(apart), { precomputed: false }).columns).toHaveLength(12);
    expect(selectFeatures(square(apart), { exclude: ['column2'] }).kept).not.toContain(1);
    expect(
      selectFeatures(
        square((i, j) => (i - j) ** 8),
        { precomputed: true },
      ).distances[1],
    ).toBe(256);
    expect(() => selectFeatures(square(Math.max), { precomputed: true })).toThrow(/from itself/);
    expect(() => selectFeatures(customers, { precomputed: true })).toThrow(/30 rows and \d+ columns/);
  });

  it('is refused at a distance that differs from the one back', () => {
    const table = square((i, j) => (i === 5 && j === 2 ? 2 : apart(i, j)));
    expect(() => selectFeatures(table)).toThrow(/record 6, column "column3".*--no-precomputed/);
  });
});

it('transposes a table, with its classes and without its descriptions', () => {
  const table = toTable([
    ['gene', 'about', 'a', 'b', 'c'],
    ['TP53', 'a suppressor', 1.5, 2, 3],
    ['MYC', 'a factor', 7, null, 4],
    ['tissue', null, 'skin', 'lung', 'skin'],
  ]);
  const features = selectFeatures(transposeTable(table), { truth: 'tissue' });
  expect(features).toMatchObject({
    columns: ['TP53', 'MYC'],
    rowNames: ['a', 'c'],
    truth: { labels: ['skin', 'skin'] },
  });
  expect([...features.points.data]).toEqual([1.5, 7, 3, 4]);
});
