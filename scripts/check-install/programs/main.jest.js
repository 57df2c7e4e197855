import { readFile, writeFile } from 'node:fs/promises';
import { mainJob } from './main-job.js';

test('the main job', async () => {
  await writeFile('jest.json', JSON.stringify(await mainJob(await readFile('page/public/table.parquet'))));
}, 120_000);
