import { readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { type Analysis, algorithms, analyze, hierarchical, pcaTransform, readTable } from 'clusterlens';
import { expect, it } from 'vitest';
import { blobs, fixturePath } from '#fixtures';
import { describeDemo } from './browser';
import { csvOf } from './demo-page';
import { labelsOutside } from './outside';

describeDemo('the demo', (open) => {
  it('opens on the answer for iris, draws every view of it, and copies its command', async () => {
    const demo = await open({ permissions: ['clipboard-read', 'clipboard-write'] });
    expect(await demo.headline()).toMatch(/^2 clusters/);
    await demo.press(/^50 rows/);
    expect(await demo.page.getByRole('cell', { name: 'setosa' }).count()).toBe(15);
    const views = {
      Profile: ['profile'],
      Pairs: ['pairs'],
      'Parallel coordinates': ['parallel-coordinates'],
      Silhouette: ['silhouette'],
      'Known classes': ['contingency'],
      Stability: ['stability'],
      'Choosing k': ['map', 'votes', 'elbow', 'gap', 'indices', 'flow'],
    };
    for (const [view, figures] of Object.entries(views)) {
      await demo.show(view);
      for (const name of figures) expect(await demo.figure(name).count(), name).toBe(1);
    }
    await demo.show('Export');
    await demo.region('Command line').getByRole('button', { name: 'Copy' }).click();
    await demo.page.getByText('Copied').waitFor();
    expect(await demo.page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /\nnpx clusterlens iris.csv --truth Species$/,
    );
  });

  it('makes its lists and forms from the plugins, and repeats any settings outside the page', async () => {
    const demo = await open();
    const listed = await demo.field('Algorithm').locator('option').allInnerTexts();
    expect(listed).toEqual(['Automatic', ...algorithms.map(({ title }) => title), 'Mean shift']);

    await demo.field('Algorithm').selectOption('meanShift');
    await demo.unfold('Options');
    await demo.set({ bandwidth: 1.25 });
    let labels = await demo.labels();
    expect(await labelsOutside(demo)).toEqual({ program: labels, command: labels });

    const header = ['size, in cm', "it's", 'unused'];
    const file = `${csvOf(blobs({ columns: 3, separation: 2 }).data, header, ';')}\n-999;-998;0`;
    await demo.choose('my data.csv', file);
    await demo.unfold('Reading');
    await demo.type(demo.field('Also means missing'), '-999, -998');
    await demo.set({ Header: 'yes', Algorithm: 'hierarchical' });
    await demo.unfold('Columns');
    await demo.page.getByRole('group', { name: 'Columns', exact: true }).getByLabel('unused').uncheck();
    await demo.unfold('Metrics that vote');
    await demo.field('Dunn index').uncheck();
    await demo.unfold('Transforms');
    await demo.field('Principal components').check();
    for (const title of ['Options Principal', 'Options Hier']) await demo.unfold(title);
    await demo.set({
      components: 1,
      linkage: 'average',
      k: 5,
      Scaling: 'robust',
      Distance: 'manhattan',
      'Most k': 6,
    });
    labels = await demo.labels();
    const expected = await analyze(await readTable({ text: file }, { na: ['-999', '-998'] }), {
      algorithm: hierarchical.with({ linkage: 'average' }),
      transforms: [pcaTransform.with({ components: 1 })],
      ...{ k: 5, scale: 'robust', distance: 'manhattan', exclude: ['unused'] },
    });
    expect(labels).toEqual([...expected.labels]);
    expect(await labelsOutside(demo)).toEqual({ program: labels, command: labels });
  });

  let inNode: Analysis | undefined;
  it.each(['isolated', 'plain'])("gives Node's labels for large data on a host that is %s", async (host) => {
    const demo = await open({ host });
    expect(await demo.page.evaluate(() => crossOriginIsolated)).toBe(host === 'isolated');
    const text = csvOf(blobs({ rows: 20_000, columns: 4, k: 4, separation: 2 }).data);
    await demo.show('Export');
    await demo.choose('large.csv', text);
    await demo.set({ Algorithm: 'kmeans', k: 7, Seed: 3 });
    inNode ??= await analyze(await readTable({ text }), { algorithm: 'kmeans', k: 7, seed: 3 });
    expect(await demo.labels()).toEqual([...inNode.labels]);
  });

  it('reads each format, a gzipped matrix of distances and a dropped file', async () => {
    const demo = await open();
    await demo.show('Export');
    for (const name of [
      'openpyxl.xlsx',
      'pandas-zstd.parquet',
      'pandas.jsonl',
      'float32.npy',
      'pandas-1252.csv',
    ]) {
      const content = await readFile(new URL(`../../../packages/data/test/files/${name}`, import.meta.url));
      await demo.choose(name, content);
      await demo.settle();
      expect(await demo.answer()).toContain(`${name} · ${(await readTable(content)).rows} rows`);
    }

    await demo.choose(
      'distances.csv.gz',
      gzipSync(await readFile(fixturePath('faults/distance-square.csv'))),
    );
    await demo.settle();
    expect(await demo.answer()).toMatch(/3 clusters in 60 rows.*as distances/s);
    expect(await demo.field('Distance').isDisabled()).toBe(true);
    await demo.unfold('More about');
    await demo.set({ 'Cells hold': 'measurements' });
    expect(await demo.answer()).toContain('Columns used: S0, S1');

    const dataTransfer = await demo.page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'dropped.csv'));
      return transfer;
    }, csvOf(blobs().data));
    await demo.page.dispatchEvent('main', 'drop', { dataTransfer });
    await demo.settle();
    expect(await demo.answer()).toContain('dropped.csv · 90 rows');
  });

  it('fits a phone in every view, and follows the dark theme', async () => {
    const demo = await open({ viewport: { width: 360, height: 700 }, colorScheme: 'dark' });
    const { page } = demo;
    await demo.show('Profile');
    const backgrounds = () =>
      page
        .locator('figure')
        .evaluate((card) => [
          getComputedStyle(card).backgroundColor,
          getComputedStyle(card.querySelector('rect')).fill,
        ]);
    expect(await backgrounds()).toEqual(Array(2).fill('rgb(22, 27, 34)'));
    await demo.press('Light theme');
    expect(await backgrounds()).toEqual(Array(2).fill('rgb(255, 255, 255)'));

    await page.getByRole('tab', { name: 'Clusters' }).focus();
    for (const view of ['Choosing k', 'Stability', 'Compare', 'Your plugin', 'Export', 'Clusters']) {
      await page.keyboard.press('ArrowRight');
      await demo.settle();
      expect(await page.getByRole('tabpanel').getAttribute('aria-label')).toBe(view);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), view).toBeLessThanOrEqual(360);
    }
  });
});
