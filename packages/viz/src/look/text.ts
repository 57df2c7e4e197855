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
  name.length > 48 ? `${Array.from(name).slice(0, 47).join('')}…` : name;
