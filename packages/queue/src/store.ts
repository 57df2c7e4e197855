import type { Redis } from 'ioredis';
import { PREFIX } from './server';

/** Under the least that Redis can be set to take in one value, and small enough not to hold up its other clients. */
export const PIECE_BYTES = 2 ** 19;
/** How long a batch outlives a caller that has died. */
export const LEASE_SECONDS = 10;

/** A plain HSET would bring a closed batch back, and without an expiry. */
const SET_IF_OPEN = `if redis.call('exists', KEYS[1]) == 1 then redis.call('hset', KEYS[1], ARGV[1], ARGV[2]) end`;

/**
 * All that one batch keeps in Redis: arrays, tasks and replies. It is a single hash, so that it goes as a whole when the
 * caller removes it or stops renewing it. BullMQ's own keys hold only ids.
 */
export class Store {
  /** The hash, and also the channel on which workers tell of finished tasks. */
  readonly key: string;

  constructor(
    private readonly redis: Redis,
    batch: string,
  ) {
    this.key = `${PREFIX}:batch:${batch}`;
  }

  /** Opens the store, or keeps it open for another lease. */
  async renew(): Promise<void> {
    await this.redis.eval(
      `redis.call('hset', KEYS[1], 'open', 1) redis.call('expire', KEYS[1], ${LEASE_SECONDS})`,
      1,
      this.key,
    );
  }

  /** The last piece is the only short one. The first is written last, so a value that has it is whole. */
  async write(name: string, bytes: Buffer): Promise<void> {
    for (let piece = Math.floor(bytes.length / PIECE_BYTES); piece >= 0; piece--) {
      const part = bytes.subarray(piece * PIECE_BYTES, (piece + 1) * PIECE_BYTES);
      await this.redis.eval(SET_IF_OPEN, 1, this.key, `${name}:${piece}`, part);
    }
  }

  async read(name: string): Promise<Buffer | undefined> {
    const pieces: Buffer[] = [];
    for (;;) {
      const piece = await this.redis.hgetBuffer(this.key, `${name}:${pieces.length}`);
      if (!piece) return undefined;
      pieces.push(piece);
      if (piece.length < PIECE_BYTES) return Buffer.concat(pieces);
    }
  }

  async has(name: string): Promise<boolean> {
    return (await this.redis.hexists(this.key, `${name}:0`)) === 1;
  }

  /** Removes a value of `length` bytes. */
  async remove(name: string, length: number): Promise<void> {
    const pieces = Array.from(
      { length: Math.floor(length / PIECE_BYTES) + 1 },
      (_, piece) => `${name}:${piece}`,
    );
    await this.redis.hdel(this.key, ...pieces);
  }

  async close(): Promise<void> {
    await this.redis.unlink(this.key);
  }
}
