// What a caller and a worker tell each other. A task's large arrays are left out of it, and named by their hashes.
import { createHash } from 'node:crypto';
import type { Reply, Task } from '@clusterlens/core';

/** The data of a BullMQ job, whose id is that of its task. */
export interface Ticket {
  readonly batch: string;
}

/** A task with a reference in place of each large array, and the hashes of those. */
export interface Request {
  readonly task: unknown;
  readonly hashes: readonly string[];
}

/** A task's reply, the arrays that the worker needs first, or why the worker could not read or answer the task. */
export type Answer = Reply | { missing: string[] } | { trouble: string };

/** Smaller arrays cost less to send each time than to ask for. */
const LARGE_BYTES = 8192;
/** Node hashes less than 2 GB at a time. */
const HASHED_AT_ONCE = 2 ** 30;

/** The name of an array's type and bytes. */
export function hashOf(array: ArrayBufferView): string {
  const hash = createHash('sha256').update(array.constructor.name);
  const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
  for (let at = 0; at < bytes.length; at += HASHED_AT_ONCE)
    hash.update(bytes.subarray(at, at + HASHED_AT_ONCE));
  return hash.digest('hex');
}

/** A copy of plain data, in which `swap` has replaced the objects that it has something for. */
function swapped(value: unknown, swap: (part: object) => unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const other = swap(value);
  if (other) return other;
  if (Array.isArray(value)) return value.map((item) => swapped(item, swap));
  if (Object.prototype.toString.call(value) !== '[object Object]') return value;
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, swapped(part, swap)]));
}

/** Takes the large arrays out of a task. `known` spares hashing an array again for every task. */
export function toRequest(whole: Task, known: WeakMap<object, string>) {
  const arrays = new Map<string, ArrayBufferView>();
  const task = swapped(whole, (part) => {
    if (!ArrayBuffer.isView(part) || part.byteLength < LARGE_BYTES) return undefined;
    const hash = known.get(part) ?? hashOf(part);
    known.set(part, hash);
    arrays.set(hash, part);
    return { $array: hash };
  });
  return { request: { task, hashes: [...arrays.keys()] } satisfies Request, arrays };
}

/** The reverse of {@link toRequest}. */
export const toTask = ({ task }: Request, arrays: ReadonlyMap<string, unknown>): Task =>
  swapped(task, (part) => '$array' in part && arrays.get(String(part.$array))) as Task;
