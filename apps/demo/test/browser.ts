// Serves the production build and opens it in the Chromium on PATH.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Browser, type BrowserContextOptions, chromium } from 'playwright-core';
import { type PreviewServer, preview } from 'vite';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { DemoPage } from './demo-page';

const root = fileURLToPath(new URL('..', import.meta.url));

/** How long any step may take on a busy machine, in milliseconds. */
export const PATIENCE = 90_000;

const STRICT_POLICY = {
  'Content-Security-Policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
};

/**
 * `isolated` is what `npm run demo` serves, and `strict` the same without `blob:` in its policy.
 * `plain` is a static host: a sub-path, and no special headers.
 */
const HOSTS = {
  isolated: {},
  strict: { headers: STRICT_POLICY },
  plain: { configFile: false, base: '/some/folder/' },
};

/** Serves the production build on loopback. */
export function serve(host: keyof typeof HOSTS) {
  const { headers, ...config } = HOSTS[host];
  return preview({ root, logLevel: 'silent', preview: { host: '127.0.0.1', port: 0, headers }, ...config });
}

/** Declares the tests that need one of these programs. Where there is none they are skipped, or fail under CI. */
export function withProgram(programs: string[], name: string, declare: (path: string) => void): void {
  const path = programs
    .flatMap((program) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, program)))
    .find((place) => existsSync(place));
  if (path) declare(path);
  else {
    const reason = `Skipped the browser tests of ${name}: there is no ${programs[0]} on PATH.`;
    it(name, ({ skip }) => {
      if (process.env.CI) throw new Error(reason);
      console.warn(reason);
      skip(reason);
    });
  }
}

type Open = (options?: BrowserContextOptions & { host?: keyof typeof HOSTS }) => Promise<DemoPage>;

/** A suite whose tests open the demo. A test fails if its page logs an error or asks another host for anything. */
export function describeDemo(name: string, suite: (open: Open) => void): void {
  withProgram(['chromium', 'chromium-browser', 'google-chrome'], name, (executablePath) =>
    describe(name, () => {
      let browser: Browser;
      const servers = new Map<string, PreviewServer>();
      beforeAll(async () => {
        browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
        for (const host of Object.keys(HOSTS)) servers.set(host, await serve(host));
      });
      afterAll(async () => {
        await browser?.close();
        for (const server of servers.values()) await server.close();
      });

      suite(async ({ host = 'isolated', ...options } = {}) => {
        const url = servers.get(host)?.resolvedUrls?.local[0] ?? '';
        const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
        const faults: string[] = [];
        context.setDefaultTimeout(PATIENCE);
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
    }),
  );
}
