import { sumOf } from '@clusterlens/core';
import { readTable, selectFeatures } from '@clusterlens/data';
import { type Group, shape, type Work } from '../race';

const read =
  (name: string): Work =>
  async ({ folder }) => {
    const table = await readTable(`${folder}/${name}`);
    return () => [sumOf(selectFeatures(table).points.data.map(Math.abs))];
  };

const size = shape(1_000_000, 20, 8);

/** Reading a table of numbers with four decimals, which pyarrow writes. */
export const files: Group = {
  name: 'files',
  table: 'main',
  races: [
    {
      title: 'read CSV',
      work: 'csv',
      preparation: 'writeCsv',
      ...size,
      peer: { name: 'pandas', runtime: 'python' },
    },
    {
      title: 'read Parquet',
      work: 'parquet',
      preparation: 'writeParquet',
      ...size,
      peer: { name: 'pyarrow', runtime: 'python' },
    },
  ],
  works: { csv: read('table.csv'), parquet: read('table.parquet') },
};
