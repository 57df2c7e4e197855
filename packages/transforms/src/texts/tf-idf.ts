import { defineTransform, InputError, type SparseRows } from '@clusterlens/core';
import { sparseUnitRows } from '@clusterlens/core-linalg/internal';
import { countTerms, numberWords, textsOf } from './counts';
import { languages } from './stop-words';
import { termFinder, type Vocabulary, vocabularyOf } from './vocabulary';

/** What {@link tfIdf} learns. */
export interface TfIdfState extends Vocabulary {
  /** The columns that hold the texts. */
  readonly columns: string[];
  /** How many texts were fitted. */
  readonly texts: number;
}

/**
 * Turns texts into sparse rows of unit length, with one column per term. A term that a text has c times, and that
 * t of n texts hold, weighs (1 + ln c)·(1 + ln((1 + n) / (1 + t))). A text without any term is a row of zeros.
 *
 * @param data A list of strings, or a table or records, whose text columns are joined.
 * @param options Which words count: `stopWords`, `minTexts` and `maxTerms`.
 * @example
 * const { points, state } = tfIdf(['red wine', 'white wine', 'red roses']); // state.terms: red, wine
 */
export const tfIdf = defineTransform({
  id: 'tfIdf',
  title: 'TF-IDF',
  description: 'Texts as sparse rows of word weights, in which rare words count for more.',
  reference: { authors: 'Salton & Buckley', year: 1988 },
  module: import.meta.url,
  scaling: 'none',
  takes: 'table',
  options: {
    stopWords: {
      type: 'choice',
      choices: ['auto', 'none', ...languages()],
      default: 'auto',
      description: 'The language whose commonest words are left out; auto takes the one that fits best',
    },
    minTexts: {
      type: 'integer',
      default: 2,
      min: 1,
      description: 'A word counts if this many texts hold it',
    },
    maxTerms: {
      type: 'integer',
      default: 20_000,
      min: 1,
      description: 'The most words to keep, those in the most texts first',
    },
    stemLength: {
      type: 'integer',
      min: 1,
      description:
        'Count only the first so many letters of each word, which joins its forms in many languages',
    },
    sublinear: {
      type: 'boolean',
      default: true,
      description: 'Count a word that a text has c times as 1 + ln c, in place of c',
    },
  },
  fit(table, options): TfIdfState {
    const columns = table.columns.filter(({ kind }) => kind === 'text').map(({ name }) => name);
    if (columns.length === 0)
      throw new InputError(
        'tfIdf: the data has no column of text. Pass a list of strings, or a table with one.',
      );
    const vocabulary = vocabularyOf(textsOf(table, columns, 'tfIdf'), options);
    if (vocabulary.terms.length === 0) {
      throw new InputError(
        `tfIdf: no word but stop words is in ${options.minTexts} or more of the ${table.rows} texts. Pass more texts, or lower minTexts.`,
      );
    }
    return { ...vocabulary, columns, texts: table.rows };
  },
  apply({ terms, stopWords, textCounts, columns, texts }, table, { options }): SparseRows {
    const numbers = new Map(terms.map((term, number) => [term, number]));
    const termOf = termFinder(stopWords, options.stemLength);
    const words = numberWords(
      textsOf(table, columns, 'tfIdf.apply'),
      (word) => numbers.get(termOf(word)) ?? -1,
    );
    const counts = countTerms(words, terms.length);
    const rarities = Float64Array.from(textCounts, (holders) => 1 + Math.log((1 + texts) / (1 + holders)));
    const values = counts.values.map(
      (count, at) => (options.sublinear ? 1 + Math.log(count) : count) * rarities[counts.indices[at]],
    );
    return sparseUnitRows({ ...counts, values });
  },
});
