// Decides whether a job is worth a worker, and whether it can go to one.
import type { Plugin, RunOptions } from '@clusterlens/core';
import { nodeThreads } from '../spawn-worker';
import { canRunTasks, hasWorkers } from './pool';
import { threadSettings } from './settings';
import { type Job, pluginsOf } from './task';

/** Rough costs in milliseconds, per cell and cluster of a linear fit, and per cell of a pair of rows. */
const LINEAR = 1.5e-5;
const QUADRATIC = 1e-7;

/** A guess at a job's time on one thread, from what its plugins declare. */
function estimatedMilliseconds(job: Job): number {
  const { rows, columns } = job.points;
  const ks = job.ks ?? [2];
  const clusters = ks.reduce((sum, k) => sum + k, 0);
  const pairs = QUADRATIC * rows * rows * (columns + 8);
  const scoring = job.metrics?.some(({ cost }) => cost === 'quadratic') ? pairs : 0;
  if (!('algorithm' in job)) return scoring + (LINEAR / 2) * rows * columns * ks.length;
  return (
    scoring + (job.algorithm.cost === 'quadratic' ? 2 * pairs : LINEAR * rows * (columns + 4) * clusters)
  );
}

/** Milliseconds of work left from which it pays to start workers, or to use running ones. */
const WORTH_STARTING = 150;
const WORTH_SENDING = 15;
/** Quicker jobs take longer to send than to do. */
const SMALLEST_TASK = 0.3;
/** Longer jobs would hold up a page or a progress bar. An abort gets more room, as options can make a job far slower than its estimate. */
const NOTICEABLE = 50;
const ABORTABLE = 10;
const PROVED_SLOW = 80;
/** The most of a first job's time that may have gone into compiling, on a busy machine. */
const COMPILING = 500;

let entryModule: string | undefined;

/** Importing the program's own entry in a worker would run the whole program again. */
function isEntry(module: string): boolean {
  if (entryModule === undefined) {
    const { createRequire } = process.getBuiltinModule('node:module');
    const { pathToFileURL } = process.getBuiltinModule('node:url');
    try {
      entryModule = pathToFileURL(createRequire(process.argv[1]).resolve(process.argv[1])).href;
    } catch {
      entryModule = ''; // The program is not a file.
    }
  }
  return module === entryModule;
}

/** Whether a worker thread can load the plugin. */
export function canTravel({ module }: Plugin): boolean {
  if (!module) return false;
  return nodeThreads() ? !isEntry(module) : threadSettings.createWorker !== undefined;
}

/** What the caller asked for. */
export interface Wishes extends Pick<RunOptions, 'signal' | 'onProgress'> {
  readonly threads: number;
  /** `threads` was given, so starting workers is welcome. */
  readonly wantsThreads: boolean;
}

/** Places the jobs of one batch: by their estimate at first, and by the clock once they have proved slow. */
export class Placement {
  #decision: 'open' | 'send' | 'keep' = 'open';
  #times: number[] = [];
  #elapsed = 0;

  constructor(private readonly wishes: Wishes) {}

  /** Whether this job, one of `left`, goes to a worker. */
  sends(job: Job, left: number): boolean {
    if (this.#decision === 'open' && this.#isWorthWorkers(job, left)) this.#decision = 'send';
    return this.#decision === 'send' && canRunTasks() && pluginsOf(job).every(canTravel);
  }

  /** Stops sending, because a worker could not run a job. */
  keepHere(): void {
    this.#decision = 'keep';
  }

  /** Times a job on this thread. */
  timed<Result>(work: () => Result): Result {
    const start = performance.now();
    const result = work();
    const time = performance.now() - start;
    this.#elapsed += time;
    this.#times = [time, this.#times[0] ?? time - COMPILING];
    return result;
  }

  #isWorthWorkers(job: Job, left: number): boolean {
    const { threads, wantsThreads, signal, onProgress } = this.wishes;
    // The lesser of the last two, as one job alone may have been slowed by compiling or by garbage collection.
    const clocked = this.#elapsed > PROVED_SLOW ? Math.min(...this.#times) : 0;
    const each = Math.max(estimatedMilliseconds(job), clocked);
    if (signal && each > ABORTABLE) return true;
    if ((onProgress || typeof document !== 'undefined') && each > NOTICEABLE) return true;
    const worthIt = wantsThreads || hasWorkers() ? WORTH_SENDING : WORTH_STARTING;
    return threads > 1 && left > 1 && each > SMALLEST_TASK && each * left > worthIt;
  }
}
