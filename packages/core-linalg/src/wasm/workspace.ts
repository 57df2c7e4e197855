import { TooLargeError } from '@clusterlens/core';

const PAGE = 65536;
const FEWEST_PAGES = 2048;

/** What one call may hold at once: the 32-bit address space of WebAssembly, less some room. */
const MEMORY_LIMIT = 4e9;

/** Threads coordinate in the first bytes of the memory. */
const RESERVED_BYTES = 4096;

let memory: WebAssembly.Memory | undefined;
let mostPages = 65536;
let top = RESERVED_BYTES;
let touched = RESERVED_BYTES;
let calls = 0;

/** A shared memory reserves its maximum at once, and a phone may refuse that much. */
function reserveMemory(): WebAssembly.Memory {
  for (; ; mostPages /= 2) {
    try {
      return new WebAssembly.Memory({ initial: 16, maximum: mostPages, shared: true });
    } catch (error) {
      if (mostPages <= FEWEST_PAGES) throw error;
    }
  }
}

/** This thread's one memory. It is shared, so other threads can help and growing it leaves views valid. */
export function sharedMemory(): WebAssembly.Memory {
  memory ??= reserveMemory();
  return memory;
}

/** Tells one outermost workspace from the next. */
export const currentCall = (): number => calls;

/** Refuses work that needs more than 4 GB, or than the device grants, before it starts. `advice` says what would work. */
export function requireMemory(who: string, bytes: number, advice: string): void {
  const limit = Math.min(MEMORY_LIMIT, mostPages * PAGE);
  if (bytes <= limit) return;
  const size = (count: number) => (count / 1e9).toLocaleString('en', { maximumFractionDigits: 1 });
  throw new TooLargeError(
    `${who}: needs ${size(bytes)} GB of memory, and the limit is ${size(limit)} GB. ${advice}`,
  );
}

interface ArrayType<View> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBuffer, byteOffset: number, length: number): View;
}

/** Arrays that kernels can reach, by their `byteOffset`. They last until the workspace ends: copy results out. */
export class Workspace {
  constructor(readonly who: string) {}

  /** An array with whatever was there before, for a caller that will write all of it. */
  reserve<View>(type: ArrayType<View>, length: number): View {
    const start = top;
    // Cache-line aligned, with slack for a kernel that reads a whole vector at the end.
    const end = start + Math.ceil((length * type.BYTES_PER_ELEMENT + 16) / 64) * 64;
    const held = sharedMemory().buffer.byteLength / PAGE;
    requireMemory(this.who, end, 'Use fewer rows or columns.');
    const needed = Math.ceil(end / PAGE);
    if (needed > held)
      sharedMemory().grow(Math.min(mostPages, Math.max(needed, Math.ceil(held * 1.25))) - held);
    top = end;
    touched = Math.max(touched, end);
    return new type(sharedMemory().buffer, start, length);
  }

  #zeroed<View extends { fill(value: number): View }>(type: ArrayType<View>, length: number): View {
    const isFresh = top >= touched;
    const view = this.reserve(type, length);
    return isFresh ? view : view.fill(0);
  }

  f64(length: number): Float64Array {
    return this.#zeroed(Float64Array, length);
  }

  f32(length: number): Float32Array {
    return this.#zeroed(Float32Array, length);
  }

  i32(length: number): Int32Array {
    return this.#zeroed(Int32Array, length);
  }

  /** A copy of `values` that kernels can reach. */
  copy<View extends { set(values: ArrayLike<number>): void }>(
    type: ArrayType<View>,
    values: ArrayLike<number>,
  ): View {
    const view = this.reserve(type, values.length);
    view.set(values);
    return view;
  }

  /** An `@unmanaged` class, whose `layout` is in generated/layouts.ts. An array stands for its address. */
  struct<Name extends string>(
    layout: readonly Name[],
    fields: Record<NoInfer<Name>, number | ArrayBufferView>,
  ): Int32Array {
    const words = layout.map((name) => {
      const field: number | ArrayBufferView = fields[name];
      return typeof field === 'number' ? field : field.byteOffset;
    });
    return this.copy(Int32Array, words);
  }
}

/** Runs synchronous `work`, then frees all that it allocated. Workspaces nest like a stack. */
export function withWorkspace<Result>(who: string, work: (space: Workspace) => Result): Result {
  const mark = top;
  if (mark === RESERVED_BYTES) calls++;
  try {
    return work(new Workspace(who));
  } finally {
    top = mark;
  }
}

/** Rounds up to a multiple. */
export const padded = (count: number, multiple: number): number => Math.ceil(count / multiple) * multiple;
