// Jobs as plain data: plugins travel as { module, id, options }, and errors by name.

import type { AnyOptions, Curve, FitJob, FitOutcome, ScoreJob } from '@clusterlens/core';
import type { PluginAddress } from './plugin-address';

/** Work for any thread. */
export type Job = FitJob | ScoreJob;

/** A job as plain data. */
export interface Task {
  readonly algorithm?: PluginAddress;
  readonly metrics?: readonly PluginAddress[];
  /** The rest of the job. Its `distance` is addressed as an option is. */
  readonly input: AnyOptions;
  /** The same for the tasks of one call on the same rows, which may then share work. */
  readonly rowsKey?: string;
  /** The most threads that the call it belongs to may use. */
  readonly threads: number;
}

/** A finished job. */
export interface Done {
  readonly result: FitOutcome | Curve[];
  readonly threadsUsed: number;
}

/** What comes back from a task. One that `cannotRun` there is run on the calling thread. */
export type Reply = Done | { error: unknown; kind: number } | { cannotRun: true };

/** Runs tasks elsewhere. The pool is one; a job queue could be another. */
export type Executor = (task: Task, signal: AbortSignal) => Promise<Reply>;
