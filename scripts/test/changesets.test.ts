import { readdirSync, readFileSync } from 'node:fs';
import parse from '@changesets/parse';
import { expect, it } from 'vitest';

const root = new URL('../../', import.meta.url);
const read = (path) => readFileSync(new URL(path, root), 'utf8');
const list = (path) => readdirSync(new URL(path, root));

// `changeset status` would do, but it needs a branch to compare with, which a fresh checkout may lack.
it('parses every changeset, and each names packages that exist', () => {
  const packages = list('packages/').map(
    (folder) => JSON.parse(read(`packages/${folder}/package.json`)).name,
  );
  for (const file of list('.changeset/').filter((name) => name.endsWith('.md') && name !== 'README.md')) {
    const text = read(`.changeset/${file}`);
    expect(() => parse(text), file).not.toThrow();
    const names = parse(text).releases.map(({ name }) => name);
    expect(names, file).not.toEqual([]);
    expect(packages, file).toEqual(expect.arrayContaining(names));
  }
});
