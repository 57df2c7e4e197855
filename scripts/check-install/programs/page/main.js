import { configureThreads } from 'clusterlens';
import { mainJob } from '../main-job.js';

configureThreads({
  createWorker: () => new Worker(new URL('./worker.js', import.meta.url), { type: 'module' }),
});

const outcome = await mainJob(await (await fetch('table.parquet')).blob()).catch(
  (error) => `${error}\n${error.stack}`,
);
await fetch('outcome', { method: 'POST', body: JSON.stringify(outcome) });
