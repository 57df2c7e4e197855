import {
  type Batch,
  type Cell,
  checkSize,
  type Grid,
  LIMITS,
  type ReadOptions,
  shapeOf,
} from '@clusterlens/core/tables';
import { refuseAs } from './damaged';
import { openValue, recordsIn } from './json-table';
import type { Text } from './text';

const UNSAFE = /NaN|Infinity|[\s:,[]-?\d{16,}[\s,}\]]/;
const STRING_OR_UNSAFE = /"[^"\\]*(?:\\.[^"\\]*)*"|(NaN|-?Infinity|(?<![\d.eE+-])-?\d{16,}(?![\d.eE]))/g;

/** Quotes Python's NaN, which JSON lacks, and long identifiers, which would lose digits. */
const parseJson = (text: string): unknown =>
  JSON.parse(
    UNSAFE.test(text) ? text.replace(STRING_OR_UNSAFE, (all, bare) => (bare ? `"${bare}"` : all)) : text,
  );

function parseAt(text: string, line?: number): unknown {
  try {
    return parseJson(text);
  } catch (cause) {
    const position = /position (\d+)/.exec(String(cause))?.[1];
    const place = line ?? (position && text.slice(0, Number(position)).trimEnd().split('\n').length);
    return refuseAs(place ? `JSON at line ${place}` : 'JSON')(cause);
  }
}

async function openDocument(text: Text, bytes: number, header?: boolean): Promise<Grid> {
  checkSize(bytes, LIMITS.jsonBytes, 'Save it as JSON Lines or Parquet.');
  let whole = '';
  for await (const chunk of text()) whole += chunk;
  return openValue(parseAt(whole), header);
}

function openLines(text: Text, first: unknown, header?: boolean): Grid {
  const shape = shapeOf(first, 'line', header);
  async function* batches(): AsyncGenerator<Batch> {
    let place = 0;
    let skipNames = shape.named;
    for await (const chunk of text()) {
      const batch = { rows: [] as Cell[][], places: [] as number[] };
      for (const line of chunk.slice(0, -1).split('\n')) {
        place++;
        if (!line.trim()) continue;
        for (const record of skipNames ? [] : recordsIn(parseAt(line, place))) {
          batch.rows.push(shape.toRow(record, place));
          batch.places.push(place);
        }
        skipNames = false;
      }
      yield batch;
    }
  }
  return { header: shape.header, unit: 'line', batches };
}

/** Opens a JSON document or, when the first of the lines `head` is a whole value and more follow, JSON Lines. */
export async function openJson(
  text: Text,
  bytes: number,
  head: readonly string[],
  options: ReadOptions,
): Promise<Grid> {
  const isLines =
    head.length > 1
      ? /^\s*(\{.*\}|\[.*\])\s*$/.test(head[0]) && /^\s*[[{]/.test(head[1])
      : /\.(jsonl|ndjson)$/i.test(options.name ?? '');
  return isLines
    ? openLines(text, parseAt(head[0], 1), options.header)
    : openDocument(text, bytes, options.header);
}
