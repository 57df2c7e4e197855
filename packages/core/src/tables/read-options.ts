import { InputError } from '../errors';
import { checkOptions } from '../plugins/options';
import { describeValue } from '../wording';
import type { ReadOptions } from './table';

const READ_OPTIONS = {
  decimal: { type: 'choice', choices: ['point', 'comma'], description: 'The decimal mark' },
  header: { type: 'boolean', description: 'Whether the first row names the columns' },
  skip: { type: 'integer', min: 0, description: 'Lines to pass over' },
  transpose: { type: 'boolean', description: 'Whether the samples are the columns' },
} as const;

/** Refuses anything but a list of strings, or nothing. */
export function checkNames(who: string, option: string, value: unknown): void {
  if (value === undefined || (Array.isArray(value) && value.every((name) => typeof name === 'string')))
    return;
  throw new InputError(`${who}: ${option} is ${describeValue(value)}. Pass a list of strings.`);
}

/** Checks the options that all readers share; `others` names the further ones that `who` takes. */
export function checkReadOptions(who: string, options: ReadOptions, others: readonly string[] = []): void {
  checkOptions(who, READ_OPTIONS, options, ['name', 'na', ...others]);
  checkNames(who, 'na', options.na);
}

/** Puts the input's name before a reader's refusal. */
export const naming = (name: string, error: unknown): unknown =>
  error instanceof InputError ? new InputError(`${name}: ${error.message}`, { cause: error.cause }) : error;
