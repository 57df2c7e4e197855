// Jobs as plain data, and what runs them elsewhere.
import type { AnyOptions, PluginKind } from '../plugins/options';
import type { FitOutcome } from './fit-job';
import type { Curve } from './score';

/** A plugin as another thread can find it. Another machine goes by `kind` and `id` alone. */
export interface PluginAddress {
  readonly module: string;
  readonly kind: PluginKind;
  readonly id: string;
  /** A plugin among them, or in a list among them, is `{ plugin: PluginAddress }`. */
  readonly options: AnyOptions;
}

/** A job as plain data. */
export interface Task {
  readonly algorithm?: PluginAddress;
  readonly metrics?: readonly PluginAddress[];
  /** How to draw the rows, if `input` has none. */
  readonly resample?: { readonly metric: PluginAddress; readonly source: object; readonly index: number };
  /** The rest of the job. Its `distance` is addressed as an option is. */
  readonly input: AnyOptions;
  /** The same for the tasks of one call on the same rows or source, which may then share work. */
  readonly rowsKey?: string;
  /** The most threads that the call it belongs to may use. */
  readonly threads: number;
}

/** A finished job. */
export interface TaskResult {
  readonly result: FitOutcome | Curve[];
  readonly threadsUsed: number;
}

/** What comes back from a task. One that `cannotRun` there is run on the calling thread. */
export type Reply = TaskResult | { error: unknown; kind: number } | { cannotRun: true };

/** The tasks of one stage of a call. */
export interface TaskBatch {
  /** How many threads are serving it at the moment. */
  readonly threads: number;
  /** Rejects at once when `signal` aborts. */
  run(task: Task, signal: AbortSignal): Promise<Reply>;
  /** Stops what is still running, and removes what was stored. It never rejects. */
  close(): Promise<void>;
}

/** Runs a call's fits somewhere other than on this machine's threads. `@clusterlens/queue` makes one. */
export interface Executor {
  open(): Promise<TaskBatch>;
}
