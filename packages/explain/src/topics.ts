// The keywords and typical texts of clusters of texts.
import type { SparseRows } from '@clusterlens/core';
import { withoutContacts } from '@clusterlens/core/tables';
import type { ClusterExplanation } from './results';
import type { Sample } from './sample';

const MOST_KEYWORDS = 10;
const MOST_TEXTS = 3;
/** The characters of a text that are read, and that are shown. */
const LENGTH = { read: 1000, shown: 160 };
/** A word of fewer texts than this says nothing of a cluster, and might say something of a person. */
const FEWEST_TEXTS = 2;
/** Typical texts share less than this part of their words. */
const ALIKE = 0.7;

/** English words that are no stop words, and may well set a cluster apart, but say little of it. They count for less. */
const FILLERS = `able ago already also always another anything away back came come could even ever get gets getting give go
  goes going gone got just know let like made make many maybe might much need needs never now one please really said say
  says see seem seems someone something still sure take tell thing think tried try trying use used using want way went
  will would yet`;
const FILLER_WEIGHT = 0.2;

/** Turns texts into sparse rows of word weights, as `tfIdf` does. */
export type Vectorizer = (texts: string[]) => {
  readonly points: unknown;
  readonly state: { readonly terms: readonly string[] };
};

type Topic = Pick<ClusterExplanation, 'keywords' | 'texts'>;

/** Whether two words differ only in their endings, as "transfer" and "transferred" do. */
function areInflections(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  const stem = short.length > 4 ? short.replace(/(?:e|ed|s|y)$/, '') : short;
  return (
    long === `${short}s` || (stem.length >= 4 && long.startsWith(stem) && long.length - stem.length <= 4)
  );
}

/** The first `most` items that are unlike every one before. */
function distinct<Item>(
  items: Iterable<Item>,
  most: number,
  areAlike: (a: Item, b: Item) => boolean,
): Item[] {
  const chosen: Item[] = [];
  for (const item of items)
    if (!chosen.some((other) => areAlike(other, item)) && chosen.push(item) === most) break;
  return chosen;
}

function shortened(text: string): string {
  const line = text.replace(/\s+/g, ' ').trim();
  const letters = [...line.replace(/^"([^"]*)"$/, '$1')];
  if (letters.length <= LENGTH.shown) return letters.join('');
  const start = letters.slice(0, LENGTH.shown).join('');
  return `${start.replace(/ \S{0,20}$/, '')}…`;
}

/**
 * A keyword is in a share p of the cluster's texts and q of the others, with the largest p·ln²(p / q). A typical text
 * has its weight on such words.
 */
export function topicsOf(cells: readonly (string | null)[], sample: Sample, vectorize: Vectorizer): Topic[] {
  const texts = cells.map((cell) => withoutContacts((cell ?? '').slice(0, LENGTH.read)));
  const { points, state } = vectorize(texts);
  const { starts, indices, values, columns } = points as SparseRows;
  const { weights } = sample;
  const termsOf = (at: number) => indices.subarray(starts[at], starts[at + 1]);
  function tally(start: number, end: number) {
    const [masses, counts] = [new Float64Array(columns), new Int32Array(columns)];
    let total = 0;
    for (let at = start; at < end; total += weights[at++]) {
      for (let entry = starts[at]; entry < starts[at + 1]; entry++) {
        masses[indices[entry]] += weights[at];
        counts[indices[entry]]++;
      }
    }
    return { masses, counts, total };
  }
  const whole = tally(0, texts.length);
  const fillers = new Set(FILLERS.split(/\s+/));
  const worths = state.terms.map((term) =>
    !/\p{L}/u.test(term) || /\d{4}|^[a-z]$/.test(term) ? 0 : fillers.has(term) ? FILLER_WEIGHT : 1,
  );

  return Array.from(sample.starts.subarray(1), (end, cluster) => {
    const start = sample.starts[cluster];
    const { masses, counts, total } = tally(start, end);
    const scores = new Float64Array(columns);
    const telling = [...new Set(indices.subarray(starts[start], starts[end]))].filter((term) => {
      const share = masses[term] / total;
      const otherShare =
        whole.total > total ? (whole.masses[term] - masses[term]) / (whole.total - total) : 0;
      // The constant keeps a rare word that happens to be nowhere else from beating a common one.
      scores[term] = worths[term] * share * Math.max(0, Math.log((share + 0.01) / (otherShare + 0.01))) ** 2;
      return counts[term] >= FEWEST_TEXTS && scores[term] > 0;
    });
    const words = telling.sort((a, b) => scores[b] - scores[a] || a - b).map((term) => state.terms[term]);

    const ranked = Array.from({ length: end - start }, (_, place) => {
      const at = start + place;
      let score = 0;
      for (let entry = starts[at]; entry < starts[at + 1]; entry++)
        score += values[entry] * Math.sqrt(scores[indices[entry]]);
      return { at, score };
    })
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score);
    const typical = distinct(ranked, MOST_TEXTS, ({ at: a }, { at: b }) => {
      const shared = termsOf(a).filter((term) => termsOf(b).includes(term)).length;
      return shared >= ALIKE * Math.max(termsOf(a).length, termsOf(b).length);
    });
    return {
      keywords: distinct(words, MOST_KEYWORDS, areInflections),
      texts: typical.map(({ at }) => shortened(texts[at])),
    };
  });
}
