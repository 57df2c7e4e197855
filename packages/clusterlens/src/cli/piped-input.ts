import { once } from 'node:events';
import { fstatSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';

const PATIENCE_MS = 2000;

/**
 * Whether standard input brings a table. A shell's pipe or redirection always means to. A parent process gives its
 * child a channel whether or not it has anything to send, so only data on that counts.
 * @param givesUp Whether a channel that stays silent counts as empty, rather than being waited for.
 */
export async function hasPipedInput(givesUp: boolean): Promise<boolean> {
  const { stdin, stderr } = process;
  if (stdin.isTTY) return false;
  const input = fstatSync(0);
  if (!givesUp && (input.isFIFO() || input.isFile())) return true;
  const arrival = Promise.race([once(stdin, 'readable'), once(stdin, 'end')]).catch(() => []);
  const isSilent = await Promise.race([
    arrival.then(() => false),
    setTimeout(PATIENCE_MS, true, { ref: false }),
  ]);
  if (isSilent && givesUp) stdin.destroy();
  else if (isSilent) {
    stderr.write('clusterlens: waiting for a table on standard input.\n');
    await arrival;
  }
  return stdin.readableLength > 0;
}
