import { sumOf } from '@clusterlens/core';

/** How much wider bold text is. */
export const BOLD_WIDTH = 1.08;

/** Widths in ems, by class of character, a little above Helvetica's. */
function characterWidth(character: string): number {
  if (/[ijl.,:;'|!It f()[\]/\\]/.test(character)) return 0.29;
  if (/[r"*-]/.test(character)) return 0.36;
  if (/[mwMW%@…]/.test(character)) return 0.9;
  if (/[A-Z]/.test(character)) return 0.71;
  return character < '\u2e80' ? 0.56 : 1;
}

/** About how many pixels `text` takes, without a canvas to measure it on. */
export const textWidth = (text: string, fontSize: number): number =>
  fontSize * sumOf(Array.from(text, characterWidth));

/** The width of the widest of `texts`. */
export const widestText = (texts: readonly string[], fontSize: number): number =>
  Math.ceil(Math.max(0, ...texts.map((text) => textWidth(text, fontSize))));

/** Breaks `text` at spaces into lines of at most `width` pixels. */
export function wrapText(text: string, width: number, fontSize: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(longer, fontSize) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** As much of `text` as fits in `width` pixels, ending in "…" if that is not all. */
export function clipped(text: string, width: number, fontSize: number): string {
  if (textWidth(text, fontSize) <= width) return text;
  let shown = '';
  for (const character of text) {
    if (textWidth(`${shown}${character}…`, fontSize) > width) break;
    shown += character;
  }
  return `${shown}…`;
}

/** A name short enough to repeat in thousands of tooltips. */
export const brief = (name: string): string =>
  name.length > 60 ? `${Array.from(name).slice(0, 59).join('')}…` : name;

/** "Cluster" for "cluster". */
export const capitalized = (word: string): string => word[0].toUpperCase() + word.slice(1);

/** The share of its room that a name keeps for its start when its middle is left out. */
const HEAD_SHARE = 0.3;

/** `name` from the word in which it first differs from all `twins`, or from nearer to that place in a long word. */
function ownEnd(name: string, twins: readonly string[], letters: number): string {
  const own = Array.from(name);
  const sharedWith = (twin: string[]) =>
    (own.findIndex((letter, at) => letter !== twin[at]) + 1 || own.length) - 1;
  const shared = Math.min(...twins.map((twin) => sharedWith(Array.from(twin))));
  const word = own.slice(0, shared).findLastIndex((letter) => /[^\p{L}\p{N}]/u.test(letter)) + 1;
  return own.slice(Math.max(word, shared - letters)).join('');
}

/** Clips each name to `width` pixels. Names that would then read the same lose their middle instead of their end. */
export function clippedApart(names: readonly string[], width: number, fontSize: number): string[] {
  const shown = names.map((name) => clipped(name, width, fontSize));
  const heads = names.map((name) => clipped(name, HEAD_SHARE * width, fontSize));
  const letters = Math.floor(width / fontSize / 2);
  let twins = names.map(() => names);
  // Names may share a start, then differ, then share more; each round looks further along those still alike.
  for (let round = 0; round < 4; round++) {
    twins = twins.map((others, at) =>
      others.filter((other) => other !== names[at] && shown[names.indexOf(other)] === shown[at]),
    );
    for (const [at, others] of twins.entries()) {
      if (others.length > 0)
        shown[at] = clipped(heads[at] + ownEnd(names[at], others, letters), width, fontSize);
    }
  }
  return shown;
}
