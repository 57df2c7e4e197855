import { withoutContacts } from '@clusterlens/core/tables';
import { countTerms, numberWords } from './counts';
import { type Language, languageOf, stopWordsOf } from './stop-words';

/** The texts from which the language is found. */
const LANGUAGE_TEXTS = 1000;

/** Which words become terms. */
export interface VocabularyOptions {
  readonly stopWords: Language | 'auto' | 'none';
  readonly minTexts: number;
  readonly maxTerms: number;
  readonly stemLength?: number;
}

/** The words that count. */
export interface Vocabulary {
  /** The word of each column, in the order of their code units. */
  readonly terms: string[];
  /** How many of the fitted texts hold each term. */
  readonly textCounts: Int32Array;
  /** The language whose stop words were left out. */
  readonly stopWords: Language | 'none';
}

/** Makes a function that gives a word's term, which is empty for a stop word. */
export function termFinder(
  stopWords: Vocabulary['stopWords'],
  stemLength?: number,
): (word: string) => string {
  const ignored = stopWordsOf(stopWords);
  return (word) => (ignored.has(word) ? '' : word.slice(0, stemLength));
}

/** How many of the texts hold each term. */
function holdersOf(texts: readonly string[], termOf: (word: string) => string): Map<string, number> {
  const numbers = new Map<string, number>();
  const numbered = numberWords(
    texts.map((text) => withoutContacts(text, ' ')),
    (word) => {
      const term = termOf(word);
      if (term && !numbers.has(term)) numbers.set(term, numbers.size);
      return numbers.get(term) ?? -1;
    },
  );
  const holders = new Int32Array(numbers.size);
  for (const number of countTerms(numbered, numbers.size).indices) holders[number]++;
  return new Map(Array.from(numbers, ([term, number]) => [term, holders[number]]));
}

/** Chooses the terms of some texts: the most widespread words that are no stop words. Terms are saved in
 * models, so none comes from an e-mail address or a phone number. */
export function vocabularyOf(texts: readonly string[], options: VocabularyOptions): Vocabulary {
  const step = Math.ceil(texts.length / LANGUAGE_TEXTS);
  const some = texts.filter((_, at) => at % step === 0);
  const stopWords = options.stopWords === 'auto' ? languageOf(holdersOf(some, String)) : options.stopWords;
  const holders = holdersOf(texts, termFinder(stopWords, options.stemLength));
  const countOf = (term: string) => holders.get(term) as number;
  const terms = [...holders.keys()]
    .filter((term) => countOf(term) >= options.minTexts)
    .sort()
    .sort((a, b) => countOf(b) - countOf(a))
    .slice(0, options.maxTerms)
    .sort();
  return { terms, textCounts: Int32Array.from(terms, countOf), stopWords };
}
