// The figures of docs/queue.md. After `npm run build`, with a server that has no workers: node measure.js URL
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { Redis } from 'ioredis';
import {
  bootstrapStability,
  createRandom,
  createRunner,
  gapStatistic,
  kmeans,
} from '../../clusterlens/dist/index.js';
import { createQueueExecutor } from '../dist/index.js';

const [url] = process.argv.slice(2);
const executor = await createQueueExecutor({ url });
const redis = new Redis(url);
const random = createRandom(1);
const cloud = (rows, columns) => ({
  data: new Float64Array(rows * columns).map(() => random.normal()),
  rows,
  columns,
});

async function startWorker() {
  const cli = fileURLToPath(new URL('../../clusterlens/dist/cli.js', import.meta.url));
  const worker = spawn(process.execPath, [cli, 'worker', '--queue', url, '--threads', '1']);
  process.on('exit', () => worker.kill());
  await once(worker.stderr, 'data');
}

/** Milliseconds so far: on the clock, and of this process's and the server's processor time. */
async function spent() {
  const { user, system } = process.cpuUsage();
  const [, inKernel, inServer] = /used_cpu_sys:([\d.]+)\s+used_cpu_user:([\d.]+)/.exec(
    await redis.info('cpu'),
  );
  return [performance.now(), (user + system) / 1000, 1000 * (Number(inKernel) + Number(inServer))];
}

async function report(name, tasks, work) {
  const before = await spent();
  await work(tasks);
  const [clock, caller, server] = (await spent()).map((time, at) => ((time - before[at]) / tasks).toFixed(2));
  console.log(
    `${name}: ${clock} ms per task, with ${caller} ms in the caller and ${server} ms in the server`,
  );
}

const job = { algorithm: kmeans, points: cloud(4, 1), ks: [1], seed: 1 };
const trivial = (tasks) => createRunner('measure', { executor }).fitEach(tasks, () => job, Object);
const [small, tall] = [cloud(5000, 20), cloud(200_000, 20)];
const gap = (tasks, run = { executor }) =>
  gapStatistic(small, { algorithm: kmeans, references: tasks - 1, ...run });
const clustering = Int32Array.from({ length: tall.rows }, (_, row) => row % 2);
const quick = kmeans.with({ nStart: 1, maxIterations: 2 });
const bootstrap = (resamples) =>
  bootstrapStability(tall, { algorithm: quick, clustering, resamples, executor });

await startWorker();
await Promise.all([trivial(300), gap(3)]);
await report('A fit of four rows', 1000, trivial);
await report('Gap, one worker', 50, gap);
await report('Bootstrap, one worker', 20, bootstrap);
await startWorker();
await gap(8);
await report('Gap, two workers', 50, gap);
redis.disconnect();
process.exit();
