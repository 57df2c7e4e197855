import {
  type Curve,
  checkOptions,
  type FitJob,
  type FitOutcome,
  InputError,
  type ResampleJob,
  type Runner,
  type RunOptions,
  type ScoreJob,
  seedOption,
} from '@clusterlens/core';
import { type Crew, runJobs } from './run-jobs';
import { MAX_THREADS, threadCount, threadsOption } from './settings';

/** The names of {@link RunOptions}, for a driver to let through `checkOptions`. */
export const runOptionNames = ['seed', 'onProgress', 'signal', 'threads', 'executor'] as const;

/** The calling thread lets timers and aborts through at least this often. */
const TURN = 25;

/** What the stages of one call share. */
interface Call extends Crew {
  readonly seed: number;
  fraction: number;
  turnStart: number;
}

const nextTurn = () => new Promise((resolve) => (globalThis.setImmediate ?? setTimeout)(resolve));

class Stage implements Runner {
  readonly seed: number;
  #handedOut = 0;

  constructor(
    private readonly call: Call,
    private readonly name: string,
    private readonly start = 0,
    private readonly share = 1,
  ) {
    this.seed = call.seed;
  }

  get threadsUsed(): number {
    return this.call.threadsUsed;
  }

  stage(name: string, share: number): Runner {
    const start = this.start + this.#handedOut * this.share;
    this.#handedOut += share;
    return new Stage(this.call, name, start, share * this.share);
  }

  async pause(fraction?: number): Promise<void> {
    const { call } = this;
    call.signal?.throwIfAborted();
    if (fraction !== undefined) {
      // Rounded, so that shares that add up to 1 end on exactly 1.
      const reached = Math.round((this.start + fraction * this.share) * 1e9) / 1e9;
      call.fraction = Math.min(1, Math.max(call.fraction, reached));
      call.onProgress?.({ stage: this.name, fraction: call.fraction });
    }
    if (performance.now() - call.turnStart > TURN) {
      await nextTurn();
      call.turnStart = performance.now();
    }
    call.signal?.throwIfAborted();
  }

  fitEach(
    count: number,
    jobAt: (index: number) => FitJob | ResampleJob,
    receive: (outcome: FitOutcome, index: number) => void,
  ) {
    return runJobs(this.call, { count, jobAt, receive, pause: (fraction) => this.pause(fraction) });
  }

  async score(job: ScoreJob): Promise<Curve[]> {
    const curves: Curve[] = [];
    const receive = (result: Curve[]) => void curves.push(...result);
    await runJobs(this.call, {
      count: 1,
      jobAt: () => job,
      receive,
      pause: (fraction) => this.pause(fraction),
    });
    return curves;
  }
}

/** The runner for one call of a driver. Other options than {@link RunOptions} are the driver's to check. */
export function createRunner(who: string, options: RunOptions = {}): Runner {
  const { onProgress, signal, executor } = options;
  const given = { seed: options.seed, threads: options.threads };
  const { seed, threads = threadCount() } = checkOptions(
    who,
    { seed: seedOption, threads: threadsOption },
    given,
  );
  if (onProgress !== undefined && typeof onProgress !== 'function')
    throw new InputError(`${who}: onProgress must be a function.`);
  if (signal !== undefined && !signal?.throwIfAborted)
    throw new InputError(`${who}: signal must be an AbortSignal.`);
  if (executor !== undefined && typeof executor?.open !== 'function')
    throw new InputError(`${who}: executor must be what \`await createQueueExecutor({ url })\` gives.`);
  const state = {
    wantsThreads: given.threads !== undefined,
    threadsUsed: 1,
    fraction: 0,
    turnStart: performance.now(),
  };
  return new Stage(
    { seed, threads: Math.min(threads, MAX_THREADS), onProgress, signal, executor, ...state },
    who,
  );
}
