import { existsSync } from 'node:fs';
import { cp, mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, inject, it } from 'vitest';
import { createRig } from '../../packages/queue/test/rig';
import { buildPage, openPage } from './browser';
import { MAIN_JOB } from './main-job';
import { npmInstall, npmProject } from './project';
import { pnpm, root, run, tool } from './shell';

/** The address of a repository of the working tree, so that uncommitted changes are checked too. */
async function gitSnapshot(): Promise<string> {
  const folder = await mkdtemp(join(inject('scratch'), 'repository-'));
  const files = await run(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0').filter((file) => file && existsSync(join(root, file)))) {
    await cp(join(root, file), join(folder, file));
  }
  await run(folder, 'git', 'init');
  await run(folder, 'git', 'add', '.');
  await run(
    folder,
    'git',
    '-c',
    'user.name=check',
    '-c',
    'user.email=',
    'commit',
    '--no-gpg-sign',
    '-m',
    'Snapshot',
  );
  return `git+${pathToFileURL(folder)}`;
}

async function analyzeRuspini(folder: string, ...flags: string[]) {
  const file = join(root, 'fixtures/reference/data/ruspini.csv');
  return JSON.parse(
    await run(folder, join(folder, 'node_modules/.bin/clusterlens'), file, '--json', ...flags),
  );
}

const { '@clusterlens/queue': queue, ...others } = inject('tarballs');

describe.each([
  ['the tarballs', async () => Object.values(others), '@clusterlens/queue', [queue]],
  ['git', async () => [await gitSnapshot()], 'bullmq ioredis', ['bullmq', 'ioredis']],
])('clusterlens, installed by npm from %s,', (_, specs, advised, forQueue) => {
  let folder: string;
  beforeAll(async () => {
    folder = await npmProject(...(await specs()));
  });

  it('gives the command', async () => {
    const flags = ['--report', 'report.html', '--plugin', './stripes.js'];
    expect((await analyzeRuspini(folder, ...flags)).k).toBe(4);
    expect(existsSync(join(folder, 'report.html'))).toBe(true);
  });

  it('can be required', async () => {
    expect(await run(folder, 'node', '--print', "require('clusterlens').rand([0, 1], [1, 0])")).toBe('1');
  });

  it("runs kernels, built-in plugins and a user's plugin on worker threads", async () => {
    const report = JSON.parse(await run(folder, 'node', 'threads.js'));
    expect(report).toEqual({ kernelThreads: 2, kmeansOnWorker: true, stripesOnWorker: true });
  });

  it('has types that hold up under strict settings', async () => {
    const flags = '--noEmit --strict --module nodenext --allowJs --checkJs';
    await tool(folder, 'tsc', ...flags.split(' '), 'typed.js');
  });

  it('runs the main job in Node, and in a Vite page with no configuration', async () => {
    expect(JSON.parse(await run(folder, 'node', 'main.js'))).toEqual(MAIN_JOB);
    await buildPage(join(folder, 'page'));
    expect(await openPage(join(folder, 'page'), 'Chromium')).toEqual(MAIN_JOB);
  });

  it('brings no BullMQ, says how to add it, and then uses a queue', async (context) => {
    const { url, node } = await createRig(context);
    expect(existsSync(join(folder, 'node_modules/bullmq'))).toBe(false);
    await expect(analyzeRuspini(folder, '--queue', url)).rejects.toThrow(`npm install ${advised}`);
    await npmInstall(folder, ...forQueue);
    await node(join(folder, 'node_modules/.bin/clusterlens'), 'worker', '--queue', url).says('Serving');
    const flags = ['--algorithm', 'kmeans', '--k-max', '6'];
    const [queued, local] = [
      await analyzeRuspini(folder, ...flags, '--queue', url),
      await analyzeRuspini(folder, ...flags),
    ];
    expect(queued.stability.meanJaccard).toEqual(local.stability.meanJaccard);
  });
});

it('loads an installed plugin package by its name', async () => {
  const plugin = join(inject('scratch'), 'mean-shift.tgz');
  await pnpm(join(root, 'examples/mean-shift'), 'pack', '--out', plugin);
  const folder = await npmProject(...Object.values(inject('tarballs')), plugin);
  const flags = ['--plugin', 'clusterlens-mean-shift', '--algorithm', 'meanShift', '--set', 'bandwidth=0.7'];
  expect(await analyzeRuspini(folder, ...flags)).toMatchObject({ algorithm: 'meanShift', k: 4 });
});
