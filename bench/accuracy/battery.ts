import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createRandom, readTable, selectFeatures, toRows } from 'clusterlens';
import type { RowsCase } from './case';

/** Every CSV file of a folder. The column `label` is the reference partition. */
export async function* batteryCases(folder: string): AsyncGenerator<RowsCase> {
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.csv'))) {
    const table = await readTable(join(folder, file));
    const columns = table.columns.map(({ name }) => name).filter((name) => name !== 'label');
    const { points, truth } = selectFeatures(table, { columns, truth: 'label' });
    yield {
      name: basename(file, '.csv'),
      data: toRows(points),
      truth: truth?.labels.map(Number) ?? [],
      options: { scale: 'none', kMax: 20 },
    };
  }
}

const KEPT_SHARE = 0.85;
const DRAWS = 4;

/** Random subsets of each file's rows, which show how much of a score was luck. */
export async function* resampledCases(folder: string, seed: number): AsyncGenerator<RowsCase> {
  const random = createRandom(seed);
  for await (const whole of batteryCases(folder)) {
    for (let draw = 0; draw < DRAWS; draw++) {
      const rows = [...random.sample(whole.data.length, Math.round(KEPT_SHARE * whole.data.length))];
      yield {
        ...whole,
        data: rows.map((row) => whole.data[row]),
        truth: rows.map((row) => whole.truth[row]),
      };
    }
  }
}
