import { originalRows, readTable } from '@clusterlens/data';
import { describe, expect, it } from 'vitest';

const lines = (length, write) => Array.from({ length }, (_, i) => `${write(i)}\n`).join('');
const row = (i) => `r${i},${i % 17}.25,${i % 13}.5,${i % 11}`;
const table = (rows) => `name,a,b,c\n${lines(rows, row)}`;

describe.each([
  ['narrower', (i) => `${i},${i}.5,3`],
  ['as wide', (i) => `${i},${i}.5,3,1.5`],
  ['wider', (i) => `${i},${i}.5,3,1.5,1,2,3,4`],
  ['of one column', (i) => `${i}.5`],
  ['with another delimiter', (i) => `gain ${i} ${i}.5 3`],
])('a block of numbers, %s, above a longer table', (_, write) => {
  it.each([
    [30, ''],
    [700, ''],
    [1500, '\n[Data]\n'],
  ])('is a preamble at %i lines', async (length, between) => {
    const read = await readTable({ text: lines(length, write) + between + table(2 * length) });
    expect(read.columns.map(({ name }) => name)).toEqual(['name', 'a', 'b', 'c']);
    expect([...read.columns[3].values]).toEqual(Array.from({ length: 2 * length }, (_, i) => i % 11));
    expect(read.notes.join()).toMatch(/Skipped lines 1 to \d+, .*above the table/);
    let written = 0;
    for await (const batch of originalRows(read)) written += batch.length;
    expect(written).toBe(1 + 2 * length);
  });
});

describe('numbers without a header stay the table', () => {
  const numbers = (length) => lines(length, (i) => `${i % 7}.5,${i % 5}.5,3,1.5`);

  it('above a shorter one, with the flag that reads that', async () => {
    const text = `${numbers(600)}\n${table(5)}`;
    const { rows, notes } = await readTable({ text });
    expect([rows, notes.join()]).toEqual([600, expect.stringContaining('--skip 601')]);
    expect((await readTable({ text }, { skip: 601 })).rows).toBe(5);
  });

  it('around a damaged row', async () => {
    const text = `${numbers(600)}error,error,error,error\n${numbers(900)}`;
    expect((await readTable({ text }, { na: ['error'] })).rows).toBe(1501);
  });
});

it('takes dashes under the header for units', async () => {
  const text = table(20).replace('\n', '\n,-,-,-\n');
  expect((await readTable({ text })).rows).toBe(20);
});
