import { countTerms, numberWords } from './counts';
import { type Language, languageOf, stopWordsOf } from './stop-words';

/** Which words become terms. */
export interface VocabularyOptions {
  readonly stopWords: Language | 'auto' | 'none';
  readonly minTexts: number;
  readonly maxTerms: number;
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

/** Chooses the terms of some texts: the most widespread words that are no stop words. */
export function vocabularyOf(texts: readonly string[], options: VocabularyOptions): Vocabulary {
  const numbers = new Map<string, number>();
  const numbered = numberWords(texts, (word) => {
    if (!numbers.has(word)) numbers.set(word, numbers.size);
    return numbers.get(word) as number;
  });
  const words = [...numbers.keys()];
  const { indices } = countTerms(numbered, words.length);
  const holders = new Int32Array(words.length);
  for (let at = 0; at < indices.length; at++) holders[indices[at]]++;
  const stopWords =
    options.stopWords === 'auto'
      ? languageOf(new Map(words.map((word, number) => [word, holders[number]])))
      : options.stopWords;
  const ignored = stopWordsOf(stopWords);
  const holdersOf = (word: string) => holders[numbers.get(word) as number];
  const terms = words
    .filter((word, number) => holders[number] >= options.minTexts && !ignored.has(word))
    .sort()
    .sort((a, b) => holdersOf(b) - holdersOf(a))
    .slice(0, options.maxTerms)
    .sort();
  return { terms, textCounts: Int32Array.from(terms, holdersOf), stopWords };
}
