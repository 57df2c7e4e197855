import { isIP } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { ExecutorError, InputError } from '@clusterlens/core';
import { Redis, type RedisOptions } from 'ioredis';
import { version } from '../package.json';

/** Where the queue is. */
export interface QueueOptions {
  /** `redis://[user:password@]host[:port][/database]`, or `rediss://` for TLS. */
  url: string;
}

/** A Redis or Valkey server. */
export interface Server {
  /** Its URL without user and password, for messages. */
  readonly name: string;
  readonly options: RedisOptions;
}

/** What every key begins with. */
export const PREFIX = 'clusterlens';
/** Each version has a queue of its own, so no worker takes a task that it might compute differently. */
export const QUEUE_NAME = `tasks-${version}`;
/** How long a missing server or worker is waited for. */
export const PATIENCE_SECONDS = 5;

const RECONNECT_MILLISECONDS = 200;

function parse(url: string): Server | undefined {
  const { protocol, host, hostname, port, pathname, username, password, search, hash } = new URL(url);
  if (!/^rediss?:$/.test(protocol) || !hostname || !/^\/?\d*$/.test(pathname) || search || hash) return;
  const address = hostname.replace(/^\[|\]$/g, '');
  return {
    name: `${protocol}//${host}${pathname}`,
    options: {
      host: address,
      port: Number(port || 6379),
      db: Number(pathname.slice(1)),
      username: decodeURIComponent(username),
      password: decodeURIComponent(password) || process.env.CLUSTERLENS_QUEUE_PASSWORD,
      tls: protocol === 'rediss:' ? { servername: isIP(address) ? undefined : address } : undefined,
      // Commands wait while the server is away. Whoever sent them decides when to give up.
      maxRetriesPerRequest: null,
      retryStrategy: () => RECONNECT_MILLISECONDS,
      disconnectTimeout: 0,
    },
  };
}

/** The server at `url`. The refusal never quotes it, as a mistyped URL may hold its password anywhere. */
export function serverAt(who: string, url: string): Server {
  let server: Server | undefined;
  try {
    server = parse(url);
  } catch {}
  if (server) return server;
  throw new InputError(
    `${who}: the queue's URL must read redis://HOST:PORT or rediss://HOST:PORT. A user and password may come before the host, percent-encoded, and a database number after it.`,
  );
}

/** A connection that is ready, and that comes back by itself if it is lost. */
export function connect({ name, options }: Server): Promise<Redis> {
  const redis = new Redis(options);
  return new Promise((resolve, reject) => {
    let reason = 'no answer';
    let isReady = false;
    // Without a `cause`: the client's errors carry the command that failed, and so the password.
    const giveUp = (message: string) => {
      clearTimeout(timer);
      redis.disconnect();
      reject(new ExecutorError(message));
    };
    const timer = setTimeout(
      () =>
        giveUp(
          `The queue at ${name} cannot be reached (${reason}). Start Redis or Valkey there, or mend the URL.`,
        ),
      PATIENCE_SECONDS * 1000,
    );
    redis.on('error', (error: NodeJS.ErrnoException) => {
      reason = error.code ?? error.message;
      if (error.name === 'ReplyError' && !isReady)
        giveUp(
          `The queue at ${name} refused the connection (${reason.split(/[.,]/)[0]}). Check its user, password and database.`,
        );
    });
    redis.once('ready', () => {
      isReady = true;
      clearTimeout(timer);
      resolve(redis);
    });
  });
}

/** Gives the last commands a second to get through, and then ends the connection. What they leave behind expires. */
export async function disconnectAfter(redis: Redis, commands: Promise<unknown>[]): Promise<void> {
  await Promise.race([Promise.allSettled(commands), delay(1000, undefined, { ref: false })]);
  redis.disconnect();
}
