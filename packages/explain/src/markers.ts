import { type Contrast, mostTelling, type Standing } from './columns/contrast';
import { MISSING, quantileOf, tally } from './columns/variable';
import type { Marker, ProfiledColumn } from './results';
import type { Sample } from './sample';

const MOST_MARKERS = 8;
const MOST_SHARES = 8;
/** Only a cluster's best column is a marker with less strength than this. */
const WEAKEST = 0.15;

/** A cluster's standing in a column, in the user's units. It must have one. */
export function markerOf(contrast: Contrast, cluster: number, { starts, weights }: Sample): Marker {
  const { variable, masses, total, standings } = contrast;
  const { effect, level, position, mass } = standings[cluster] as Standing;
  const column = variable.name;
  const own = tally(variable, weights, starts[cluster], starts[cluster + 1]);
  const others = new Float64Array(own.length);
  for (let code = 0; code < own.length; code++) others[code] = masses[code] - own[code];
  if (variable.kind === 'number') {
    const median = quantileOf(variable.levels, own, mass, 0.5);
    const otherMedian = quantileOf(variable.levels, others, total - mass, 0.5);
    return { kind: 'number', column, effect, level, median, otherMedian };
  }
  const shares = variable.levels
    .map((value, code) => ({ value, share: own[code] / mass }))
    .filter(({ share }) => share > 0)
    .sort((a, b) => b.share - a.share);
  return {
    ...{ kind: 'category', column, effect, value: variable.levels[position] },
    share: own[position] / mass,
    otherShare: Math.max(0, others[position]) / (total - mass),
    shares: shares.slice(0, MOST_SHARES),
  };
}

/** A cluster's own most telling columns. Its `traits` come first, as they repeat one another least. */
export function markersOf(
  contrasts: readonly Contrast[],
  traits: readonly Contrast[],
  cluster: number,
  sample: Sample,
): Marker[] {
  const telling = mostTelling(contrasts, cluster, MOST_MARKERS).filter(
    ({ standings }, at) => at === 0 || (standings[cluster] as Standing).strength >= WEAKEST,
  );
  return [...new Set([...traits, ...telling])]
    .slice(0, MOST_MARKERS)
    .map((contrast) => markerOf(contrast, cluster, sample));
}

/** How much the clusters differ in a column, less what chance gives (Kelley, 1935; Bergsma, 2013). */
export function profiledColumn({ variable, standings, association }: Contrast): ProfiledColumn {
  const cells = variable.codes.filter((code) => code !== MISSING).length;
  const freedomOf = (count: number) => count - 1 - (count - 1) ** 2 / (cells - 1);
  const k = standings.filter(Boolean).length;
  const { length } = variable.levels;
  const [chance, most] =
    variable.kind === 'number'
      ? [(k - 1) / (cells - 1), (cells - k) / (cells - 1)]
      : [((k - 1) * (length - 1)) / (cells - 1), Math.min(freedomOf(k), freedomOf(length))];
  const squared = most > 0 ? (association - chance) / most : 0;
  return { column: variable.name, strength: Math.sqrt(Math.max(0, Math.min(1, squared))) };
}
