// Playwright drives only its own build of Firefox. Puppeteer drives the one on PATH, over WebDriver BiDi.
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launch } from 'puppeteer-core';
import { expect, onTestFinished, vi } from 'vitest';
import { PATIENCE, serve } from './browser';
import { settle } from './demo-page';

/** Opens the demo under the strict policy. The test fails if the page logs an error. */
export async function openInFirefox(
  executablePath: string,
  defaultViewport: { width: number; height: number },
) {
  const folder = await mkdtemp(join(tmpdir(), 'clusterlens-demo-'));
  const server = await serve('strict');
  const browser = await launch({
    ...{ browser: 'firefox', executablePath, defaultViewport, timeout: PATIENCE },
    env: { ...process.env, HOME: folder },
    extraPrefsFirefox: {
      'browser.download.folderList': 2,
      'browser.download.dir': folder,
      // The panel of downloads would take the keys. It opens on a profile's first download, unless it has been shown.
      'browser.download.alwaysOpenPanel': false,
      'browser.download.panel.shown': true,
      // Under WebDriver BiDi, and only there, `new Worker` in a worker now and then never returns. One core spares the
      // pool. `check-install` runs it in Firefox without a driver.
      'dom.maxHardwareConcurrency': 1,
      // Firefox's own requests then go nowhere.
      'network.dns.disabled': true,
      'network.proxy.type': 0,
    },
  });
  const faults: string[] = [];
  onTestFinished(async () => {
    await browser.close();
    await server.close();
    await rm(folder, { recursive: true });
    expect(faults).toEqual([]);
  });
  const page = await browser.newPage(); // In the first tab the address bar holds the focus.
  page.setDefaultTimeout(PATIENCE);
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('pageerror', (error) => faults.push(String(error)));
  await page.goto(server.resolvedUrls.local[0]);
  await settle(page);
  return {
    page,
    // Firefox does not hand its file dialog to the driver.
    choose: async (path: string) => (await page.$('input[type=file]')).uploadFile(path),
    async receive(name: string, ask: () => Promise<void>) {
      await ask();
      // Until a download is whole, its file is empty and has a `.part` beside it.
      return vi.waitUntil(async () => {
        const files = await readdir(folder);
        const isThere = files.includes(name) && !files.some((file) => file.endsWith('.part'));
        const content = isThere && (await readFile(join(folder, name)));
        return content && content.length > 0 && content;
      }, PATIENCE);
    },
  };
}
