import { InputError } from '@clusterlens/core';
import { LIMITS } from '@clusterlens/core/tables';

/** What Excel saves in the West. */
const LATIN = ['utf-8', 'utf-16', 'cp1252'];
/** The same for other scripts, each with its name in `TextDecoder`. */
const OTHER_SCRIPTS: Record<string, string> = {
  cp1251: 'cp1251',
  cp932: 'shift_jis',
  gb18030: 'gb18030',
  cp949: 'euc-kr',
};
const SAMPLE_BYTES = 1 << 24;
const CHUNK_BYTES = 1 << 17;

/** Text that can be read from the start any number of times, in chunks that end at a line end, always `\n`. */
export type Text = () => AsyncGenerator<string>;

async function* decode(blob: Blob, encoding: string): AsyncGenerator<string> {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    for (let at = 0; at < blob.size; at += CHUNK_BYTES) {
      yield decoder.decode(await blob.slice(at, at + CHUNK_BYTES).arrayBuffer(), { stream: true });
    }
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
    const end = 1 + Math.max(chunk.lastIndexOf('\n'), chunk.slice(0, -1).lastIndexOf('\r'));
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
  const bytes = new Uint8Array(await blob.slice(0, SAMPLE_BYTES).arrayBuffer());
  const words: number[] = [];
  for (let at = 0; at < bytes.length && words.length < 20_000; at++) {
    if (bytes[at] > 8 && bytes[at] < 128) continue;
    for (; bytes[at] <= 8 || bytes[at] >= 48; at++) words.push(bytes[at]);
    if (at < bytes.length) words.push(32);
  }
  if (words.length === 0) return 'utf-8';
  // Accents come singly, and one alone is too little to tell from a Cyrillic letter.
  const hasOtherScript = words.some(
    (byte, i) =>
      byte > 127 &&
      words[i + 2] > 127 &&
      words[i + 1] > 63 &&
      words[i + 3] > 63 &&
      (words[i + 1] > 127 || byte < 160),
  );
  const includeEncodings = [...LATIN, ...(hasOtherScript ? Object.keys(OTHER_SCRIPTS) : [])];
  const { chardet } = await import('jschardet');
  const { encoding } = chardet.detect(Uint8Array.from(words), { includeEncodings });
  return encoding && (OTHER_SCRIPTS[encoding.toLowerCase()] ?? encoding);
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
