import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, describe, expect, inject, it, vi } from 'vitest';
import { buildPage, openPage, STRICT_HEADERS } from './browser';
import { MAIN_JOB } from './main-job';
import { npmProject } from './project';
import { run } from './shell';

let folder: string;
const bin = (name: string) => join(folder, 'node_modules/.bin', name);

beforeAll(async () => {
  vi.stubEnv('DENO_NO_UPDATE_CHECK', '1');
  vi.stubEnv('DO_NOT_TRACK', '1');
  folder = await npmProject(...Object.values(inject('tarballs')), 'deno@2.9.6', 'bun@1.5.0', 'jest@30.5.2');
});

describe('the main job, from the packed packages,', () => {
  it.for([
    ['Node', () => run(folder, 'node', 'main.js')],
    ['Deno', () => run(folder, bin('deno'), 'run', '--allow-read', 'main.js')],
    ['Bun', () => run(folder, bin('bun'), '--no-install', 'main.js')],
  ] as const)('runs in %s', async ([, start]) => {
    expect(JSON.parse(await start())).toEqual(MAIN_JOB);
  });

  it('runs under Jest', async () => {
    const config = JSON.stringify({ testRegex: 'main.jest.js', transform: {} });
    await run(folder, 'node', '--experimental-vm-modules', bin('jest'), '--config', config);
    expect(JSON.parse(await readFile(join(folder, 'jest.json'), 'utf8'))).toEqual(MAIN_JOB);
  });

  describe('bundled by Vite,', () => {
    beforeAll(async () => {
      await buildPage(join(folder, 'page'));
    });

    it.for([
      ['Chromium', 'no headers', {}],
      ['Chromium', 'isolation and a strict policy', STRICT_HEADERS],
      ['Firefox', 'no headers', {}],
      ['Firefox', 'isolation and a strict policy', STRICT_HEADERS],
    ] as const)('runs in %s with %s', async ([browser, , headers]) => {
      expect(await openPage(join(folder, 'page'), browser, headers)).toEqual(MAIN_JOB);
    });
  });
});

it('shares one computation between threads in an isolated page, with no configuration', async () => {
  await buildPage(join(folder, 'kernel-page'));
  expect(await openPage(join(folder, 'kernel-page'), 'Chromium', STRICT_HEADERS)).toBe(2);
});
