import { contingencyTable, denseCounts } from '@clusterlens/core-linalg';
import fc from 'fast-check';
import { expect, it } from 'vitest';

it('counts as a plain loop does, with labels in order of first appearance', () => {
  const rowsUpTo = (max) =>
    fc.array(fc.tuple(fc.integer({ min: -1, max }), fc.integer({ min: -1, max: 20 })), {
      minLength: 300,
      maxLength: 400,
    });
  const property = fc.property(fc.constantFrom(3, 30, 1e6).chain(rowsUpTo), (rows) => {
    const [a, b] = [0, 1].map((side) => rows.map((row) => row[side]));
    const [rowNames, columnNames] = [[...new Set(a)], [...new Set(b)]];
    const counts = rowNames.map(() => columnNames.map(() => 0));
    for (const [x, y] of rows) counts[rowNames.indexOf(x)][columnNames.indexOf(y)]++;
    const table = contingencyTable(a, Int32Array.from(b));
    expect(table).toMatchObject({ rowNames, columnNames, total: rows.length });
    expect(denseCounts(table)).toEqual(counts);
    expect([...table.rowSums]).toEqual(rowNames.map((name) => a.filter((x) => x === name).length));
    expect([...table.columnSums]).toEqual(columnNames.map((name) => b.filter((y) => y === name).length));
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

it.each([
  ['negative', (x) => Int8Array.from(x, (c) => -3 - c)],
  ['far apart', (x) => Int32Array.from(x, (c) => c << 24)],
  ['fractions', (x) => Float32Array.from(x, (c) => c / 64)],
  ['beyond 32 bits', (x) => x.map((c) => c * 2 ** 40)],
  ['text', (x) => x.map(String)],
  ['mixed', (x) => x.map((c) => (c % 2 ? c : `c${c}`))],
])('counts long lists whose labels are %s and keep appearing', (_, spell) => {
  const a = Array.from({ length: 9000 }, (_, i) => (i * i) % (1 + (i >> 7)));
  const b = a.map((_, i) => Math.floor(i / 1000));
  const names = [...new Set(a)];
  const counts = names.map(() => Array(9).fill(0));
  for (const [i, name] of a.entries()) counts[names.indexOf(name)][b[i]]++;
  const table = contingencyTable(spell(a), spell(b));
  expect([table.rowNames, denseCounts(table)]).toEqual([Array.from(spell(names)), counts]);
});

it('keeps 1, "1" and true apart', () => {
  expect(contingencyTable([1, '1', true, '__proto__'], [0, 0, 0, 0]).rowNames).toEqual([
    1,
    '1',
    true,
    '__proto__',
  ]);
});

it('sums weights, and stores no empty cell', () => {
  const table = contingencyTable([0, 0, 1], [0, 0, 1], { weights: [0.5, 2, 0] });
  expect([...table.cells.counts]).toEqual([2.5]);
});

it.each([
  [[[1, -2]], /row 1, column 2 is -2/],
  [[[1], [0.5]], /row 2, column 1 is 0.5/],
  [[[0, 0]], /every count is 0/],
  [[[1, 2], [3]], /row 2 has 1 values/],
])('refuses the counts %j', (counts, message) => {
  expect(() => contingencyTable(counts)).toThrow(message);
});
