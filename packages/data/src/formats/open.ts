import { InputError } from '@clusterlens/core';
import type { Grid, ReadOptions } from '@clusterlens/core/tables';

const UNSUPPORTED = [
  ['\x1f\x8b', 'is compressed with gzip. Unpack it first.'],
  ['\xd0\xcf\x11\xe0', 'is an old .xls or a password-protected workbook. Save it as plain xlsx or CSV.'],
];
const JSON_START = /^\s*(?:\{\s*(?:["}]|$)|\[\s*(?:[[\]{"]|$|(?:-?\d[\d.e+-]*|null|NaN)\s*,))/i;

/** Opens a file by its content, whatever its name says, and loads only the reader that it needs. */
export async function openGrid(blob: Blob, options: ReadOptions): Promise<Grid> {
  if (blob.size === 0) throw new InputError('is empty. Pass a table with at least one row.');
  const magic = String.fromCharCode(...new Uint8Array(await blob.slice(0, 8).arrayBuffer()));
  if (magic.startsWith('PK\x03\x04'))
    return (await import('./workbook/workbook')).openWorkbook(blob, options);
  if (options.sheet !== undefined)
    throw new InputError('is not an xlsx workbook, so it has no sheets. Leave out --sheet.');
  if (magic.startsWith('PAR1\x15')) return (await import('./parquet')).openParquet(blob);
  if (magic.startsWith('\x93NUMPY')) return (await import('./npy')).openNpy(blob);
  for (const [start, refusal] of UNSUPPORTED) if (magic.startsWith(start)) throw new InputError(refusal);

  const { openText, firstLines } = await import('./text');
  const text = await openText(blob, options.encoding);
  const head = (await firstLines(text, 20)).filter((line) => line.trim());
  if (head.length > 0 && (/\.(jsonl?|ndjson)$/i.test(options.name ?? '') || JSON_START.test(head[0]))) {
    return (await import('./json')).openJson(text, blob.size, head, options);
  }
  return (await import('./delimited')).openDelimited(text, blob.size, options);
}
