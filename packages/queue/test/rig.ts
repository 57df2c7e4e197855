// A real server on loopback, with workers and callers in processes of their own, all on the built packages.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { Redis } from 'ioredis';
import type { TestContext } from 'vitest';

const PASSWORD = 'open@sesame';
export const serverProgram = ['redis-server', 'valkey-server'].find(
  (name) => !spawnSync(name, ['--version']).error,
);

export const pathOf = (file: string) => fileURLToPath(new URL(file, import.meta.url));
export const CLI = pathOf('../../clusterlens/dist/cli.js');

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Everything that it starts ends with the test. */
export async function createRig({ onTestFinished }: TestContext) {
  const port = await freePort();
  const url = `redis://:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}`;

  function launch(program: string, args: string[]) {
    const child = spawn(program, args, { cwd: tmpdir(), stdio: ['ignore', 'pipe', 'pipe'] });
    const printed = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'] as const)
      child[name].on('data', (chunk) => (printed[name] += chunk));
    const ended = once(child, 'close').then(([code]) => ({ code, ...printed }));
    const kill = (signal: NodeJS.Signals = 'SIGKILL') => {
      child.kill(signal);
      return ended;
    };
    onTestFinished(async () => void (await kill()));
    const says = (words: string) =>
      new Promise((resolve, reject) => {
        const look = () => (printed.stdout + printed.stderr).includes(words) && resolve({ kill, says });
        for (const stream of [child.stdout, child.stderr]) stream.on('data', look);
        ended.then(() =>
          reject(new Error(`It ended without "${words}": ${printed.stdout}${printed.stderr}`)),
        );
        look();
      });
    return { ended, kill, says };
  }

  const node = (...args: string[]) => launch(process.execPath, args);
  const settings = { bind: '127.0.0.1', port, save: '', requirepass: PASSWORD, 'proto-max-bulk-len': '1mb' };
  const flags = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const startServer = () => launch(serverProgram ?? 'redis-server', flags).says('Ready to accept');
  const server = await startServer();
  const redis = new Redis({ host: '127.0.0.1', port, password: PASSWORD, lazyConnect: true }).on(
    'error',
    () => {},
  );
  onTestFinished(() => redis.disconnect());
  return {
    url,
    redis,
    server,
    node,
    startServer,
    startWorker: (...more: string[]) =>
      node(CLI, 'worker', '--queue', url, '--threads', '1', ...more).says('Serving'),
    stores: () => redis.keys('clusterlens:batch:*'),
  };
}
