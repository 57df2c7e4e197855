// `npm install git+…` installs the root, so the root poses as the `clusterlens` package with the others bundled in.
// This copies what that takes from the packages' manifests. With --check, it only fails if the root is out of date.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';

const root = new URL('..', import.meta.url);
const read = (folder) => JSON.parse(readFileSync(new URL(`${folder}/package.json`, root), 'utf8'));
const packages = readdirSync(new URL('packages', root)).map((name) => read(`packages/${name}`));

/** One field of some packages together, without our own packages. */
function thirdParty(field, from = packages) {
  const entries = from.flatMap((manifest) => Object.entries(manifest[field] ?? {}));
  const outside = entries.filter(([name]) => !packages.some((manifest) => manifest.name === name));
  const merged = Object.fromEntries(outside.sort(([a], [b]) => a.localeCompare(b, 'en')));
  const clash = outside.find(([name, range]) => !isDeepStrictEqual(merged[name], range));
  if (clash) throw new Error(`The packages ask for different versions of ${clash[0]}. Choose one.`);
  return merged;
}

const current = read('.');
const { name, version, description, sideEffects, files, bin, exports } = read('packages/clusterlens');
// The bundle has the queue as `clusterlens/queue`, but leaves it to the user to install what that needs.
const queue = packages.find((manifest) => manifest.name === '@clusterlens/queue');
const forQueue = thirdParty('dependencies', [queue]);
const optional = Object.fromEntries(Object.keys(forQueue).map((peer) => [peer, { optional: true }]));
const synced = {
  ...current,
  ...{ name, version, description, sideEffects, files, bin },
  exports: { ...exports, './queue': { types: './dist/queue.d.ts', default: './dist/queue.js' } },
  dependencies: thirdParty(
    'dependencies',
    packages.filter((manifest) => manifest !== queue),
  ),
  peerDependencies: { ...thirdParty('peerDependencies'), ...forQueue },
  peerDependenciesMeta: { ...thirdParty('peerDependenciesMeta'), ...optional },
  devDependencies: { ...current.devDependencies, ...forQueue },
};

if (!process.argv.includes('--check')) {
  writeFileSync(new URL('package.json', root), `${JSON.stringify(synced, null, 2)}\n`);
} else if (!isDeepStrictEqual(current, synced)) {
  console.error('The root package.json is out of date with the packages. Run: npm run sync');
  process.exitCode = 1;
}
