import { readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { algorithms, analyze, datasets, extrinsicMetrics, readTable } from 'clusterlens';
import { expect, it } from 'vitest';
import { blobs, fixturePath } from '#fixtures';
import { describeDemo } from './browser';
import { labelsOutside } from './outside';

const csvOf = (rows, header = rows[0].map((_, j) => `x${j}`), delimiter = ',') =>
  [header, ...rows].map((cells) => cells.join(delimiter)).join('\n');

describeDemo('the demo', (open) => {
  it('opens on the answer for iris, and draws every view of it', async () => {
    const demo = await open();
    expect(await demo.headline()).toMatch(/^2 clusters/);
    expect(await demo.page.evaluate(() => crossOriginIsolated)).toBe(true);
    expect(await demo.figure('map').getAttribute('aria-label')).toContain('Cluster 1 (100 rows)');
    await demo.press(/^50 rows/);
    expect(await demo.page.getByRole('cell', { name: 'setosa' }).count()).toBe(15);
    const views = {
      Profile: ['profile'],
      Pairs: ['pairs'],
      'Parallel coordinates': ['parallel-coordinates'],
      Silhouette: ['silhouette'],
      'Known classes': ['contingency'],
      Stability: ['stability'],
      'Choosing k': ['votes', 'elbow', 'gap', 'indices', 'flow'],
    };
    for (const [view, figures] of Object.entries(views)) {
      await demo.show(view);
      for (const name of figures) expect(await demo.figure(name).count(), name).toBe(1);
    }

    await demo.figure('elbow').locator('[data-k="4"]').click({ force: true });
    await demo.settle();
    expect(await demo.figure('map').getAttribute('aria-label')).toContain('Cluster 3');
    await demo.press('Use k = 4');
    expect(await demo.headline()).toMatch(/^4 /);
    await demo.show('Clusters');
    await demo.show('Dendrogram');
    await demo.press('Use hierarchical clustering');
    expect(await demo.figure('dendrogram').count()).toBe(1);
  });

  it('finds the rings, says when there are no clusters, and compares two methods', async () => {
    const demo = await open();
    await demo.set({ 'Data set': 'uniform' });
    expect(await demo.headline()).toMatch(/^No clusters/);
    await demo.set({ 'Data set': 'rings' });
    expect(await demo.headline()).toMatch(/^2 clusters in 600 rows/);

    await demo.show('Compare');
    await demo.region('Second method').getByLabel('Algorithm').selectOption('kmeans');
    await demo.region('Second method').getByLabel('k', { exact: true }).fill('2');
    await demo.page.keyboard.press('Enter');
    await demo.settle();
    const agreement = demo.region('How far the two agree');
    expect(await agreement.locator('dd').count()).toBe(extrinsicMetrics.length);
    // A straight cut through both rings agrees with them no better than chance.
    expect(await agreement.innerText()).toMatch(/Adjusted Rand index\s+−?0\.0/);
    expect(await demo.figure('map').count()).toBe(2);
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
    const file = `${csvOf(blobs({ columns: 3, separation: 2 }).data, header, ';')}\n-999;0;0`;
    await demo.choose('my data.csv', file);
    await demo.unfold('Reading');
    await demo.field('Also means missing').fill('-999');
    await demo.page.keyboard.press('Enter');
    await demo.set({ Header: 'true', Algorithm: 'hierarchical' });
    await demo.unfold('Columns');
    await demo.field('unused').uncheck();
    await demo.unfold('Metrics that vote');
    await demo.field('Dunn index').uncheck();
    await demo.set({
      linkage: 'average',
      k: 5,
      Scaling: 'robust',
      Distance: 'manhattan',
      'Most k': 6,
      Seed: 7,
    });
    labels = await demo.labels();
    const algorithm = algorithms.find(({ id }) => id === 'hierarchical').with({ linkage: 'average' });
    const settings = { algorithm, k: 5, scale: 'robust', distance: 'manhattan', columns: header.slice(0, 2) };
    expect(labels).toEqual([
      ...(await analyze(await readTable({ text: file }, { na: ['-999'] }), settings)).labels,
    ]);
    expect(await labelsOutside(demo, { 'my data.csv': file })).toEqual({ program: labels, command: labels });
  });

  it.each(['isolated', 'plain'])("gives Node's labels for large data on a host that is %s", async (host) => {
    const demo = await open({ host });
    expect(await demo.page.evaluate(() => crossOriginIsolated)).toBe(host === 'isolated');
    const text = csvOf(blobs({ rows: 20_000, columns: 4, k: 4, separation: 2 }).data);
    await demo.choose('large.csv', text);
    await demo.page.getByRole('progressbar', { name: 'Analysing' }).waitFor();
    await demo.set({ Algorithm: 'kmeans', k: 7, Seed: 3 });
    const expected = await analyze(await readTable({ text }), { algorithm: 'kmeans', k: 7, seed: 3 });
    expect(await demo.labels()).toEqual([...expected.labels]);
  });

  it('takes a gzipped matrix as distances, or as measurements when told', async () => {
    const demo = await open();
    await demo.choose(
      'distances.csv.gz',
      gzipSync(await readFile(fixturePath('faults/distance-square.csv'))),
    );
    await demo.settle();
    expect(await demo.answer()).toMatch(/3 clusters in 60 rows.*as distances/s);
    await demo.set({ 'Cells hold': 'measurements' });
    expect(await demo.answer()).toContain('Columns used: S0, S1');
  });

  it('reads each format, a dropped file and pasted cells', async () => {
    const demo = await open();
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

    const transferOf = (text, asFile) =>
      demo.page.evaluateHandle(
        ([text, asFile]) => {
          const transfer = new DataTransfer();
          if (asFile) transfer.items.add(new File([text], 'dropped.csv'));
          else transfer.setData('text/plain', text);
          return transfer;
        },
        [text, asFile],
      );
    await demo.page.dispatchEvent('main', 'drop', {
      dataTransfer: await transferOf(csvOf(blobs().data), true),
    });
    await demo.settle();
    expect(await demo.answer()).toContain('dropped.csv · 90 rows');

    const cells = await transferOf(csvOf(datasets.ruspini.data, ['x', 'y'], '\t'), false);
    await cells.evaluate((clipboardData) =>
      document.dispatchEvent(new ClipboardEvent('paste', { clipboardData })),
    );
    await demo.settle();
    expect(await demo.answer()).toContain('Pasted cells · 75 rows · 2 columns');

    await demo.button('Paste cells').click();
    await demo.page.getByRole('textbox').fill(csvOf(blobs().data, ['<img src=x>', '__proto__'], '\t'));
    await demo.press('Analyse');
    expect(await demo.page.getByRole('list', { name: 'Clusters' }).innerText()).toContain('<img src=x>');
    expect(await demo.figure('map').textContent()).toContain('<img src=x>');
  });

  it('keeps the last result after a bad file, a bad setting or a stop', async () => {
    const demo = await open();
    const before = await demo.answer();
    await demo.choose('ragged.csv', 'a,b\n1,2\n3,4,5,6\n7,8\n');
    expect(await demo.alert()).toMatch(/ragged\.csv.*line 3/);
    await demo.press('Dismiss');
    await demo.set({ k: 151 });
    expect(await demo.alert()).toContain('k is 151');

    await demo.choose('large.csv', csvOf(blobs({ rows: 50_000, columns: 8 }).data));
    await demo.page.getByRole('progressbar', { name: 'Analysing' }).waitFor();
    await demo.press('Stop');
    expect(await demo.page.getByRole('status').innerText()).toContain('Stopped');
    expect(await demo.answer()).toBe(before);
    expect(await demo.figure('map').count()).toBe(1);

    // The slow run is overtaken by a quick one, and must not come back after it.
    await demo.button('Run again').click();
    await demo.set({ 'Data set': 'ruspini' });
    expect(await demo.labels()).toHaveLength(75);
  });

  it('saves the report and the plots, and copies the command', async () => {
    const demo = await open({ permissions: ['clipboard-read', 'clipboard-write'] });
    const svg = await demo.download(demo.button('SVG'));
    expect([svg.name, String(svg.content).slice(0, 4)]).toEqual(['iris-map.svg', '<svg']);
    expect(String((await demo.download(demo.button('PNG'))).content.subarray(1, 4))).toBe('PNG');
    await demo.show('Export');
    const report = String((await demo.download(demo.button(/report\.html$/))).content);
    expect(report).toContain(await demo.headline());
    await demo.region('Command line').getByRole('button', { name: 'Copy' }).click();
    await demo.page.getByText('Copied').waitFor();
    const command = await demo.page.evaluate(() => navigator.clipboard.readText());
    expect(command).toBe('clusterlens iris.csv --truth Species');
  });

  it('fits a phone, follows the dark theme and works by keyboard', async () => {
    const demo = await open({ viewport: { width: 360, height: 700 }, colorScheme: 'dark' });
    const { page } = demo;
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
