// Who serves the queue. Each worker renews an entry that lapses by the server's clock, so machines need not agree on the time.
import type { Redis } from 'ioredis';
import { PREFIX } from './server';

/** A worker, as callers see it. */
export interface RosterEntry {
  readonly id: string;
  readonly version: string;
  readonly threads: number;
}

const KEY = `${PREFIX}:workers`;
const ENTRY_SECONDS = 4;

const DROP_LAPSED = `local now = redis.call('time')[1] redis.call('zremrangebyscore', KEYS[1], 0, now)`;
const SIGN_IN = `${DROP_LAPSED}
  redis.call('zadd', KEYS[1], now + ${ENTRY_SECONDS}, ARGV[1]) redis.call('expire', KEYS[1], ${ENTRY_SECONDS})`;
const LIST = `${DROP_LAPSED} return redis.call('zrange', KEYS[1], 0, -1)`;

/** Adds a worker for the next few seconds. */
export const signIn = (redis: Redis, entry: RosterEntry) =>
  redis.eval(SIGN_IN, 1, KEY, JSON.stringify(entry));

/** Removes a worker at once. */
export const signOut = (redis: Redis, entry: RosterEntry) => redis.zrem(KEY, JSON.stringify(entry));

/** The workers that are alive, of any version. */
export const listWorkers = async (redis: Redis): Promise<RosterEntry[]> =>
  ((await redis.eval(LIST, 1, KEY)) as string[]).map((entry) => JSON.parse(entry));
