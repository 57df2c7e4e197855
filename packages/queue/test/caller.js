// Leaves a long fit with the queue, for the test to kill this process meanwhile.
import { createRunner } from '@clusterlens/core-linalg';
import { createQueueExecutor } from '../dist/index.js';
import { dawdles } from './plugins.js';

const executor = await createQueueExecutor({ url: process.argv[2] });
const points = { data: new Float64Array(5000), rows: 5000, columns: 1 };
const job = { algorithm: dawdles.with({ seconds: 100 }), points, ks: [1], seed: 1 };
await createRunner('caller', { executor }).fitEach(1, () => job, console.log);
