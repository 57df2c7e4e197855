// The entry of every worker that the page starts. The page itself computes nothing.
import { configureThreads, datasets, readTable, sheetNames } from 'clusterlens';
import { expose } from 'comlink';
import { agreementOf, runAnalysis } from './analyses';
import { catalogueOf, datasetFiles } from './catalogue';
import { checkUserPlugins } from './conformance';
import { csvOf, labelledCsvOf, reportOf } from './downloads';
import { openViewer } from './viewer';

configureThreads({
  createWorker: () => new Worker(new URL('./pool.ts', import.meta.url), { type: 'module' }),
});

const api = {
  agreementOf,
  catalogueOf,
  checkUserPlugins,
  csvOf,
  datasetFiles,
  labelledCsvOf,
  openViewer,
  readDataset: (id: string) => datasets[id as keyof typeof datasets].table,
  readTable,
  reportOf,
  runAnalysis,
  sheetNames,
};

/** What a worker can be asked. */
export type Api = typeof api;

expose(api);
