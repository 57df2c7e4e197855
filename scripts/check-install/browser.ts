import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { chromium } from 'playwright-core';
import { build, type Plugin, preview } from 'vite';
import { inject, onTestFinished } from 'vitest';
import { root as checkout, run } from './shell';

/** The headers that the docs recommend. */
export const STRICT_HEADERS = {
  'Content-Security-Policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

const configFor = (root: string) => ({ root, configFile: false, logLevel: 'error' }) as const;

/** Each opens a page until the test ends. It resolves only if the page can no longer finish. */
const browsers = {
  async Chromium(url: URL) {
    const browser = await chromium.launch({
      executablePath: await run(checkout, 'sh', '-c', 'command -v chromium'),
    });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const failure = new Promise((resolve) => page.on('pageerror', resolve));
    await page.goto(url.href);
    return failure;
  },

  /** Playwright drives only its own build of Firefox, so this one is simply started. */
  async Firefox(url: URL) {
    const profile = await mkdtemp(join(inject('scratch'), 'firefox-'));
    // With the page's server as its proxy, Firefox's own requests do not leave the machine.
    const preferences = Object.entries({
      'network.proxy.type': 1,
      'network.proxy.http': url.hostname,
      'network.proxy.http_port': Number(url.port),
      'network.proxy.ssl': url.hostname,
      'network.proxy.ssl_port': Number(url.port),
      'network.proxy.failover_direct': false,
      'network.proxy.allow_bypass': false,
      'network.dns.disabled': true,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
    });
    const lines = preferences.map((preference) => `user_pref(${JSON.stringify(preference).slice(1, -1)});`);
    await writeFile(join(profile, 'user.js'), lines.join('\n'));
    const program = await run(checkout, 'sh', '-c', 'command -v firefox-esr || command -v firefox');
    const flags = ['--headless', '--no-remote', '--profile', profile, url.href];
    const firefox = spawn(program, flags, { stdio: 'ignore', env: { ...process.env, HOME: profile } });
    const exit = once(firefox, 'exit');
    onTestFinished(async () => {
      firefox.kill();
      await exit;
    });
    return `Firefox ended with ${await exit}`;
  },
};

/** Builds a page with Vite's defaults. */
export const buildPage = (root: string) => build(configFor(root));

/** Serves a built page, opens it, and returns the JSON that it posts to `outcome`. */
export async function openPage(root: string, browser: keyof typeof browsers, headers = {}): Promise<unknown> {
  const listener: Plugin = { name: 'outcome' };
  const outcome = new Promise((resolve) => {
    listener.configurePreviewServer = ({ middlewares }) => {
      middlewares.use('/outcome', (request, response) =>
        json(request)
          .then(resolve)
          .finally(() => response.end()),
      );
    };
  });
  const server = await preview({
    ...configFor(root),
    plugins: [listener],
    preview: { host: '127.0.0.1', port: 0, headers },
  });
  onTestFinished(() => server.close());
  return Promise.race([outcome, browsers[browser](new URL(String(server.resolvedUrls?.local[0])))]);
}
