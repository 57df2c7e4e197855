import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { blobs } from '#fixtures';
import { describeDemo, withProgram } from './browser';
import { csvOf, settle } from './demo-page';
import { openInFirefox } from './firefox';
import { Keyboard } from './keyboard';

const PHONE = { width: 360, height: 700 };
const MAIN_FLOWS = 'opens a file, finds a row, takes a k and downloads what it shows';

/** `choose` opens a file from the button in focus, and `receive` reads the download that `ask` starts. */
async function mainFlows({ page, choose, receive }) {
  const keys = new Keyboard(page);
  const listed = () =>
    page.$$eval('tbody tr', (lines) => lines.map(({ cells }) => [...cells].map((cell) => cell.textContent)));
  const folder = await mkdtemp(join(tmpdir(), 'clusterlens-demo-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const rows = blobs({ rows: 45, separation: 40 }).data.map((row, at) => [`${at}`.padStart(3, '0'), ...row]);
  await writeFile(join(folder, 'agents.csv'), csvOf(rows, ['id', 'x', 'y']));

  await keys.reach('Open a file');
  await choose(join(folder, 'agents.csv'));
  await page.waitForFunction(() => document.querySelector('.answer').textContent.includes('agents.csv'));
  await settle(page);
  expect(await keys.texts('h1')).toEqual(['3 clusters in 45 rows.']);
  await keys.enter('Search the rows', '007');
  expect((await listed()).map(([row, , id]) => [row, id])).toEqual([['8', '007']]);

  await keys.show('Choosing k');
  await keys.activate('4');
  const previewed = await keys.texts('.outcome h2');
  expect(previewed[0]).toMatch(/^4 /);
  await keys.activate('Use this result');
  expect(await keys.focus()).toBe('In use');
  expect(await keys.texts('h1')).toEqual(previewed);
  const png = await receive('agents-map.png', () => keys.activate('PNG'));
  expect(String(png.subarray(1, 4))).toBe('PNG');

  await keys.show('Clusters');
  await keys.enter('Name of', 'Mine');
  const shown = await listed();
  while (shown.length < rows.length) {
    await keys.activate('Next');
    shown.push(...(await listed()));
  }
  expect(shown.map(([, cluster]) => cluster)).toContain('0 Mine');
  await keys.show('Export');
  const csv = await receive('agents-labelled.csv', () => keys.activate('Download agents-labelled.csv'));
  const saved = String(csv).trim().split('\n').slice(1);
  expect(saved.map((line) => /^(\d+),.*?,.*?,(\d),"?(.*?)"?,[^,]*$/.exec(line).slice(1).join(' '))).toEqual(
    shown.map(([, cluster, id]) => `${id} ${cluster}`),
  );
}

withProgram(['firefox-esr', 'firefox'], 'the demo in Firefox', (path) => {
  // The retry is for the rare job that starts a nested worker all the same: see firefox.ts.
  it(`${MAIN_FLOWS}, by keyboard in Firefox`, { retry: 1, timeout: 60_000 }, async () =>
    mainFlows(await openInFirefox(path, PHONE)),
  );
});

describeDemo('the demo by keyboard, on a phone and under the strictest policy', (open) => {
  it(MAIN_FLOWS, async () => {
    const { page } = await open({ host: 'strict', viewport: PHONE });
    const dialog = page.waitForEvent('filechooser'); // It takes Playwright a moment to start listening.
    await mainFlows({
      page,
      async choose(path) {
        await page.keyboard.press('Enter');
        await (await dialog).setFiles(path);
      },
      async receive(_, ask) {
        const [download] = await Promise.all([page.waitForEvent('download'), ask()]);
        return readFile(await download.path());
      },
    });
  });

  it('keeps the focus when its control goes, and shows each message in view', async () => {
    const demo = await open({ host: 'strict', viewport: PHONE, reducedMotion: 'reduce' });
    const keys = new Keyboard(demo.page);
    const isInView = async (part) => {
      const { x, y, width, height } = await part.boundingBox();
      return x >= 0 && x + width <= PHONE.width && y >= 0 && y + height <= PHONE.height;
    };
    await keys.activate('Paste cells');
    await demo.page.keyboard.insertText(csvOf(blobs({ rows: 45, separation: 40 }).data));
    await keys.activate('Analyse');
    expect(await keys.focus()).toBe('Paste cells');

    await keys.activate('Settings');
    await keys.enter('k', '46');
    expect(await isInView(demo.page.getByRole('alert'))).toBe(true);
    await keys.activate('Go back');
    await keys.activate('Zoom in');
    for (let step = 0; step < 12; step++) await demo.page.keyboard.press('ArrowRight');
    await keys.activate('Select the view');
    await keys.activate('Clear the selection of 0 rows');
    await keys.activate('15 rows');
    expect(await demo.region('Rows').innerText()).toContain('of 15 rows');

    await keys.show('Stability');
    const cluster = demo.page.getByRole('row').last();
    await cluster.scrollIntoViewIfNeeded();
    for (const cell of await cluster.getByRole('cell').all()) expect(await isInView(cell)).toBe(true);

    await keys.show('Compare');
    await keys.activate('Use this result');
    expect(await keys.focus()).toBe('In use');
    await keys.activate('Undo');
    expect(await demo.field('Algorithm').inputValue()).toBe('');

    await keys.show('Your plugin');
    await keys.activate('Check and run');
    expect(await demo.alert()).toContain('security policy');
    expect(await isInView(demo.page.getByRole('alert'))).toBe(true);
    await keys.activate('Dismiss');
  });
});
