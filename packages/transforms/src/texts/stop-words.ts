import { sumOf } from '@clusterlens/core';
import { stopwords as arabic } from '@orama/stopwords/arabic';
import { stopwords as danish } from '@orama/stopwords/danish';
import { stopwords as dutch } from '@orama/stopwords/dutch';
import { stopwords as english } from '@orama/stopwords/english';
import { stopwords as finnish } from '@orama/stopwords/finnish';
import { stopwords as french } from '@orama/stopwords/french';
import { stopwords as german } from '@orama/stopwords/german';
import { stopwords as greek } from '@orama/stopwords/greek';
import { stopwords as hungarian } from '@orama/stopwords/hungarian';
import { stopwords as hindi } from '@orama/stopwords/indian';
import { stopwords as indonesian } from '@orama/stopwords/indonesian';
import { stopwords as italian } from '@orama/stopwords/italian';
import { stopwords as japanese } from '@orama/stopwords/japanese';
import { stopwords as chinese } from '@orama/stopwords/mandarin';
import { stopwords as norwegian } from '@orama/stopwords/norwegian';
import { stopwords as portuguese } from '@orama/stopwords/portuguese';
import { stopwords as romanian } from '@orama/stopwords/romanian';
import { stopwords as russian } from '@orama/stopwords/russian';
import { stopwords as spanish } from '@orama/stopwords/spanish';
import { stopwords as swedish } from '@orama/stopwords/swedish';
import { stopwords as turkish } from '@orama/stopwords/turkish';
import { stopwords as ukrainian } from '@orama/stopwords/ukrainian';

const LISTS = {
  english,
  arabic,
  chinese,
  danish,
  dutch,
  finnish,
  french,
  german,
  greek,
  hindi,
  hungarian,
  indonesian,
  italian,
  japanese,
  norwegian,
  portuguese,
  romanian,
  russian,
  spanish,
  swedish,
  turkish,
  ukrainian,
};

/** A language with a list of stop words. */
export type Language = keyof typeof LISTS;

/** The languages with a list of stop words. */
export const languages = (): Language[] => Object.keys(LISTS) as Language[];

/** Stop words make up a fifth to a half of running text. A list that covers less than this matches by chance. */
const LEAST_COVER = 0.1;

/** The language whose stop words cover most of the texts, given how often each word occurs. English if none fits. */
export function languageOf(occurrences: ReadonlyMap<string, number>): Language {
  let best: Language = 'english';
  let most = LEAST_COVER * sumOf([...occurrences.values()]);
  for (const language of languages()) {
    // Lone letters and digits are in several lists, and are as often symbols.
    const telling = LISTS[language].filter((word) => !/^\w$/.test(word));
    const counts = [...new Set(telling)].map((word) => occurrences.get(word) ?? 0);
    // One word proves nothing: "die" is common in texts on casting metal.
    const cover = sumOf(counts) - Math.max(...counts);
    if (cover > most) [best, most] = [language, cover];
  }
  return best;
}

/** The words of a language that say nothing of a text's subject. */
export function stopWordsOf(language: Language | 'none'): Set<string> {
  // The English list leaves out its two words of one letter.
  const extra = language === 'english' ? ['a', 'i'] : [];
  return new Set(language === 'none' ? [] : [...LISTS[language], ...extra]);
}
