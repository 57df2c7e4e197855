import { InputError } from '@clusterlens/core';
import { LIMITS } from '@clusterlens/core/tables';
import { chardet } from 'jschardet';

/** What Excel saves. */
const ENCODINGS = ['utf-8', 'utf-16', 'cp1252'];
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

/** Opens bytes as text. */
export async function openText(blob: Blob, encoding?: string): Promise<Text> {
  const sample = new Uint8Array(await blob.slice(0, SAMPLE_BYTES).arrayBuffer());
  const label =
    encoding ?? chardet.detect(sample, { includeEncodings: ENCODINGS, maxBytes: SAMPLE_BYTES }).encoding;
  if (!label) {
    throw new InputError(
      'is binary, not a table. Pass delimited text, xlsx, JSON, Parquet or .npy; if it is text, pass --encoding.',
    );
  }
  return () => wholeLines(decode(blob, label));
}

/** The first `lines` lines, or fewer when they are very long. */
export async function firstLines(text: Text, lines: number): Promise<string[]> {
  let found: string[] = [];
  let characters = 0;
  for await (const chunk of text()) {
    found = found.concat(chunk.slice(0, -1).split('\n', lines - found.length));
    characters += chunk.length;
    if (found.length === lines || (found.length > 4 && characters > 2 * CHUNK_BYTES)) break;
  }
  return found;
}
