import { readTable } from '@clusterlens/data';
import { expect, it } from 'vitest';

const rowsOf = async (lines) => (await readTable(new Blob([['a,b,c,d', ...lines].join('\n')]))).rows;
const full = ['1,2,3,4', '2,3,4,6', '5,1,2,2'];

it('keeps a record with no cell where others lack many, so that later rows keep their places', async () => {
  expect(await rowsOf([...full, ',,,', ...full, '7,,,1', ...full])).toBe(11);
});

it('passes over a row of empty cells in a full table, and at the end of any', async () => {
  expect(await rowsOf([...full, ',,,', ...full])).toBe(6);
  expect(await rowsOf([...full, '7,,,1', ...full, ',,,'])).toBe(7);
});
