import { cp, mkdtemp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { inject } from 'vitest';
import { pnpm, root, run } from './shell';

/** A new project that holds the files of `programs/`, and has nothing installed. */
async function emptyProject(): Promise<string> {
  const folder = await mkdtemp(join(inject('scratch'), 'project-'));
  await cp(join(import.meta.dirname, 'programs'), folder, { recursive: true });
  await cp(
    join(root, 'packages/data/test/files/pandas-zstd.parquet'),
    join(folder, 'page/public/table.parquet'),
  );
  // The scripts of these two put their programs in place.
  const manifest = { private: true, type: 'module', allowScripts: { bun: true, deno: true } };
  await writeFile(join(folder, 'package.json'), JSON.stringify(manifest));
  return folder;
}

/** Has npm install `specs` in a project. npm 12 asks for consent to git dependencies. */
export const npmInstall = (folder: string, ...specs: string[]) =>
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--allow-git=all', ...specs);

/** A project into which npm has installed `specs`. */
export async function npmProject(...specs: string[]): Promise<string> {
  const folder = await emptyProject();
  await npmInstall(folder, ...specs);
  return folder;
}

/** A project with one of our packages. Nothing is hoisted, so each package sees only what it declares. */
export async function strictProject(name: string): Promise<string> {
  const folder = await emptyProject();
  const tarballs = inject('tarballs');
  const overrides = Object.fromEntries(Object.entries(tarballs).map(([key, path]) => [key, `file:${path}`]));
  await writeFile(join(folder, 'pnpm-workspace.yaml'), JSON.stringify({ hoist: false, overrides }));
  await pnpm(folder, 'add', '--prefer-offline', tarballs[name]);
  return folder;
}
