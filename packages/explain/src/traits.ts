// The few words that tell a cluster from the others, by its columns.
import { Pearson } from '@clusterlens/core-linalg/internal';
import { type Contrast, mostTelling, type Standing } from './columns/contrast';
import { MISSING, tally, type Variable } from './columns/variable';
import { markerOf } from './markers';
import type { Sample } from './sample';

const CANDIDATES = 24;
const MOST_TRAITS = 3;
/** A column with less strength than this is not worth naming a cluster by. */
const WEAKEST = 0.25;
/** Two clusters are told apart once their mean ranks differ by this much, or their shares by twice as much. */
const APART = 0.3;
/** What a trait's strength, each of its letters, and repeating an earlier one count for, beside what it tells apart. */
const WORTH = { strength: 0.6, letter: -0.006, repeat: -0.3 };
const COMPARED_ROWS = 300;
const NEARLY_ALL = 0.75;
/** From this effect, the highest of several high clusters is "very" high. */
const EXTREME = 0.97;
const LONGEST_VALUE = 30;
const UNIT = /(?<=\p{L}{3})(?:[\s_.](?:[mck]m|[mk]?g|lbs?|usd|eur|gbp|kwh)|\s*\([^()]{1,6}\))$/iu;
const COMPASS = [
  { name: /^lat(?:itude)?$/i, high: 'north', low: 'south' },
  { name: /^(?:lo?ng?|longitude)$/i, high: 'east', low: 'west' },
];

/** `CASH_ADVANCE` and `cashAdvance` become "cash advance", and a unit goes. Codes such as `TP53`, `BMI` and `pH` stay as they are. */
export function plainName(column: string): string {
  const words = column
    .replace(/^x\.(?=\p{L})/iu, '') // R writes this before the columns of a matrix.
    .replace(/(\p{Ll}{2})(\p{Lu}\p{Ll})/gu, '$1 $2')
    .replace(UNIT, '')
    .split(/[\s_]+|(?<=\p{L})\.(?=\p{L})/u)
    .filter(Boolean);
  const isShouted = !/\p{Ll}/u.test(column) && /(?:^|[\s_])\p{Lu}{5,}(?:$|[\s_])/u.test(column);
  const isWord = (word: string) => (isShouted ? /^\p{Lu}{2,}$/u : /^\p{Lu}\p{Ll}{2,}$/u).test(word);
  return words.map((word) => (isWord(word) ? word.toLowerCase() : word)).join(' ') || column;
}

const negated = (column: string) =>
  /^is /.test(column) ? column.replace('is', 'not') : `no ${column.replace(/^has /, '')}`;

/** A cluster's standing in a column in a few words, such as "high cash advance". */
export function wordsFor(contrast: Contrast, cluster: number, sample: Sample): string {
  const marker = markerOf(contrast, cluster, sample);
  const column = plainName(marker.column);
  if (marker.kind === 'category') {
    if (/^(?:yes|true)$/i.test(marker.value)) return column;
    if (/^(?:no|false)$/i.test(marker.value)) return negated(column);
    return `${marker.share < 0.5 ? 'often ' : ''}${column} = ${[...marker.value].slice(0, LONGEST_VALUE).join('')}`;
  }
  const { variable, standings } = contrast;
  const levels = variable.levels as Float64Array;
  const { position, mass } = standings[cluster] as Standing;
  const own = tally(variable, sample.weights, sample.starts[cluster], sample.starts[cluster + 1]);
  // Longitudes that span half the globe may wrap around the date line.
  const compass =
    levels[levels.length - 1] - levels[0] < 180 && COMPASS.find(({ name }) => name.test(column));
  if (compass && marker.level !== 'medium') return compass[marker.level];
  const isFlag = levels.length === 2 && levels[0] === 0 && levels[1] === 1;
  if (isFlag && own[1] >= NEARLY_ALL * mass) return column;
  // Where 0 is one step of a short scale, it need not mean none.
  if (levels[0] === 0 && own[0] >= NEARLY_ALL * mass && (isFlag || levels.length > 10))
    return negated(column);
  const alike = standings.filter(
    (other): other is Standing => other?.level === marker.level && Math.abs(other.effect) >= NEARLY_ALL,
  );
  const isExtreme =
    Math.abs(marker.effect) >= EXTREME &&
    alike.length > 1 &&
    alike.every((other) => Math.abs(other.position - 0.5) <= Math.abs(position - 0.5));
  return `${isExtreme ? 'very ' : ''}${marker.level} ${/^\d/.test(column) ? 'at ' : ''}${column}`;
}

/** How well a cluster's trait tells it from each cluster, from 0 to 1. */
function separations({ standings, shares }: Contrast, cluster: number): number[] {
  const { position, level } = standings[cluster] as Standing;
  return standings.map((other, at) => {
    const lead = shares
      ? (shares[cluster][position] - shares[at][position]) / 2
      : position - (other?.position ?? position);
    const gap = level === 'medium' ? Math.abs(lead) : level === 'low' ? -lead : lead;
    return Math.max(0, Math.min(1, gap / APART));
  });
}

/** How far two columns say the same, from 0 to 1: by a word that their names share, or by their ranks. */
function overlapOf(a: Variable, b: Variable): number {
  const words = plainName(a.name).split(' ');
  if (
    plainName(b.name)
      .split(' ')
      .some((word) => words.includes(word))
  )
    return 1;
  if (a.kind !== 'number' || b.kind !== 'number') return 0;
  const step = Math.ceil(a.codes.length / COMPARED_ROWS);
  const rows = Array.from({ length: a.codes.length / step }, (_, at) => at * step).filter(
    (row) => a.codes[row] !== MISSING && b.codes[row] !== MISSING,
  );
  const ranksOf = ({ codes }: Variable) => new Float64Array(rows.map((row) => codes[row]));
  const pearson = new Pearson();
  pearson.add(ranksOf(a), ranksOf(b));
  return (pearson.r ?? 0) ** 2;
}

/** The columns to name a cluster by. Each is chosen to tell it from the clusters that those before do not. */
export function traitsOf(contrasts: readonly Contrast[], cluster: number, weakest = WEAKEST): Contrast[] {
  const left = mostTelling(contrasts, cluster, CANDIDATES)
    .map((contrast) => ({ contrast, ...(contrast.standings[cluster] as Standing) }))
    .filter(({ strength }, _, [best]) => strength >= Math.max(weakest, best.strength / 2))
    .map((trait) => ({ ...trait, overlap: 0, apart: separations(trait.contrast, cluster) }));
  const told = new Float64Array(left[0]?.apart.length);
  const worthOf = ({ apart, strength, overlap, contrast }: (typeof left)[number]) =>
    apart.reduce((sum, gap, other) => sum + Math.max(0, gap - told[other]), 0) / (told.length - 1) +
    WORTH.strength * strength +
    WORTH.repeat * overlap +
    WORTH.letter * contrast.variable.name.length;
  const traits: Contrast[] = [];
  while (left.length > 0 && traits.length < MOST_TRAITS) {
    const worths = left.map(worthOf);
    const [{ contrast, apart }] = left.splice(worths.indexOf(Math.max(...worths)), 1);
    for (const [other, gap] of apart.entries()) told[other] = Math.max(told[other], gap);
    for (const trait of left)
      trait.overlap = Math.max(trait.overlap, overlapOf(trait.contrast.variable, contrast.variable));
    traits.push(contrast);
  }
  return traits;
}
