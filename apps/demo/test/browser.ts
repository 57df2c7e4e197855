// Serves the production build and opens it in the Chromium on PATH.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Browser, type BrowserContextOptions, chromium } from 'playwright-core';
import { type PreviewServer, preview } from 'vite';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { DemoPage } from './demo-page';

const root = fileURLToPath(new URL('..', import.meta.url));

const executablePath = ['chromium', 'chromium-browser', 'google-chrome']
  .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
  .find((path) => existsSync(path));

/** `isolated` is what `npm run demo` serves. `plain` is a static host: a sub-path, and no special headers. */
const HOSTS = { isolated: {}, plain: { configFile: false, base: '/some/folder/' } } as const;

type Open = (options?: BrowserContextOptions & { host?: keyof typeof HOSTS }) => Promise<DemoPage>;

/** A suite whose tests open the demo. A test fails if its page logs an error or asks another host for anything. */
export function describeDemo(name: string, suite: (open: Open) => void): void {
  if (!executablePath) {
    const reason = `Skipped the browser tests of ${name}: there is no chromium on PATH.`;
    it(name, ({ skip }) => {
      if (process.env.CI) throw new Error(reason);
      console.warn(reason);
      skip(reason);
    });
    return;
  }

  describe(name, () => {
    let browser: Browser;
    const servers = new Map<string, PreviewServer>();
    beforeAll(async () => {
      browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
      for (const [host, config] of Object.entries(HOSTS)) {
        servers.set(host, await preview({ root, logLevel: 'silent', preview: { port: 0 }, ...config }));
      }
    });
    afterAll(async () => {
      await browser?.close();
      for (const server of servers.values()) await server.close();
    });

    suite(async ({ host = 'isolated', ...options } = {}) => {
      const url = servers.get(host)?.resolvedUrls?.local[0] ?? '';
      const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
      const faults: string[] = [];
      context.setDefaultTimeout(90_000);
      context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      context.on('weberror', (error) => faults.push(String(error.error())));
      context.on('request', (request) => {
        const address = request.url();
        if (!address.startsWith(url) && !/^(blob|data):/.test(address)) faults.push(`Asked for ${address}`);
      });
      onTestFinished(async () => {
        await context.close();
        expect(faults).toEqual([]);
      });
      const demo = new DemoPage(await context.newPage());
      await demo.page.goto(url);
      await demo.settle();
      return demo;
    });
  });
}
