// Puts beside the page what its exported code installs and loads: the library as a package, and each bundled plugin
// as one file. So that code runs the very version that the page does, whether or not that is on npm.
import { execSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'tsup';

const root = resolve('../..');
const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

const folder = mkdtempSync(join(tmpdir(), 'clusterlens-'));
const { scripts: _scripts, devDependencies: _tools, ...manifest } = manifestIn(root);
writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
copyFileSync(join(root, 'LICENSE'), join(folder, 'LICENSE'));
execSync(`npx tsup --config tsup.bundle.ts --no-dts --silent --out-dir "${join(folder, 'dist')}"`, {
  cwd: root,
});
const packed = execSync(`npm pack "${folder}" --silent`, { cwd: 'dist', encoding: 'utf8' }).trim();
renameSync(join('dist', packed), 'dist/clusterlens.tgz');
rmSync(folder, { recursive: true });

const plugins = Object.keys(manifestIn('.').dependencies).filter((name) => name.includes('clusterlens-'));
await build({
  entry: Object.fromEntries(plugins.map((name) => [name, fileURLToPath(import.meta.resolve(name))])),
  ...{ config: false, format: 'esm', splitting: false, silent: true, noExternal: [/^@clusterlens\//] },
  outExtension: () => ({ js: '.mjs' }),
  esbuildPlugins: [
    {
      name: 'one-library',
      setup: ({ onResolve }) =>
        onResolve({ filter: /^@clusterlens\// }, () => ({ path: 'clusterlens', external: true })),
    },
  ],
});
