import { InputError } from './errors';
import { describeValue } from './wording';

/** Refuses anything but the result of another call, which is known by having `fields`. */
export function checkResult(who: string, result: unknown, fields: readonly string[], source: string): void {
  const missing = fields.find((field) => Object(result)[field] === undefined);
  if (missing === undefined) return;
  const arrived = result instanceof Promise ? 'a promise, which needs an await' : describeValue(result);
  throw new InputError(`${who}: got ${arrived}, with no "${missing}". Pass ${source}.`);
}
