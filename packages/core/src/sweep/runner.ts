import type { Executor } from './executor';
import type { FitJob, FitOutcome } from './fit-job';
import type { ResampleJob } from './resample';
import type { Curve, ScoreJob } from './score';

/** How far a call has come. */
export interface Progress {
  /** What it is doing now, in a few words. */
  readonly stage: string;
  /** From 0 to 1 over the whole call. It never goes down. */
  readonly fraction: number;
}

/** The options of every call that repeats fits. */
export interface RunOptions {
  seed?: number;
  onProgress?: (progress: Progress) => void;
  signal?: AbortSignal;
  /** The most threads to use. By default, one per core. The result does not depend on it. */
  threads?: number;
  /** Runs the fits on other machines. The result does not depend on it. */
  executor?: Executor;
}

/** Runs a driver's jobs, on threads where that pays. `createRunner` in core-linalg makes one. */
export interface Runner {
  readonly seed: number;
  /** The most threads that have worked at once so far. */
  readonly threadsUsed: number;
  /** A runner for the next `share` of this one's progress. */
  stage(name: string, share: number): Runner;
  /** Runs `count` jobs. Both callbacks are called in order of index, so results never depend on timing. */
  fitEach(
    count: number,
    job: (index: number) => FitJob | ResampleJob,
    receive: (outcome: FitOutcome, index: number) => void,
  ): Promise<void>;
  score(job: ScoreJob): Promise<Curve[]>;
  /** Reports progress within this stage, lets other events run, and throws if the call was aborted. */
  pause(fraction?: number): Promise<void>;
}
