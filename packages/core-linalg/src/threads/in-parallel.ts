import { PluginError } from '@clusterlens/core';
import { sourceOf } from '../wasm/kernels';
import { currentCall, sharedMemory } from '../wasm/workspace';
import {
  type Board,
  boardOf,
  CHUNK_BITS,
  type ChunkKernel,
  FAILED,
  FINISHED,
  HELPED,
  OPEN,
  SEATS,
  SPINS,
  workOn,
} from './board';
import { canShareMemory, hasWorkers, recruit, startWorkers } from './pool';
import { threadCount } from './settings';

/** How a kernel's work divides. */
export interface Split {
  readonly count: number;
  /** Items per chunk. It must not depend on the thread count, or results would. */
  readonly grain: number;
  /** Roughly the arithmetic operations of the whole job. */
  readonly work: number;
}

/** Sharing a job costs a few microseconds, inviting a running worker a few hundred, and starting one 50 ms. */
const WORTH_SHARING = 5e4;
const WORTH_INVITING = 5e6;
const WORTH_STARTING = 1e8;

const STALLED_SECONDS = 60;
const GENERATIONS = 1000;

const kernels: ChunkKernel[] = [];
let board: Board | undefined;
let generation = 1;
let seats = 0;
let ticket = 0;
let call = -1;
let workInCall = 0;

function isWorthThreads({ count, grain, work }: Split): boolean {
  if (work < WORTH_SHARING || count <= grain || count / grain >= 2 ** CHUNK_BITS - 1) return false;
  workInCall = work + (call === currentCall() ? workInCall : 0);
  call = currentCall();
  return (
    workInCall >= (hasWorkers() ? WORTH_INVITING : WORTH_STARTING) && threadCount() > 1 && canShareMemory()
  );
}

/** Makes the next kernel invite its helpers anew. */
export function forgetHelpers(): void {
  generation = (generation % GENERATIONS) + 1;
  board?.words.fill(0, SEATS, HELPED);
}

function inviteHelpers({ words }: Board, kernel: ChunkKernel): void {
  if (!kernels.includes(kernel) || seats !== threadCount()) {
    if (!kernels.includes(kernel)) kernels.push(kernel);
    seats = threadCount();
    forgetHelpers();
  }
  for (let seat = 1; seat < seats; seat++) {
    if (Atomics.load(words, SEATS + seat) !== 0) continue;
    ticket = (ticket % 2 ** 30) + 1;
    Atomics.store(words, SEATS + seat, ticket);
    recruit({ memory: sharedMemory(), kernels: kernels.map(sourceOf), generation, seat, ticket }, seats);
  }
}

function awaitHelpers({ words }: Board, chunks: number): void {
  for (let spins = 0, finished = 0; finished < chunks; spins++) {
    const hasStalled =
      spins > SPINS && Atomics.wait(words, FINISHED, finished, STALLED_SECONDS * 1000) === 'timed-out';
    if (hasStalled) Atomics.store(words, FAILED, 1);
    finished = hasStalled ? chunks : Atomics.load(words, FINISHED);
  }
  if (Atomics.exchange(words, FAILED, 0)) {
    forgetHelpers();
    throw new PluginError('A thread failed in the middle of a computation. Try again, or with threads: 1.');
  }
}

/** Starts the workers for `work` that is about to come, so that they load while this thread copies its input. */
export function expectWork(work: number): void {
  if (work >= WORTH_STARTING && threadCount() > 1 && canShareMemory()) startWorkers(threadCount() - 1);
}

/** Runs `kernel` on every chunk, with helpers where that pays. The chunks are the same for any number of threads. */
export function inParallel<Args extends number[]>(
  kernel: ChunkKernel<Args>,
  split: Split,
  ...args: Args
): void {
  const { count, grain } = split;
  if (!isWorthThreads(split)) {
    for (let from = 0; from < count; from += grain) kernel(from, Math.min(from + grain, count), 0, ...args);
    return;
  }
  board ??= boardOf(sharedMemory());
  const { words, job } = board;
  const chunks = Math.ceil(count / grain);
  inviteHelpers(board, kernel as ChunkKernel);
  job[0] = kernels.indexOf(kernel as ChunkKernel);
  job[1] = count;
  job[2] = grain;
  job[3] = args.length;
  for (let i = 0; i < args.length; i++) job[4 + i] = args[i];
  Atomics.store(words, FINISHED, 0);
  Atomics.store(words, OPEN, (generation << CHUNK_BITS) + chunks);
  Atomics.notify(words, OPEN);
  workOn(board, kernels, generation, 0);
  awaitHelpers(board, chunks);
}

/** How many threads have worked on this thread's kernels since the last time it was asked. */
export function takeThreadsUsed(): number {
  const helped = board?.words.subarray(HELPED + 1);
  const helpers = helped?.reduce((sum, flag) => sum + flag) ?? 0;
  helped?.fill(0);
  return 1 + helpers;
}
