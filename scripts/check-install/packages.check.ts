import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, describe, expect, inject, it } from 'vitest';
import { strictProject } from './project';
import { root, run, tool } from './shell';

/** For each package, a true statement that makes it work with its dependencies. `m` is the package. */
const claims: Record<string, string> = {
  '@clusterlens/core': 'm.toPoints(rows).rows === 4',
  '@clusterlens/core-linalg': 'm.pairwiseDistances(rows)[1] === 10 && m.pca(rows).explained[0] === 1',
  '@clusterlens/algorithms': "m.kmeans(rows, { k: 2 }).labels.join() === '0,0,1,1'",
  '@clusterlens/intrinsic-metrics': 'm.dunn(rows, [0, 0, 1, 1]) === 9',
  '@clusterlens/extrinsic-metrics': 'm.matchedAccuracy([0, 0, 1, 1], [1, 1, 0, 1]) === 0.75',
  '@clusterlens/stability': "m.stabilityVerdict(0.5) === 'unstable'",
  '@clusterlens/explain': "m.explainClusters(rows, [0, 0, 1, 1]).clusters[1].name === 'High column 1'",
  '@clusterlens/transforms': 'm.rankTransform(rows).points.rows === 4',
  '@clusterlens/queue': "await m.createQueueExecutor({ url: '' }).catch(({ name }) => name === 'InputError')",
  '@clusterlens/viz':
    "(await m.renderSvg(m.elbowPlot({ ks: [1, 2, 3], values: [9, 2, 1] }))).includes('<svg')",
  '@clusterlens/data': "(await m.readTable({ text: 'a,b\\n1,2\\n3,4' })).rows === 2",
  '@clusterlens/auto': "(await m.analyze(rows, { k: 2 })).labels.join() === '0,0,1,1'",
  clusterlens: '(await m.analyze(m.datasets.ruspini.data)).k === 4',
};

describe.each(Object.entries(inject('tarballs')))('%s', (name, tarball) => {
  let folder: string;
  beforeAll(async () => {
    folder = await strictProject(name);
  });

  it.each([
    ['module', `await import('${name}')`],
    ['commonjs', `require('${name}')`],
  ])('works on its own, from %s code', async (type, load) => {
    const script = `(async () => {
      const [m, rows] = [${load}, [[0], [1], [10], [11]]];
      console.log(${claims[name]});
    })()`;
    expect(await run(folder, 'node', `--input-type=${type}`, '--eval', script)).toBe('true');
  });

  it('carries its README and licence', async () => {
    const files = await readdir(join(folder, 'node_modules', name));
    expect(files).toEqual(expect.arrayContaining(['LICENSE', 'README.md']));
  });

  it('passes publint', () => tool(root, 'publint', 'run', '--strict', tarball));

  it('has types that resolve', () => tool(root, 'attw', '--profile', 'esm-only', tarball));
});

it('@clusterlens/auto installs no plots, command line or file readers', async () => {
  const installed = await readdir(join(await strictProject('@clusterlens/auto'), 'node_modules/.pnpm'));
  expect(installed.filter((name) => /vega|commander|bullmq|clusterlens\+(viz|data)/.test(name))).toEqual([]);
});
