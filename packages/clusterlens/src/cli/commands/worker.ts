import { countOf } from '@clusterlens/core';
import type { CommonFlags } from '../flags';
import { setUp } from '../input';
import { loadQueue } from '../queue';
import type { Terminal } from '../terminal';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** `clusterlens worker`: does the tasks of a queue until it is interrupted. */
export async function workerCommand(
  flags: CommonFlags & { queue: string },
  { stderr }: Terminal,
): Promise<void> {
  const { serveQueue } = await loadQueue();
  const onStatus = (message: string) => void stderr.write(`${message}\n`);
  const worker = await serveQueue({ url: flags.queue, plugins: (await setUp(flags)).list(), onStatus });
  const interrupted = new Promise((resolve) => {
    for (const signal of SIGNALS) process.once(signal, resolve);
  });
  onStatus(`Serving ${worker.server} with ${countOf(worker.threads, 'thread')}.`);
  await interrupted;
  await worker.close();
}
