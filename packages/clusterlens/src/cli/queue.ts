import { InputError } from '@clusterlens/core';

/** Loads `@clusterlens/queue`, which is optional, as it brings BullMQ. */
export async function loadQueue() {
  try {
    return await import('@clusterlens/queue');
  } catch (cause) {
    const { code, message } = Object(cause);
    if (code !== 'ERR_MODULE_NOT_FOUND') throw cause;
    // The bundle that git installs holds our own part already.
    const lacking = message.includes("'@clusterlens/queue'") ? '@clusterlens/queue' : 'bullmq ioredis';
    throw new InputError(
      `--queue needs more than is installed. Beside clusterlens, run: npm install ${lacking}`,
      { cause },
    );
  }
}
