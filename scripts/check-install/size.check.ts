import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type Rolldown } from 'vite';
import { beforeAll, expect, inject, it } from 'vitest';
import { npmProject } from './project';

let root: string;
beforeAll(async () => {
  root = await npmProject(...Object.values(inject('tarballs')));
});

/** The gzipped bytes of every file that Vite makes of one import, its worker included. */
async function bundledSize(name: string, from: string): Promise<number> {
  const input = join(root, 'entry.js');
  await writeFile(input, `import { ${name} } from '${from}'; globalThis.used = ${name};`);
  const { output } = (await build({
    root,
    configFile: false,
    logLevel: 'error',
    build: { write: false, rolldownOptions: { input } },
  })) as Rolldown.RolldownOutput;
  return output.reduce(
    (sum, file) => sum + gzipSync(file.type === 'chunk' ? file.code : file.source).length,
    0,
  );
}

it.for([
  ['adjustedRand', '@clusterlens/extrinsic-metrics', 5_000],
  ['adjustedRand', 'clusterlens', 5_000],
  ['kmeans', '@clusterlens/algorithms', 31_000],
  ['kmeans', 'clusterlens', 31_000],
] as const)('%s from %s bundles to under %i bytes', async ([name, from, limit], { annotate }) => {
  const size = await bundledSize(name, from);
  await annotate(`${size} bytes gzipped`);
  expect(size).toBeLessThan(limit);
});
