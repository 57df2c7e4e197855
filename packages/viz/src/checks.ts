import { describeValue, InputError } from '@clusterlens/core';

/** Refuses an optional list unless it has one entry per row or column. */
export function checkList(
  who: string,
  name: string,
  list: ArrayLike<unknown> | undefined,
  count: number,
  unit: string,
) {
  const isList = typeof list === 'object' && list?.length !== undefined;
  if (list === undefined || (isList && list.length === count)) return;
  const arrived = isList ? `has ${list.length} entries` : `is ${describeValue(list)}`;
  throw new InputError(`${who}: ${name} ${arrived}. Pass a list of ${count}, one per ${unit}.`);
}
