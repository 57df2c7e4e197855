/** No word spans these: white space, and the punctuation of scripts that are written without spaces. */
const BREAKS = /[\s、。]+/;
/** A piece that is certainly one word, with no more than punctuation around it. */
const PLAIN_WORD = /^["(]?([a-z\d]+)[.,:;!?")]*$/;
/** The segmenter's time grows with the square of a piece's length, so a longer piece is cut. */
const SLICES = /.{1,1000}/gsu;

/**
 * Gives a function that cuts a text into lower-case words, by Unicode's rules, and numbers each with `numberOf`.
 * `Intl.Segmenter` is slow, so it sees only the pieces between spaces that need it, and each of those once.
 */
export function wordNumberer(numberOf: (word: string) => number): (text: string) => number[] {
  // A fixed locale, so that a text has the same words on every machine.
  const segmenter = new Intl.Segmenter('en', { granularity: 'word' });
  const known = new Map<string, number[]>();
  const wordsIn = (piece: string): string[] =>
    PLAIN_WORD.exec(piece)?.slice(1) ??
    (piece.match(SLICES) ?? [])
      .flatMap((slice) => [...segmenter.segment(slice)])
      .flatMap(({ segment, isWordLike }) => (isWordLike ? [segment] : []));
  return (text) => {
    const numbers: number[] = [];
    for (const piece of text.normalize('NFKC').toLowerCase().replaceAll('’', "'").split(BREAKS)) {
      let words = known.get(piece);
      if (!words) {
        words = wordsIn(piece).map(numberOf);
        known.set(piece, words);
      }
      for (const word of words) numbers.push(word);
    }
    return numbers;
  };
}
