import { InputError, PluginError } from '../errors';
import type { Plugin } from '../plugins/registry';

/** One promise of the contract. */
export interface Check<Subject> {
  readonly name: string;
  /** Whether the plugin's declaration makes this promise. By default it does. */
  applies?(plugin: Subject): boolean;
  /** Throws if the promise is broken. */
  run(plugin: Subject): void | Promise<void>;
}

/** How one check went. It is skipped when the plugin does not declare the ability. */
export interface CheckOutcome {
  name: string;
  status: 'passed' | 'failed' | 'skipped';
  /** For a failure, what went wrong and what to mend. */
  message?: string;
}

/** Fails the running check with `message` unless `condition` holds. */
export function ensure(condition: unknown, message: string): asserts condition {
  if (!condition) throw new PluginError(message);
}

const explain = (error: unknown): string =>
  error instanceof PluginError ? error.message : `It threw ${String(error)}`;

/** Runs `body` on one input, which a failure then names. Errors of the `allowed` kinds are an answer too. */
export async function onInput(
  input: string,
  body: () => unknown,
  ...allowed: (new () => Error)[]
): Promise<void> {
  try {
    await body();
  } catch (error) {
    if (allowed.some((kind) => error instanceof kind)) return;
    const kinds = allowed.map((kind) => new kind().name).join(' or ');
    const advice = kinds && !(error instanceof PluginError) ? `. Handle this input, or throw ${kinds}.` : '';
    throw new PluginError(`With ${input}: ${explain(error)}${advice}`);
  }
}

/** The first of `samples` that `attempt` does not refuse, as a plugin may take only texts, or only two columns. */
export function firstAccepted<Sample>(
  samples: readonly Sample[],
  attempt: (sample: Sample) => unknown,
): Sample {
  const refusals: string[] = [];
  for (const sample of samples) {
    try {
      attempt(structuredClone(sample));
      return sample;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refusals.push(error.message);
    }
  }
  throw new PluginError(
    `It refused the sample data (${refusals[0]}). Pass the check some that it takes, as { data }.`,
  );
}

/** Runs every check, whether or not an earlier one failed. */
export async function runChecks<Subject extends Plugin>(plugin: Subject, checks: readonly Check<Subject>[]) {
  const outcomes: CheckOutcome[] = [];
  for (const { name, applies, run } of checks) {
    try {
      const isDue = applies?.(plugin) ?? true;
      if (isDue) await run(plugin);
      outcomes.push({ name, status: isDue ? 'passed' : 'skipped' });
    } catch (error) {
      outcomes.push({ name, status: 'failed', message: explain(error) });
    }
  }
  return outcomes;
}
