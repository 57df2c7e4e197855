/** The caller's input cannot be used. The message says who refused, what arrived and what would work. */
export class InputError extends Error {
  override name = 'InputError';
}

/** The data cannot be split into this many clusters. Sweeps and resampling leave that fit out and go on. */
export class ImpossibleKError extends InputError {}

/** A formula has no value for this input. Tables of scores hold `null` and the message instead. */
export class NotDefinedError extends Error {
  override name = 'NotDefinedError';
}

/** A plugin broke its contract, or the thread that ran it died. */
export class PluginError extends Error {
  override name = 'PluginError';
}

/** An executor's server or workers are missing or unfit. The call itself may be sound, and can be tried again. */
export class ExecutorError extends Error {
  override name = 'ExecutorError';
}

/** The work would not fit in memory, and was refused before it began. In a table, only that score is left out. */
export class TooLargeError extends InputError {}

/** Whether an error only leaves one score out of a table, so that the other metrics go on. */
export const isAbstention = (error: unknown): error is Error =>
  error instanceof NotDefinedError || error instanceof TooLargeError;
