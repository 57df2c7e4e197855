// The words of a Likert scale are ordered, so they are read as the numbers that a survey would code them with.
import type { Column, Table } from '@clusterlens/core/tables';

const FEWEST_STEPS = 3;

/** The two ends of scales that run from one pole to the other. */
const POLES = [
  ['disagree', 'agree'],
  ['dissatisfied', 'satisfied'],
  ['unsatisfied', 'satisfied'],
  ['unlikely', 'likely'],
  ['unimportant', 'important'],
  ['unhappy', 'happy'],
  ['difficult', 'easy'],
  ['inaccurate', 'accurate'],
  ['oppose', 'support'],
  ['disapprove', 'approve'],
  ['negative', 'positive'],
  ['bad', 'good'],
  ['poor', 'good'],
  ['low', 'high'],
];
/** How far from the middle each adverb puts a pole. */
const DEGREES = {
  2: ['strongly', 'very', 'extremely', 'completely', 'totally', 'definitely', 'highly'],
  1: ['', 'mostly', 'moderately', 'quite', 'fairly', 'rather'],
  0.5: ['somewhat', 'slightly', 'partly', 'tend to'],
};
/** Words that stand alone, by their step from 1. */
const STEPS = [
  ['never', 'not at all', 'terrible'],
  ['rarely', 'seldom', 'a little', 'slightly'],
  ['sometimes', 'occasionally', 'neutral', 'neither', 'undecided', 'medium', 'fair', 'average', 'moderately'],
  ['often', 'frequently', 'usually', 'a lot', 'very'],
  ['always', 'very often', 'excellent', 'extremely'],
];
const NO_ANSWER = [
  "don't know",
  'not sure',
  'no opinion',
  'not applicable',
  'prefer not to say',
  'no answer',
];

function scoresByPhrase(): Map<string, number> {
  const scores = new Map(NO_ANSWER.map((phrase) => [phrase, Number.NaN]));
  for (const [at, phrases] of STEPS.entries()) for (const phrase of phrases) scores.set(phrase, at + 1);
  for (const [low, high] of POLES) {
    scores.set(`neither ${high} nor ${low}`, 3).set(`neither ${low} nor ${high}`, 3);
    for (const [distance, adverbs] of Object.entries(DEGREES)) {
      for (const adverb of adverbs) {
        for (const [pole, score] of [
          [low, 3 - Number(distance)],
          [high, 3 + Number(distance)],
        ] as const)
          scores.set(`${adverb} ${pole}`.trim(), score).set(`${pole} ${adverb}`.trim(), score);
      }
    }
  }
  return scores;
}

/** The column as scores from 1 to 5, if all its words are ratings with at least `fewest` different scores. */
export function asRatings(column: Column, fewest = FEWEST_STEPS): Column | undefined {
  if (column.kind !== 'text') return undefined;
  let byPhrase: Map<string, number> | undefined;
  const scores = new Map<string | null, number>([[null, Number.NaN]]);
  for (const cell of column.values) {
    if (cell === null || scores.has(cell)) continue;
    byPhrase ??= scoresByPhrase();
    const score = byPhrase.get(
      cell
        .toLowerCase()
        .replaceAll('’', "'")
        .replace(/[\s_-]+/g, ' ')
        .trim(),
    );
    if (score === undefined) return undefined;
    scores.set(cell, score);
  }
  if (new Set([...scores.values()].filter(Number.isFinite)).size < fewest) return undefined;
  const values = Float64Array.from(column.values, (cell) => scores.get(cell) as number);
  return { name: column.name, kind: 'number', values };
}

/** The table with its ratings as numbers, if it has `fewest` columns of them. Those in `except` stay as they are. */
export function withRatingsAsNumbers(table: Table, fewest: number, except: readonly Column[]): Table {
  const ratings = table.columns.map((column) => (except.includes(column) ? undefined : asRatings(column)));
  if (ratings.filter(Boolean).length < fewest) return table;
  return { ...table, columns: table.columns.map((column, j) => ratings[j] ?? column) };
}
