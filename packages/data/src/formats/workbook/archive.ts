// A workbook is a zip archive of XML parts. Each is parsed as it is unpacked, so none has to fit in one string.
import { checkSize, LIMITS } from '@clusterlens/core/tables';
import { Uint8ArrayReader, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
// @ts-expect-error saxen ships no types.
import { decode, Parser } from 'saxen';

/** A tag's attributes, as written. */
export type Attributes = Readonly<Record<string, string | undefined>>;

/** What to do with the elements of a part. Names come without their namespace prefix. */
export interface Visitor {
  open(name: string, attributes: () => Attributes): void;
  text?(text: string): void;
  close?(name: string): void;
}

/** The parts of an archive, by path in any letter case. */
export interface Archive {
  has(path: string): boolean;
  visit(path: string, visitor: Visitor): Promise<void>;
}

/** A page's security policy may forbid workers, and the archive's checksums are all that shows a changed digit. */
const UNZIPPING = { useWebWorkers: false, checkSignature: true };
const ADVICE = 'Save the sheet as CSV.';

const localName = (name: string) => (name.includes(':') ? name.slice(name.indexOf(':') + 1) : name);

/** Text without XML's escapes. saxen cuts a character's number to 16 bits, which would garble emoji. */
export function unescaped(text = ''): string {
  if (!text.includes('&')) return text;
  const astral = (entity: string, code: string) =>
    Number(`0${code}`) > 0xffff ? String.fromCodePoint(Number(`0${code}`)) : entity;
  return decode(text.replace(/&#(\w+);/g, astral));
}

function xmlSink(visitor: Visitor): WritableStream<Uint8Array> {
  const parser = new Parser();
  const decoder = new TextDecoder();
  let sinceTag = 0;
  parser.on('openTag', (name: string, attributes: () => Attributes) => {
    sinceTag = 0;
    visitor.open(localName(name), attributes);
  });
  parser.on('closeTag', (name: string) => visitor.close?.(localName(name)));
  parser.on('text', (text: string) => visitor.text?.(unescaped(text)));
  parser.on('cdata', (text: string) => visitor.text?.(text));
  return new WritableStream({
    write(bytes) {
      parser.write(decoder.decode(bytes, { stream: true }));
      sinceTag += bytes.length;
      if (sinceTag > LIMITS.rowCharacters) throw new Error('a cell has no end');
    },
    close: () => void parser.end(),
  });
}

/** Lists the archive's parts, and unpacks none yet. */
export async function openArchive(blob: Blob): Promise<Archive> {
  checkSize(blob.size, LIMITS.workbookBytes, ADVICE);
  const reader = new ZipReader(new Uint8ArrayReader(new Uint8Array(await blob.arrayBuffer())), UNZIPPING);
  const key = (path: string) => path.replaceAll('\\', '/').toLowerCase();
  const entries = new Map((await reader.getEntries()).map((entry) => [key(entry.filename), entry]));
  let unpacked = 0;
  return {
    has: (path) => entries.has(key(path)),
    async visit(path, visitor) {
      const entry = entries.get(key(path));
      if (!entry || entry.directory) throw new Error(`it lacks ${path}`);
      unpacked += entry.uncompressedSize;
      checkSize(unpacked, LIMITS.unpackedWorkbookBytes, `That is once unpacked. ${ADVICE}`);
      await entry.getData(xmlSink(visitor));
    },
  };
}
