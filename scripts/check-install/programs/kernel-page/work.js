// An app's own worker, with no configuration: a second thread can only be one that helps with the kernels.
import { createRunner, silhouette } from 'clusterlens';

const rows = 8000;
const points = { data: new Float64Array(16 * rows).map((_, at) => Math.sin(at)), rows, columns: 16 };
const labellings = [{ k: 2, labels: new Int32Array(rows).map((_, row) => row % 2) }];

async function report() {
  const runner = createRunner('check', { threads: 2 });
  // The first scores may be done before the helper has loaded.
  for (let tries = 0; tries < 100 && runner.threadsUsed < 2; tries++)
    await runner.score({ points, distance: 'euclidean', labellings, metrics: [silhouette], seed: 1 });
  await fetch('/outcome', { method: 'POST', body: String(runner.threadsUsed) });
}

report();
