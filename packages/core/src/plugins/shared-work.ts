import type { Input } from '../input/input';
import type { FloatRows, Points } from '../input/points';

/** Rows, and the costly work on them that the plugins of one call share. */
export interface SharedWork<Rows = Points> {
  readonly points: Rows;
  /**
   * The value of `statistic` for these rows, computed on first use and not to be modified. The function and its
   * parameters are the key, so define it once, and pass the distance, counts and seeds one by one.
   */
  use<Value, Parameters extends unknown[]>(
    statistic: (shared: SharedWork<Rows>, ...parameters: Parameters) => Value,
    ...parameters: Parameters
  ): Value;
}

/** Keyed by objects that only a call holds, so nothing outlives the call or sees a user's later edits. */
const workByRows = new WeakMap<object, unknown>();

/** The work shared on `points`. Unless they came from {@link withSharedWork}, it starts empty. */
export function sharedWorkOn<Rows extends object>(points: Rows): SharedWork<Rows> {
  const existing = workByRows.get(points);
  if (existing) return existing as SharedWork<Rows>;
  const known: { key: unknown[]; value: unknown }[] = [];
  const shared: SharedWork<Rows> = {
    points: { ...points },
    use(statistic, ...parameters) {
      const key = [statistic, parameters.length, ...parameters];
      const found = known.find((entry) => entry.key.every((part, at) => Object.is(part, key[at])));
      if (found) return found.value as never;
      const value = statistic(shared, ...parameters);
      known.push({ key, value });
      return value;
    },
  };
  workByRows.set(shared.points, shared);
  return shared;
}

/**
 * The same checked rows, as an object on which every plugin and driver shares its work.
 * Keep it for one call only: its arrays must not change while it is in use.
 */
export const withSharedWork = <Rows extends Input | FloatRows>(points: Rows): Rows =>
  sharedWorkOn(points).points;

/** Whether `data` came from {@link withSharedWork}, and so needs no second check. */
export const isShared = (data: unknown): data is Input => workByRows.has(data as object);
