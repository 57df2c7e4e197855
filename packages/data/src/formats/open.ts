import { InputError } from '@clusterlens/core';
import type { Grid, ReadOptions } from '@clusterlens/core/tables';
import { collect } from '../source';
import { refuseAs } from './damaged';
import { isLibsvm, openLibsvm } from './libsvm';

const ZIP = 'PK\x03\x04';
const UNSUPPORTED = [
  ['BZh91AY', 'is compressed with bzip2. Unpack it first, or use gzip.'],
  ['\xfd7zXZ', 'is compressed with xz. Unpack it first, or use gzip.'],
  ['(\xb5/\xfd', 'is compressed with zstd. Unpack it first, or use gzip.'],
  ['\xd0\xcf\x11\xe0', 'is an old .xls or a password-protected workbook. Save it as plain xlsx or CSV.'],
];
const JSON_START = /^\s*(?:\{\s*(?:["}]|$)|\[\s*(?:[[\]{"]|$|(?:-?\d[\d.e+-]*|null|NaN)\s*,))/i;

const BYTE_ORDER_MARK = /^(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)/;

const startOf = async (blob: Blob) =>
  String.fromCharCode(...new Uint8Array(await blob.slice(0, 8).arrayBuffer()));

const gunzip = (blob: Blob): Promise<Blob> =>
  collect(blob.stream().pipeThrough(new DecompressionStream('gzip'))).catch((cause) =>
    cause instanceof InputError ? Promise.reject(cause) : refuseAs('gzip')(cause),
  );

const unpacked = async (file: Blob) => ((await startOf(file)).startsWith('\x1f\x8b') ? gunzip(file) : file);

/** The sheets of a file that hold cells. Only a workbook has any. */
export async function sheetsIn(file: Blob): Promise<string[]> {
  const blob = await unpacked(file);
  return (await startOf(blob)).startsWith(ZIP) ? (await import('./workbook/workbook')).listSheets(blob) : [];
}

/** Opens a file by its content, whatever its name says, and loads only the reader that it needs. */
export async function openGrid(file: Blob, options: ReadOptions): Promise<Grid> {
  const blob = await unpacked(file);
  if (blob.size === 0) throw new InputError('is empty. Pass a table with at least one row.');
  const magic = await startOf(blob);
  if (magic.startsWith(ZIP)) return (await import('./workbook/workbook')).openWorkbook(blob, options);
  if (options.sheet !== undefined)
    throw new InputError('is not an xlsx workbook, so it has no sheets. Leave out --sheet.');
  if (magic.startsWith('PAR1\x15')) return (await import('./parquet/parquet')).openParquet(blob);
  if (magic.startsWith('\x93NUMPY')) return (await import('./npy')).openNpy(blob);
  for (const [start, refusal] of UNSUPPORTED) if (magic.startsWith(start)) throw new InputError(refusal);

  const { openText, firstLines } = await import('./text');
  const text = await openText(blob, options.encoding);
  const head = (await firstLines(text, 20)).filter((line) => line.trim());
  if (
    head.length > 0 &&
    (/\.(jsonl?|ndjson)(\.gz)?$/i.test(options.name ?? '') || JSON_START.test(head[0]))
  ) {
    return (await import('./json')).openJson(text, blob.size, head, options);
  }
  if (options.delimiter === undefined && isLibsvm(head)) return openLibsvm(text);
  const grid = await (await import('./delimited')).openDelimited(text, blob.size, options);
  return { ...grid, byteOrderMark: BYTE_ORDER_MARK.test(magic) };
}
