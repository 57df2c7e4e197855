import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { analyze, datasets } from 'clusterlens';
import { expect, it, onTestFinished } from 'vitest';
import { blobs, fixturePath } from '#fixtures';
import { describeDemo } from './browser';
import { csvOf } from './demo-page';

describeDemo('what the demo shows', (open) => {
  it('is what gets taken, from a preview or from Compare', async () => {
    const demo = await open();
    await demo.show('Choosing k');
    await demo.figure('elbow').locator('[data-k="6"]').click({ force: true });
    await demo.settle();
    const previewed = await demo.figure('map').innerHTML();
    await demo.press('Use this result');
    expect(await demo.figure('map').innerHTML()).toBe(previewed);
    expect(await demo.page.evaluate(() => document.activeElement?.tagName)).not.toBe('BODY');
    expect(await demo.field('Algorithm').inputValue()).toBe('');
    expect(await demo.labels()).toEqual([...(await analyze(datasets.iris.table, { k: 6 })).labels]);

    await demo.set({ 'Data set': 'Two rings' });
    expect(await demo.headline()).toBe('2 clusters in 600 rows.');
    await demo.show('Choosing k');
    expect(await demo.region('Classic indices').innerText()).toMatch(/on k-means.*second opinion/s);
    await demo.show('Compare');
    const second = demo.region('Second method');
    await second.getByLabel('Algorithm').selectOption('kmeans');
    await demo.type(second.getByLabel('k', { exact: true }), '2');
    // A straight cut through both rings agrees with them no better than chance.
    expect(await demo.region('How far the two agree').innerText()).toMatch(/Adjusted Rand index\s+−?0\.0/);
    await demo.press('Use this result');
    expect(await demo.answer()).toMatch(/k-means.*adjusted Rand index −?0\.0/s);
    await demo.show('Stability');
    await demo.show('Compare');
    expect(await demo.region('First method').getByLabel('Algorithm').inputValue()).toBe('');
    expect(await second.getByLabel('Algorithm').inputValue()).toBe('kmeans');

    await demo.set({ 'Data set': 'No clusters' });
    expect(await second.getByLabel('k', { exact: true }).inputValue()).toBe('');
    expect(await demo.region('How far the two agree').innerText()).toContain('They agree');
    await second.getByLabel('Algorithm').selectOption('hdbscan');
    await demo.settle();
    expect(await second.innerText()).toMatch(/finds k itself.*Noise\s+\d+ of 500 rows/s);
    expect(await second.getByLabel('k', { exact: true }).isDisabled()).toBe(true);
  });

  it('agrees with the panel after errors, and speaks of its controls', async () => {
    const demo = await open();
    const rows = blobs().data.map((row, at) => [
      1000 + at,
      ...row,
      at === 5 ? 'oops' : at === 6 ? 'huh' : at % 7,
    ]);
    await demo.choose('cells.csv', csvOf(rows, ['id', 'x', 'y', 'z']));
    expect(await demo.alert()).toMatch(/"oops".*“Also means missing”.*“Columns”/);
    await demo.unfold('Columns');
    await demo.page.getByRole('group', { name: 'Columns', exact: true }).getByLabel('z').click();
    await demo.settle();
    expect(await demo.answer()).toMatch(/Columns used: x,? (and )?y\b/);

    await demo.set({ Seed: 5 });
    await demo.unfold('Reading');
    await demo.type(demo.field('Also means missing'), 'oops; huh');
    expect(await demo.field('Seed').inputValue()).toBe('5');
    await demo.press('Choose automatically');
    expect(await demo.page.getByRole('alert').count()).toBe(0);

    await demo.set({ 'Least k': 4, 'Most k': 2 });
    expect(await demo.alert()).toMatch(/^“Most k” is 2, below “Least k”/);
    await demo.press('Go back');
    expect(await demo.field('Most k').inputValue()).toBe('');
    await demo.set({ 'Skip lines': -1 });
    expect(await demo.alert()).toMatch(/^“Skip lines” is -1/);
    await demo.press('Go back');
    await demo.choose('ragged.csv', 'a,b\n1,2\n3,4,5,6\n7,8\n');
    expect(await demo.alert()).toMatch(/ragged\.csv: line \d/);
    await demo.press('Go back');
    expect(await demo.field('Also means missing').inputValue()).toBe('oops; huh');

    await demo.choose('book.xlsx', await readFile(fixturePath('faults/hidden.xlsx')));
    await demo.settle();
    expect(await demo.field('Sheet').innerText()).toContain('Rates');
  });

  it('loses no paste, file, setting or download', async () => {
    const demo = await open();
    await demo.paste('42');
    expect(await demo.answer()).toContain('Iris');
    await demo.paste(csvOf(datasets.ruspini.data, ['x', 'y'], '\t'));
    await demo.set({ k: 3 });
    for (const rows of [60, 45]) {
      await demo.button('Paste cells').click();
      await demo.page.getByLabel('Cells', { exact: true }).focus();
      await demo.page.keyboard.insertText(csvOf(blobs({ rows }).data, ['<img src=x>', '__proto__'], '\t'));
      await demo.press('Analyse');
    }
    expect(await demo.answer()).toContain('Pasted cells (3) · 45 rows');
    expect(await demo.page.getByRole('list', { name: 'Clusters' }).innerText()).toContain('<img src=x>');
    await demo.press('Undo');
    expect(await demo.answer()).toContain('60 rows');
    await demo.set({ 'Data set': 'Pasted cells' });
    expect(await demo.headline()).toMatch(/^3 .* 75 rows/);

    const folder = await mkdtemp(join(tmpdir(), 'clusterlens-demo-'));
    onTestFinished(() => rm(folder, { recursive: true }));
    const path = join(folder, 'saved.csv');
    await writeFile(path, csvOf(blobs().data));
    await demo.page.locator('[type=file]').setInputFiles(path);
    await demo.settle();
    await writeFile(path, 'saved again');
    await demo.show('Export');
    const report = demo.page.waitForEvent('download', (file) => file.suggestedFilename().endsWith('.html'));
    await demo.button(/report\.html$/).click();
    await demo.page.getByRole('tab', { name: 'Stability' }).click();
    expect(await readFile(await (await report).path(), 'utf8')).toContain(await demo.headline());
    expect(await demo.labels()).toHaveLength(90);

    const before = await demo.answer();
    await demo.choose('large.csv', csvOf(blobs({ rows: 50_000, columns: 8 }).data));
    expect(await demo.button(/labelled\.csv$/).isDisabled()).toBe(true);
    await demo.press('Stop');
    expect(await demo.answer()).toBe(before);
    // The slow run is overtaken by a quick one, and must not come back after it.
    await demo.button('Run again').click();
    await demo.set({ 'Data set': 'Iris flowers' });
    expect(await demo.labels()).toHaveLength(150);
  });
});
