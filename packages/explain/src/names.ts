import { describeValue, InputError, type Label } from '@clusterlens/core';

/** Names by label: `{ 0: 'Savers', 3: 'Borrowers' }`, or a list from label 0 on. */
export type ClusterNames = Readonly<Record<string | number, string>> | readonly string[];

/** What a name can be made of. */
export interface NameParts {
  /** The most telling first. */
  readonly parts: readonly string[];
  /** How many of them a name has, unless it takes more to be unique. */
  readonly usual: number;
  /** The name if there are none. */
  readonly fallback: string;
}

/** "high income, high spend" becomes "high income and spend". */
const joined = (parts: readonly string[]) =>
  parts.join(', ').replace(/^((?:high|medium|low) (?:at )?)([^,]*), \1/, '$1$2 and ');

/** The name for each of `labels`, if it has one. Refuses names that are empty, given twice or for no cluster. */
export function checkClusterNames(
  who: string,
  names: ClusterNames,
  labels: readonly Label[],
): (string | undefined)[] {
  if (typeof names !== 'object' || names === null)
    throw new InputError(
      `${who}: names is ${describeValue(names)}. Pass names by label, as in { 0: 'Savers' }.`,
    );
  const known = labels.map(String);
  const given = new Map<string, string>();
  for (const [label, name] of Object.entries(names)) {
    if (!known.includes(label)) {
      const choices = known.length > 12 ? `${known[0]} to ${known.at(-1)}` : known.join(', ');
      throw new InputError(`${who}: there is no cluster ${label} to name. Choose from ${choices}.`);
    }
    if (typeof name !== 'string' || !name.trim())
      throw new InputError(`${who}: the name for ${label} is ${describeValue(name)}. Pass some text.`);
    if ([...given.values()].includes(name.trim()))
      throw new InputError(
        `${who}: two clusters would be called ${describeValue(name)}. Give each its own name.`,
      );
    given.set(label, name.trim());
  }
  return known.map((label) => given.get(label));
}

/** A name for each cluster: the one `given`, or else as few of its parts as make it unlike every other. */
export function uniqueNames(
  clusters: readonly NameParts[],
  given: readonly (string | undefined)[],
): string[] {
  const counts = clusters.map(({ usual }) => usual);
  const partsOf = (at: number) => clusters[at].parts.slice(0, counts[at]);
  const taken = new Set(given);
  function nameOf(at: number): string {
    const words = joined(partsOf(at));
    // A capital would change a code such as pH.
    return (
      given[at] ??
      (words.replace(/^\p{Ll}(?!\p{Lu})/u, (first) => first.toUpperCase()) || clusters[at].fallback)
    );
  }
  for (let isGrowing = true; isGrowing; ) {
    const keys = clusters.map((_, at) => given[at] ?? partsOf(at).sort().join());
    const growing = [...keys.keys()].filter(
      (at) =>
        (keys.indexOf(keys[at]) !== keys.lastIndexOf(keys[at]) || taken.has(nameOf(at))) &&
        counts[at] < clusters[at].parts.length,
    );
    for (const at of growing) counts[at]++;
    isGrowing = growing.length > 0;
  }
  return clusters.map((_, at) => {
    let name = nameOf(at);
    for (let copy = 2; given[at] === undefined && taken.has(name); copy++) name = `${nameOf(at)} (${copy})`;
    taken.add(name);
    return name;
  });
}
