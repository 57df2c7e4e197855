/** A method, so that it is compared loosely: a statistic typed for a plain `Partition` also serves a `Partition<Input>`. */
type Statistic<Subject, Value> = { of(subject: Subject): Value }['of'];

/** Something that computes each statistic of itself at most once. */
export interface Sharing {
  /** The value of `statistic`, computed on first use. The function itself is the key, so define it once. */
  use<Value>(statistic: Statistic<this, Value>): Value;
}

/** Gives `subject` its `use` method. */
export function withSharing<Subject extends Sharing>(subject: Omit<Subject, 'use'>): Subject {
  const known = new Map<unknown, unknown>();
  const use = (statistic: (subject: unknown) => unknown) => {
    if (!known.has(statistic)) known.set(statistic, statistic(subject));
    return known.get(statistic);
  };
  return Object.assign(subject, { use }) as unknown as Subject;
}
