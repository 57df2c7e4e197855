import { deserialize } from 'node:v8';
import type { Store } from './store';

const MOST_BYTES = 2 ** 30;
const IDLE_SECONDS = 60;

/** A worker's arrays by hash. The least recently used go beyond a gigabyte, and all go after an idle minute. */
export class ArrayCache {
  readonly #arrays = new Map<string, ArrayBufferView>();
  /** Downloads under way, so that the worker's other tasks wait for them rather than repeat them. */
  readonly #coming = new Map<string, Promise<Buffer | undefined>>();
  #bytes = 0;
  readonly #idle = setTimeout(() => this.#shrinkTo(0, 0), IDLE_SECONDS * 1000).unref();

  /** Those of the arrays that are here or in the store. */
  async gather(hashes: readonly string[], store: Store): Promise<Map<string, ArrayBufferView>> {
    const found = new Map<string, ArrayBufferView>();
    for (const hash of hashes) {
      const array = this.#arrays.get(hash) ?? (await this.#download(hash, store));
      if (!array) continue;
      if (!this.#arrays.delete(hash)) this.#bytes += array.byteLength;
      this.#arrays.set(hash, array);
      found.set(hash, array);
    }
    this.#shrinkTo(MOST_BYTES, found.size);
    this.#idle.refresh();
    return found;
  }

  async #download(hash: string, store: Store): Promise<ArrayBufferView | undefined> {
    const key = `${store.key}:${hash}`;
    if (!this.#coming.has(key))
      this.#coming.set(
        key,
        store.read(`array:${hash}`).finally(() => this.#coming.delete(key)),
      );
    const bytes = await this.#coming.get(key);
    return bytes && deserialize(bytes);
  }

  /** The newest `spared` stay whatever their size, as the next task will need them again. */
  #shrinkTo(bytes: number, spared: number): void {
    for (const [hash, array] of this.#arrays) {
      if (this.#bytes <= bytes || this.#arrays.size <= spared) return;
      this.#arrays.delete(hash);
      this.#bytes -= array.byteLength;
    }
  }
}
