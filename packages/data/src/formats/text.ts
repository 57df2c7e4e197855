import { InputError } from '@clusterlens/core';
import { LIMITS } from '@clusterlens/core/tables';
import { bytesOf } from '../source';

/**
 * What Excel saves in each script: the detector's name, `TextDecoder`'s, and what a sample must look like for it to
 * be considered. A header has too few words for the detector to choose among them all.
 */
const ENCODINGS = [
  ['utf-8', 'utf-8', /^/],
  ['utf-16', 'utf-16le', /^\xff\xfe/],
  ['utf-16', 'utf-16be', /^\xfe\xff/],
  ['cp1252', 'cp1252', /^(?!.*(?:[\x81-\x9f][@-\xfc]){3})/],
  // ł, ą, ź, ľ, ť or ě within a word, ść, ńs, ří, or č before a vowel. Western text has these bytes in other places.
  ['cp1250', 'cp1250', /[\xb3\xb9\x9f\xbe\x9d\xec][a-z]|\x9c[c\xe6]|\xf1[cs]|\xf8\xed|\xe8[aeiouk\xe1\xed]/],
  ['cp1251', 'cp1251', /^(?!.*(?:[\x81-\x9f][@-\xfc]){3}).*[\xc0-\xff]{3}/],
  ['cp932', 'shift_jis', /(?:[\x81-\x9f][@-\xfc]){2}|[\xa6-\xdf]{3}/],
  ['gb18030', 'gb18030', /[\xa1-\xfe]{4}/],
  ['cp949', 'euc-kr', /[\xa1-\xfe]{4}/],
] as const;
const SAMPLE_BYTES = 1 << 24;
const BLOCK_BYTES = 1 << 20;
const NEWLINE = 10;
const CHUNK_BYTES = 1 << 17;

/** Text that can be read from the start any number of times, in chunks that end at a line end, always `\n`. */
export type Text = () => AsyncGenerator<string>;

/** The bytes up to the last line end, or all if there is none. */
const toLineEnd = (bytes: Uint8Array) => bytes.subarray(0, bytes.lastIndexOf(NEWLINE) + 1 || bytes.length);

async function* chunksOf(blob: Blob): AsyncGenerator<Uint8Array> {
  const read = (at: number) => bytesOf(blob, at, Math.min(at + BLOCK_BYTES, blob.size));
  for (let at = 0, next = read(0); at < blob.size; ) {
    const block = toLineEnd(await next);
    at += block.length;
    // The disk works on the next block meanwhile. If that is never asked for, neither is its failure.
    if (at < blob.size) next = read(at);
    next.catch(() => {});
    for (let start = 0; start < block.length; ) {
      const chunk = toLineEnd(block.subarray(start, start + CHUNK_BYTES));
      start += chunk.length;
      yield chunk;
    }
  }
}

async function* decode(blob: Blob, encoding: string): AsyncGenerator<string> {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // Whole lines of UTF-8 need no state between them, and decode several times as fast without.
    for await (const chunk of chunksOf(blob))
      yield decoder.decode(chunk, { stream: decoder.encoding !== 'utf-8' || chunk.at(-1) !== NEWLINE });
    yield decoder.decode();
  } catch (cause) {
    throw new InputError(
      `is cut off or cannot be read as ${encoding}. Name its encoding, as in --encoding windows-1252.`,
      { cause },
    );
  }
}

async function* wholeLines(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  const unified = (text: string) => (text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text);
  let rest = '';
  for await (const chunk of chunks) {
    // A final \r waits for the \n that may follow it.
    const end = 1 + chunk.lastIndexOf('\n') || 1 + chunk.slice(0, -1).lastIndexOf('\r');
    if (end > 0) {
      yield unified(rest + chunk.slice(0, end));
      rest = '';
    }
    rest += chunk.slice(end);
    if (rest.length > LIMITS.jsonBytes)
      throw new InputError('has no line ends. Put each row on its own line.');
  }
  if (rest) yield unified(rest).replace(/\n?$/, '\n');
}

/** The encoding of the first bytes. The detector is shown only their words beyond ASCII, which numbers would drown. */
async function detectEncoding(blob: Blob): Promise<string | null> {
  const bytes = await bytesOf(blob, 0, Math.min(SAMPLE_BYTES, blob.size));
  const words: number[] = [];
  for (let at = 0; at < bytes.length && words.length < 20_000; at++) {
    if (bytes[at] > 8 && bytes[at] < 128) continue;
    for (; bytes[at] <= 8 || bytes[at] >= 48; at++) words.push(bytes[at]);
    if (at < SAMPLE_BYTES) words.push(32);
  }
  if (words.length === 0) return 'utf-8';
  const sample = String.fromCharCode(...words.slice(0, 20_000));
  const candidates = ENCODINGS.filter(([, , looks]) => looks.test(sample));
  const includeEncodings = candidates.map(([name]) => name);
  const { chardet } = await import('jschardet');
  const { encoding } = chardet.detect(Uint8Array.from(words), {
    includeEncodings,
    noMatchEncoding: includeEncodings[1],
  });
  return candidates.find(([name]) => name === encoding?.toLowerCase())?.[1] ?? encoding;
}

/** Opens bytes as text. */
export async function openText(blob: Blob, encoding?: string): Promise<Text> {
  const label = encoding ?? (await detectEncoding(blob));
  if (!label) {
    throw new InputError(
      'is binary, not a table. Pass delimited text, xlsx, JSON, Parquet or .npy; if it is text, pass --encoding.',
    );
  }
  return () => wholeLines(decode(blob, label));
}

/** The first `count` lines that are not `ignored`, or fewer when they are very long. */
export async function firstLines(
  text: Text,
  count: number,
  ignored?: (line: string, index: number) => boolean,
): Promise<string[]> {
  const found: string[] = [];
  let [index, characters] = [0, 0];
  for await (const chunk of text()) {
    for (const line of chunk.slice(0, -1).split('\n')) {
      if (ignored?.(line, index++)) continue;
      characters += line.length;
      if (found.push(line) === count || (found.length > 4 && characters > 2 * CHUNK_BYTES)) return found;
    }
  }
  return found;
}
