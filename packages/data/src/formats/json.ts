import { InputError } from '@clusterlens/core';
import {
  type Batch,
  type Cell,
  checkSize,
  type Grid,
  isRecord,
  LIMITS,
  openRecords,
  type ReadOptions,
  shapeOf,
} from '@clusterlens/core/tables';
import { refuseAs } from './damaged';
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

function fromColumns(columns: Record<string, unknown>): unknown[] {
  const lists = Object.values(columns).map((column) => Object(column));
  const keys = [...new Set(lists.flatMap((list) => Object.keys(list)))];
  const indexed = keys.some((key, i) => key !== String(i));
  const rows = keys.map((key) => [...(indexed ? [key] : []), ...lists.map((list) => list[key])]);
  return [[...(indexed ? [''] : []), ...Object.keys(columns)], ...rows];
}

const isListOfRecords = (value: unknown) => Array.isArray(value) && isRecord(value[0]);

/** Opens the object forms that pandas writes, and records wrapped in one field. */
function openObject(document: Record<string, unknown>, header?: boolean): Grid {
  const { columns, data } = document;
  if (Array.isArray(columns) && Array.isArray(data) && Array.isArray(data[0]))
    return openRecords([columns, ...data], true);
  const values = Object.values(document);
  const tables = values
    .filter((value) => Array.isArray(value))
    .filter(([first]) => isRecord(first) || Array.isArray(first));
  if (tables.length === 1) return openRecords(tables[0], header);
  const wrappers = values.filter(isRecord).filter((value) => Object.values(value).some(isListOfRecords));
  if (tables.length === 0 && wrappers.length === 1) return openObject(wrappers[0], header);
  const sizes = values.map((value) => (typeof value === 'object' && value ? Object.keys(value).length : 0));
  if (
    tables.length > 1 ||
    !(sizes[0] > 0) ||
    (Array.isArray(values[0]) && sizes.some((size) => size !== sizes[0]))
  ) {
    throw new InputError(
      'holds a JSON object that is not one table. Pass a list of records or of rows, or columns of equal length.',
    );
  }
  const isCounted = (record: unknown) => Object.keys(Object(record)).every((key) => /^\d+$/.test(key));
  const keyedByRow =
    values.every(isRecord) && !isCounted(values[0]) && (isCounted(document) || values.length > sizes[0]);
  if (!keyedByRow) return openRecords(fromColumns(document), true);
  return openRecords(Object.entries(document).map(([key, record]) => ({ '': key, ...Object(record) })));
}

async function openDocument(text: Text, bytes: number, header?: boolean): Promise<Grid> {
  checkSize(bytes, LIMITS.jsonBytes, 'Save it as JSON Lines or Parquet.');
  let whole = '';
  for await (const chunk of text()) whole += chunk;
  const document = parseAt(whole);
  return isRecord(document) ? openObject(document, header) : openRecords([document].flat(), header);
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
        if (!skipNames) {
          batch.rows.push(shape.toRow(parseAt(line, place), place));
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
