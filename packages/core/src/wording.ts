/** A value as an error message shows it: short, and with text in quotes. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (typeof value === 'function')
    return 'kind' in value && 'id' in value ? `the plugin ${value.id}` : 'a function';
  if (typeof value === 'object' && value !== null) return 'length' in value ? 'a list' : 'an object';
  return String(value);
}

function editDistance(a: string, b: string): number {
  let previous = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      row.push(Math.min(row[j] + 1, previous[j + 1] + 1, previous[j] + (a[i] === b[j] ? 0 : 1)));
    }
    previous = row;
  }
  return previous[b.length];
}

/** The sentence that follows an unknown name: the nearest known one if any is near, or else the choices. */
export function suggest(name: string, known: readonly string[]): string {
  const distances = known.map((other) => editDistance(name.toLowerCase(), other.toLowerCase()));
  const least = distances.reduce((a, b) => Math.min(a, b), Infinity);
  if (least <= Math.max(1, name.length / 3)) return `Did you mean "${known[distances.indexOf(least)]}"?`;
  if (known.length === 0) return 'There are none to choose from.';
  return `Choose from ${known.slice(0, 40).join(', ')}${known.length > 40 ? ', …' : ''}.`;
}
