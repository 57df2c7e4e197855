import { InputError } from '@clusterlens/core';

/** A handler that turns a format library's failure into a refusal of the file. Our own refusals pass unchanged. */
export const refuseAs =
  (format: string, advice = 'Check whether it was cut off, or save it again.') =>
  (cause: unknown): never => {
    if (cause instanceof InputError) throw cause;
    const reason = (cause instanceof Error ? cause.message : String(cause))
      .replace(/\s+/g, ' ')
      .slice(0, 160);
    throw new InputError(`cannot be read as ${format} (${reason}). ${advice}`, { cause });
  };
