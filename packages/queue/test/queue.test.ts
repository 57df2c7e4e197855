import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inspect } from 'node:util';
import * as lens from 'clusterlens';
import { describe, it, vi } from 'vitest';
import { createQueueExecutor } from '../src';
import { signIn } from '../src/roster';
import { QUEUE_NAME } from '../src/server';
import { dawdles, firstColumn, refuses } from './plugins.js';
import { CLI, createRig, pathOf, serverProgram } from './rig';

const { bootstrapStability, chooseK, createRunner, ExecutorError, InputError, kmeans, kmedoids } = lens;
const WITH_PLUGINS = ['--plugin', pathOf('plugins.js')];

function cloud(rows, columns) {
  const random = lens.createRandom(1);
  const data = new Float64Array(rows * columns).map(
    (_, at) => random.normal() + 4 * (Math.floor(at / columns) % 3),
  );
  return { data, rows, columns };
}

/** JSON keeps every bit of a finite double. */
const bitsOf = (result) =>
  JSON.stringify(result, (name, value) => (name === 'threadsUsed' ? undefined : value));

async function fitsOf(algorithm, count, options) {
  const fits = [];
  const job = { algorithm, points: cloud(2000, 1), ks: [2], seed: 1 };
  await createRunner('test', options).fitEach(
    count,
    () => job,
    (outcome) => fits.push(outcome.fits[0]),
  );
  return fits;
}

it.for([
  'localhost:6379',
  'http://:sesame@127.0.0.1',
  'redis://:ses#ame@127.0.0.1',
  'redis://127.0.0.1?password=sesame',
  7,
])('refuses the URL %s without quoting it', async (url, { expect }) => {
  const error = await createQueueExecutor({ url }).catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).not.toMatch(/ses|ame\b/);
});

it('refuses an executor that was not awaited', async ({ expect }) => {
  await expect(fitsOf(kmeans, 1, { executor: Promise.resolve() })).rejects.toThrow(/executor must be/);
});

if (!serverProgram)
  console.warn('Skipped the tests of the queue: neither redis-server nor valkey-server is installed.');

// Side by side, as most of them wait for a timeout.
vi.setConfig({ maxConcurrency: 10 });

describe.skipIf(!serverProgram).concurrent('on a real server,', () => {
  it("a dead caller's data goes, and its task stops", async (context) => {
    const { url, node, startWorker, stores } = await createRig(context);
    const worker = await startWorker(...WITH_PLUGINS);
    const caller = node(pathOf('caller.js'), url);
    await worker.says('dawdling');
    await caller.kill();
    context.expect(await stores()).toHaveLength(1);
    await context.expect.poll(stores, { timeout: 15_000, interval: 250 }).toEqual([]);
    context
      .expect(await fitsOf(dawdles, 1, { executor: await createQueueExecutor({ url }) }))
      .toHaveLength(1);
  });

  it('every call that repeats fits gives the bits that it gives here', async (context) => {
    const { url, redis, startWorker, stores } = await createRig(context);
    await startWorker(...WITH_PLUGINS);
    const executor = await createQueueExecutor({ url });
    const [data, small] = [cloud(600, 3), cloud(24, 12)];
    const weights = Array.from({ length: data.rows }, (_, row) => 1 + (row % 3) / 2);
    const study = { algorithm: kmeans, k: 3, resamples: 3 };
    const metrics = [lens.silhouette, lens.predictionStrength.with({ splits: 2 })];
    const calls = [
      (run) => lens.gapStatistic(data, { algorithm: kmeans, kMax: 3, references: 3, ...run }),
      ...['bootstrap', 'subsample', 'jitter', 'noise'].map(
        (scheme) => (run) => bootstrapStability(data, { ...study, scheme, weights, ...run }),
      ),
      (run) => lens.consensusClustering(small, { ...study, ...run }),
      (run) => chooseK(data, { algorithm: kmeans, kMax: 3, metrics, ...run }),
      (run) =>
        chooseK(small, { algorithm: kmedoids.with({ distance: firstColumn }), kMax: 3, metrics, ...run }),
      (run) => lens.compareAlgorithms(small, { algorithms: [kmeans, lens.hdbscan], k: 3, ...run }),
      (run) => lens.branchSupport(small, { resamples: 10, ...run }),
      (run) => lens.analyze(small, run),
    ];
    const tasksSoFar = async () => Number(await redis.get(`clusterlens:${QUEUE_NAME}:id`));
    for (const call of calls) {
      const before = await tasksSoFar();
      context.expect(bitsOf(await call({ executor }))).toBe(bitsOf(await call({ threads: 1 })));
      context.expect(await tasksSoFar()).toBeGreaterThan(before);
      context.expect(await stores()).toEqual([]);
    }
  });

  it('data larger than a value is sent once and cached, for as many tasks at once as there are workers', async (context) => {
    const { url, redis, startWorker } = await createRig(context);
    await Promise.all([startWorker(), startWorker()]);
    const executor = await createQueueExecutor({ url });
    const data = cloud(4096, 64);
    const received = async () => Number(/total_net_input_bytes:(\d+)/.exec(await redis.info('stats'))[1]);
    const fractions = [];
    const onProgress = ({ fraction }) => fractions.push(fraction);
    const options = {
      algorithm: kmeans.with({ nStart: 1 }),
      k: 3,
      clustering: Array.from({ length: data.rows }, (_, row) => row % 3),
      resamples: 12,
      threads: 1,
      executor,
      onProgress,
    };
    context.expect((await bootstrapStability(data, options)).threadsUsed).toBe(2);
    context.expect((await received()) / data.data.byteLength).toSatisfy((times) => times > 1 && times < 1.5);
    const once = await received();
    await bootstrapStability(data, { ...options, seed: 2, onProgress: undefined });
    context.expect((await received()) - once).toBeLessThan(data.data.byteLength / 4);
    context.expect(fractions.at(-1)).toBe(1);
    context.expect(new Set(fractions).size).toBeGreaterThan(12);
  });

  it('errors, aborts and plugins that the worker was not given end the call, and not the worker', async (context) => {
    const { expect } = context;
    const { url, startWorker, stores } = await createRig(context);
    const worker = await startWorker(...WITH_PLUGINS);
    const executor = await createQueueExecutor({ url });
    await expect(fitsOf(refuses, 3, { executor })).rejects.toThrow(new InputError('refuses: no'));

    const module = new URL('../../clusterlens/test/threads/plugins.js', import.meta.url);
    const { behaves } = await import(module.href);
    await expect(fitsOf(behaves, 1, { executor })).rejects.toThrow(/has no plugin "behaves"/);
    await expect(lens.analyze(cloud(30, 2), { plugins: [behaves], executor })).rejects.toThrow(ExecutorError);
    const local = Object.assign(behaves.with({}), { module: undefined });
    expect(await fitsOf(local, 1, { executor })).toMatchObject([{ isMainThread: true }]);

    const controller = new AbortController();
    const aborted = fitsOf(dawdles.with({ seconds: 100 }), 5, { executor, signal: controller.signal });
    await worker.says('dawdling');
    controller.abort(new Error('enough'));
    await expect(aborted).rejects.toThrow('enough');
    expect(await stores()).toEqual([]);

    // Longer than a lock lasts.
    expect(await fitsOf(dawdles.with({ seconds: 6 }), 1, { executor })).toHaveLength(1);
    const { code, stdout } = await worker.kill('SIGTERM');
    expect([code, stdout.match(/for 6/g).length]).toEqual([0, 1]);
  });

  it("a killed worker's task is done again", async (context) => {
    const { url, startWorker } = await createRig(context);
    const workers = await Promise.all([startWorker(...WITH_PLUGINS), startWorker(...WITH_PLUGINS)]);
    const fits = fitsOf(dawdles.with({ seconds: 2 }), 1, { executor: await createQueueExecutor({ url }) });
    await (await Promise.any(workers.map(({ says }) => says('dawdling')))).kill();
    context.expect(await fits).toMatchObject([{ k: 2 }]);
  });

  it('a restart of the server is survived, and its end is reported', async (context) => {
    const { url, server, startServer, startWorker } = await createRig(context);
    const worker = await startWorker(...WITH_PLUGINS);
    const executor = await createQueueExecutor({ url });
    const fits = fitsOf(dawdles.with({ seconds: 0.5 }), 2, { executor });
    await worker.says('dawdling');
    await server.kill();
    const restarted = await startServer();
    context.expect(await fits).toHaveLength(2);

    const doomed = fitsOf(dawdles.with({ seconds: 100 }), 1, { executor });
    await worker.says('for 100');
    await restarted.kill();
    await context.expect(doomed).rejects.toThrow(/has stopped answering/);
    const { code, stderr } = await worker.kill('SIGTERM');
    context.expect([code, stderr]).toEqual([0, context.expect.stringMatching(/Lost .*is back.*Lost/s)]);
  });

  it('the caller is told of a wrong password, no worker, another version and no server', async (context) => {
    const { expect } = context;
    const [empty, outdated, gone] = [
      await createRig(context),
      await createRig(context),
      await createRig(context),
    ];
    const failure = (url) =>
      createQueueExecutor({ url })
        .then((executor) => fitsOf(kmeans, 1, { executor }))
        .catch((error) => inspect(error));
    const signing = setInterval(
      () => signIn(outdated.redis, { id: 'old', version: '0.0.0-old', threads: 1 }),
      500,
    );
    await gone.server.kill();
    const told = await Promise.all(
      [empty.url.replace('open', 'shut'), empty.url, outdated.url, gone.url].map(failure),
    );
    clearInterval(signing);
    const causes = [
      /refused the connection/,
      /has no worker/,
      /version 0.0.0-old/,
      /cannot be reached \(ECONNREFUSED/,
    ];
    expect(told).toEqual(causes.map((cause) => expect.stringMatching(cause)));
    expect(told.join()).not.toContain('sesame');
    expect(await empty.stores()).toEqual([]);
  });

  it('the command takes --queue, ends by itself and prints no password', async (context) => {
    const { url, node, startWorker } = await createRig(context);
    const folder = mkdtempSync(join(tmpdir(), 'clusterlens-'));
    context.onTestFinished(() => rmSync(folder, { recursive: true }));
    const worker = await startWorker();
    const report = join(folder, 'report.html');
    const queued = await node(
      CLI,
      '--algorithm',
      'kmeans',
      '--k',
      '3',
      '--json',
      '--report',
      report,
      '--queue',
      url,
    ).ended;
    const mistyped = await node(CLI, `--queu=${url}`).ended;
    context.expect([JSON.parse(queued.stdout).k, mistyped.code]).toEqual([3, 1]);
    const outputs = [queued, mistyped, await worker.kill(), readFileSync(report, 'utf8')];
    context.expect(JSON.stringify(outputs)).not.toContain('sesame');
  });
});
