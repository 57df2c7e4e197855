import { readTable } from 'clusterlens';
import { expect, it } from 'vitest';
import { rowFinder } from '../src/workers/rows';

async function finderOf(text: string, options = {}) {
  const table = await readTable({ text }, options);
  const labels = new Int32Array(table.rows);
  const { find, cellsOf } = await rowFinder(table, {
    labels,
    clusters: [],
    silhouettes: new Float64Array(labels),
  });
  return (query = {}) => cellsOf(find(query)).rows.map(({ cells }) => cells.slice(2, -1));
}

it('lists numbers as the file writes them, and sorts them by value', async () => {
  const list = await finderOf('id;month;price;size\n007;01;$1,200;1.50\n010;12;$80;NA\n');
  expect(list({ sort: { column: 4, isDescending: false } })).toEqual([
    ['010', '12', '$80', ''],
    ['007', '01', '$1,200', '1.50'],
  ]);
});

it('keeps the spelling beside a list of numbers, and in a transposed table', async () => {
  const vector = `"[${Array(16).fill(0.5)}]"`;
  expect((await finderOf(`v,id\n${vector},007\n${vector},010\n`))().map((row) => row.at(-1))).toEqual([
    '007',
    '010',
  ]);
  expect((await finderOf('gene,007,010\na,1,2\nb,3,4\n', { transpose: true, header: true }))()[0]).toEqual([
    '007',
    '1',
    '3',
  ]);
});

it('finds a code by its spelling, a number by its value, and a whole cell first', async () => {
  const list = await finderOf('name,id,age\nShop 77,100,30\nShop 12,200,7\nShop 7,007,50\n');
  const names = (search) => list({ search }).map(([name]) => name);
  expect(names('007')).toEqual(['Shop 7']);
  expect(names('7')).toEqual(['Shop 12', 'Shop 7', 'Shop 77']);
  expect(names('shop 7')).toEqual(['Shop 7', 'Shop 77', 'Shop 12']);
});
