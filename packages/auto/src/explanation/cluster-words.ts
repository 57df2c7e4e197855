// Sentences on what one cluster is.
import { formatNumber, formatShare } from '@clusterlens/core';
import type { Marker, ProfiledColumn } from '@clusterlens/explain';
import type { ClusterProfile } from '../result';

const MOST_TRAITS = 3;
/** An unused column is mentioned if it differs this much among the clusters, and in this one. */
const NOTABLE = { strength: 0.1, number: 0.2, category: 0.1 };
/** A smaller effect among the columns that made the clusters sets none apart. */
const TELLING = 0.15;
/** A rule that was measured on fewer of its cluster's rows says so. */
const FEW_TESTED = 20;

/** "a, b and c". */
export const listed = (items: readonly (string | number)[]): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;

/** Two numbers, with enough digits to tell them apart. */
export function contrasted(value: number, other: number): string[] {
  const needed = Math.ceil(Math.log10(Math.abs(other / (value - other)))) + 2;
  const digits = value === other ? 3 : Math.min(15, Math.max(3, needed));
  return [formatNumber(value, digits), formatNumber(other, digits)];
}

/** Only the first of a list says what its numbers are. */
function markerWords(markers: readonly Marker[]): string {
  const firstNumber = markers.find(({ kind }) => kind === 'number');
  const phrases = markers.map((marker, at) => {
    const where = at === 0 ? ' in the rest' : '';
    if (marker.kind === 'category') {
      const { column, value, share, otherShare } = marker;
      return `${column} is ${value} (${formatShare(share)} against ${formatShare(otherShare)}${where})`;
    }
    const [own, others] = contrasted(marker.median, marker.otherMedian);
    const median = marker === firstNumber ? 'median ' : '';
    const against = marker.level === 'medium' || own === others ? '' : ` against ${others}${where}`;
    return `${marker.level} ${marker.column} (${median}${own}${against})`;
  });
  return phrases.length > 0 ? `${listed(phrases)}.` : '';
}

const isMedium = (marker: Marker) => marker.kind === 'number' && marker.level === 'medium';

/** What sets a cluster apart, as a sentence that starts in lower case, or with the name of a category. */
export function traitsOf({ markers, keywords, typical }: ClusterProfile): string {
  if (keywords.length > 0) return `keywords: ${keywords.join(', ')}.`;
  const telling = markers.filter((marker) => Math.abs(marker.effect) >= TELLING || isMedium(marker));
  if (markers.length > 0)
    return markerWords(telling.slice(0, MOST_TRAITS)) || 'like the rest in every column.';
  const names = typical.map((name) => (name.includes(',') ? `“${name}”` : name));
  return names.length > 0 ? `typified by ${listed(names)}.` : '';
}

/** A cluster's rule, and how well it holds. */
export function ruleOf({ rule }: ClusterProfile, noun: string): string {
  if (!rule) return '';
  const { text, precision, recall, testRows } = rule;
  const caution = testRows < FEW_TESTED ? `; tested on ${testRows} of its rows` : '';
  return `${text} (true of ${formatShare(recall)} of the ${noun}; ${formatShare(precision)} of such rows are in it${caution}).`;
}

/** How a cluster differs in the columns that did not make it, where that is more than chance. */
export function profileOf({ profile, size }: ClusterProfile, profiled: readonly ProfiledColumn[]): string {
  const strong = profiled.filter(({ strength }) => strength >= NOTABLE.strength).map(({ column }) => column);
  // An effect has a standard error of about 0.5 to 0.6 over the root of the rows.
  const notable = profile.filter(
    ({ column, effect, kind }) =>
      strong.includes(column) && Math.abs(effect) >= Math.max(NOTABLE[kind], 1.5 / Math.sqrt(size)),
  );
  return markerWords(notable.sort((a, b) => Math.abs(b.effect) - Math.abs(a.effect)).slice(0, MOST_TRAITS));
}
