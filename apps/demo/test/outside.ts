// Runs what the Export view offers to copy, in a folder that has only the files that it offers to save.
import { execFile } from 'node:child_process';
import { mkdtemp, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import type { DemoPage } from './demo-page';

const run = promisify(execFile);
const dependencies = fileURLToPath(new URL('../../../node_modules', import.meta.url));

/** In place of npm, which would need the network: the package is unpacked, and finds its dependencies one folder up. */
const INSTALL = `mkdir -p node_modules/clusterlens
tar -xzf clusterlens.tgz -C node_modules/clusterlens --strip-components 1`;
const NPX = 'npx() { package=$1; shift; "$0" "node_modules/$package/dist/cli.js" "$@"; }';

/** The labels that the page's command and the page's TypeScript give in Node. */
export async function labelsOutside(demo: DemoPage) {
  const parent = await mkdtemp(join(tmpdir(), 'clusterlens-demo-'));
  onTestFinished(() => rm(parent, { recursive: true }));
  await symlink(dependencies, join(parent, 'node_modules'));
  const cwd = await mkdtemp(join(parent, 'downloads-'));
  for (const link of await demo.region('Files to run it').locator('a, button').all()) {
    const { name, content } = await demo.download(link);
    await writeFile(join(cwd, name), content);
  }

  const code = await demo.region('TypeScript').locator('pre').innerText();
  await writeFile(join(cwd, 'analysis.mjs'), `${code}\nconsole.log(JSON.stringify([...analysis.labels]));`);
  const [install, line] = (await demo.region('Command line').locator('pre').innerText()).split('\n');
  expect(install).toBe('npm install ./clusterlens.tgz');
  await run('sh', ['-ec', INSTALL], { cwd });
  const [program, command] = await Promise.all([
    run(process.execPath, ['analysis.mjs'], { cwd }),
    run('sh', ['-c', `${NPX}; ${line} --json`, process.execPath], { cwd }),
  ]);
  return { program: JSON.parse(program.stdout.split('\n')[1]), command: JSON.parse(command.stdout).labels };
}
