import { describeValue, InputError } from '@clusterlens/core';
import { checkSize, LIMITS, type Origin } from '@clusterlens/core/tables';

/** A path (in Node), a `File` or `Blob`, bytes, a web or Node stream, or pasted text. */
export type TableSource =
  | string
  | Blob
  | Uint8Array
  | ArrayBuffer
  | ReadableStream<Uint8Array>
  | AsyncIterable<Uint8Array | string>
  | { readonly text: string };

/** Bytes that can be read more than once, and how to find them again later. */
export interface OpenSource extends Pick<Origin, 'source' | 'modified'> {
  readonly blob: Blob;
}

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'does not exist. Check the path.',
  EACCES: 'may not be read. Check its permissions.',
  EISDIR: 'is a folder. Name a file in it.',
};

async function* chunksOf(stream: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  const reader = stream.getReader(); // Safari cannot iterate a stream.
  for (let read = await reader.read(); !read.done; read = await reader.read()) yield read.value;
}

/** The whole of a stream, refused as soon as it passes the limit on files. */
export async function collect(
  stream: AsyncIterable<Uint8Array | string> | ReadableStream<Uint8Array>,
): Promise<Blob> {
  const parts: Blob[] = [];
  let bytes = 0;
  for await (const chunk of stream instanceof ReadableStream ? chunksOf(stream) : stream) {
    bytes += chunk.length;
    checkSize(bytes, LIMITS.fileBytes);
    parts.push(new Blob([chunk as BlobPart]));
  }
  return new Blob(parts);
}

/** The paths of blobs that are files on disk. */
const paths = new WeakMap<Blob, string>();

/** A stretch of a blob. Node reads a file three times as fast as a blob of it. */
export async function bytesOf(blob: Blob, start = 0, end = blob.size): Promise<Uint8Array<ArrayBuffer>> {
  const path = paths.get(blob);
  if (path === undefined) return new Uint8Array(await blob.slice(start, end).arrayBuffer());
  const bytes = new Uint8Array(end - start);
  const file = await process.getBuiltinModule('node:fs').promises.open(path);
  const { bytesRead } = await file.read(bytes, 0, bytes.length, start).finally(() => file.close());
  if (bytesRead < bytes.length) throw new InputError('changed while it was read. Read it again.');
  return bytes;
}

async function openPath(path: string): Promise<OpenSource> {
  const fs = globalThis.process?.getBuiltinModule?.('node:fs');
  if (!fs || path.includes('\n'))
    throw new InputError('a string is taken as a path, in Node only. Pass a File, or text as { text }.');
  try {
    const stats = fs.statSync(path);
    if (!stats.isFile()) return await openSource(fs.createReadStream(path));
    checkSize(stats.size, LIMITS.fileBytes);
    fs.closeSync(fs.openSync(path, 'r'));
    const [blob, source] = [await fs.openAsBlob(path), fs.realpathSync(path)];
    paths.set(blob, source);
    return { blob, source, modified: stats.mtimeMs };
  } catch (cause) {
    const { code } = Object(cause);
    throw code
      ? new InputError(FILE_FAULTS[code] ?? `cannot be opened (${code}). Check the path.`, { cause })
      : cause;
  }
}

async function toBlob(source: Exclude<TableSource, string>): Promise<Blob> {
  if (source instanceof Blob) return source;
  if (source instanceof ArrayBuffer || source instanceof Uint8Array) return new Blob([source as BlobPart]);
  if (source instanceof ReadableStream) return collect(source);
  const { text, [Symbol.asyncIterator]: iterate } = Object(source);
  if (typeof text === 'string') return new Blob([text]);
  if (iterate) return collect(Object(source));
  throw new InputError(
    `the source is ${describeValue(source)}. Pass a path, a File, bytes, a stream or { text }; toTable takes records.`,
  );
}

/** Makes any source readable at random. A file stays on disk; a stream has to be kept in memory. */
export async function openSource(source: TableSource): Promise<OpenSource> {
  if (typeof source === 'string') return openPath(source);
  const blob = await toBlob(source);
  checkSize(blob.size, LIMITS.fileBytes);
  return { blob, source: blob };
}
