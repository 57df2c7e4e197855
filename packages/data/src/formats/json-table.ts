import { InputError } from '@clusterlens/core';
import {
  type Cell,
  EMBEDDING_LENGTH,
  type Grid,
  holdsEmbedding,
  isNumeric,
  isRecord,
  looseNumber,
  openRecords,
} from '@clusterlens/core/tables';

type Fields = Record<string, unknown>;

const isNested = (value: unknown) => typeof value === 'object' && value !== null;
const isNumbers = (value: unknown): value is Cell[] =>
  Array.isArray(value) &&
  !value.some(isNested) &&
  value.slice(0, 100).filter(isNumeric).length > Math.min(value.length, 100) / 2;

/** About how many numbers a value holds, a list being judged by its first items. Other values count a little. */
function bulkOf(value: unknown, depth = 0): number {
  if (!isNested(value) || depth > 32) return typeof value === 'number' ? 1 : 0.1;
  const parts = Object.values(Array.isArray(value) ? value.slice(0, 8) : value);
  const bulk = parts.reduce((sum: number, inner) => sum + bulkOf(inner, depth + 1), 0);
  return Array.isArray(value) && value.length > 8 ? (bulk * value.length) / 8 : bulk;
}

/** A record for each embedding, where one record lists several, as the response to a batch of texts does. */
export function recordsIn(value: unknown): unknown[] {
  if (!isRecord(value)) return [value];
  const key = Object.keys(value).find((name) => isNested(value[name]) && holdsEmbedding(value[name]));
  if (key === undefined) return [value];
  const inner = value[key];
  const parts = Array.isArray(inner) && isRecord(inner[0]) ? inner.flatMap(recordsIn) : recordsIn(inner);
  return parts.length === 1 ? [value] : parts.map((part) => ({ ...value, [key]: part }));
}

/** Whether named lists of numbers are the vectors of as many things, rather than the columns of a table. */
function areVectors(cells: readonly Cell[][]): boolean {
  const { length } = cells[0];
  const lists = cells.map((list) => list.slice(0, 4096).map((cell) => looseNumber(cell) || 0));
  if (length < EMBEDDING_LENGTH) return lists.length > Math.max(2 * length, 12);
  if (lists.length > length) return true;
  // Embeddings are of a like size and centred near zero. So are standardised columns, whose mean square is 1.
  const squares = lists.map((list) => list.reduce((sum, x) => sum + x * x, 0) / length);
  const isCentred = (list: number[], i: number) =>
    (list.reduce((sum, x) => sum + x, 0) / length) ** 2 < squares[i] / 4;
  const spread = Math.max(...squares) / Math.min(...squares);
  if (length > 4096 || !lists.every(isCentred)) return false;
  return (
    squares.every((square) => Math.abs(square * length - 1) < 0.02) ||
    (lists.length >= 20 && spread < 16 && spread > 1.001)
  );
}

function byRow(document: Fields): Grid {
  const records = Object.entries(document).map(([key, value]) => ({
    '': key,
    ...(isRecord(value) ? value : { vector: value }),
  }));
  return openRecords(records);
}

function byColumn(columns: Fields): Grid {
  const lists = Object.values(columns).map((column) => Object(column));
  const keys = [...new Set(lists.flatMap((list) => Object.keys(list)))];
  const names = Object.keys(columns);
  const isIndexed = keys.some((key, i) => key !== String(i));
  if (lists.some((list) => isNested(list[keys[0]]))) {
    const recordAt = (key: string) => Object.fromEntries(names.map((name, j) => [name, lists[j][key]]));
    return openRecords(keys.map((key) => ({ ...(isIndexed && { '': key }), ...recordAt(key) })));
  }
  const rows = keys.map((key) => [...(isIndexed ? [key] : []), ...lists.map((list) => list[key])]);
  return openRecords([[...(isIndexed ? [''] : []), ...names], ...rows], true);
}

const noted = (grid: Grid, note: string): Grid => ({
  ...grid,
  notes: new Set([...(grid.notes ?? []), note]),
});

/** Opens an object whose fields are all alike: the columns of a table, or its rows by name. */
function openAlike(document: Fields): Grid | undefined {
  const values = Object.values(document);
  if (values.length > 1 && values.every(isNumbers) && areVectors(values))
    return noted(byRow(document), 'Took each list as a row. Pass --transpose if they are columns.');
  const sizes = values.map((value) => (isNested(value) ? Object.keys(value).length : 0));
  if (values.every(Array.isArray)) {
    const areColumns = sizes.every((size) => size === sizes[0]) && !values.some(([first]) => isNested(first));
    return areColumns ? byColumn(document) : undefined;
  }
  if (!values.every(isRecord) || sizes.includes(0)) return undefined;
  const isTable = (value: unknown) => Array.isArray(value) && isNested(value[0]);
  const [names, otherNames = []] = values.slice(0, 2).map(Object.keys);
  if (!names.some((name) => otherNames.includes(name)) && Object.values(values[0]).some(isNested))
    return undefined;
  if (values.length <= 2 && values.some((value) => Object.values(value).some(isTable))) return undefined;
  if (values.length > 1 && !names.some((name) => otherNames.includes(name))) return undefined;
  const isCounted = (record: Fields) => Object.keys(record).every((key) => /^\d+$/.test(key));
  const areRows =
    !isCounted(values[0]) &&
    (isCounted(document) || values.length > sizes[0] || values.every((value) => holdsEmbedding(value)));
  return areRows ? byRow(document) : byColumn(document);
}

/** Finds the table in a JSON document, at any depth: it is the part that holds nearly all the numbers. */
export function openValue(value: unknown, header?: boolean): Grid {
  if (!isRecord(value)) {
    const items = [value].flat();
    return openRecords(holdsEmbedding(items[0]) ? items.flatMap(recordsIn) : items, header);
  }
  const alike = Object.keys(value).length > 0 ? openAlike(value) : undefined;
  if (alike) return alike;
  const fields = Object.entries(value).filter(([, inner]) => isNested(inner));
  // A plain list is at most one column, such as an index.
  const bulks = fields.map(
    ([, inner]) => bulkOf(inner) * (Array.isArray(inner) && !isNested(inner[0]) ? 0.05 : 1),
  );
  const bulk = bulks.reduce((most, own) => Math.max(most, own), 0);
  const [, main] = fields[bulks.indexOf(bulk)] ?? [];
  if (isRecord(main) && bulks.filter((own) => own > bulk / 2).length === 1) return openValue(main, header);

  const lists = fields.filter(
    ([, inner]) => Array.isArray(inner) && Array.isArray(main) && inner.length === main.length,
  );
  const isRival = ([, inner]: [string, unknown], i: number) =>
    inner !== main &&
    bulks[i] > bulk / 10 &&
    Array.isArray(inner) &&
    Array.isArray(main) &&
    (isRecord(main[0])
      ? isRecord(inner[0]) && Object.keys(inner[0]).join() === Object.keys(main[0]).join()
      : Array.isArray(main[0])
        ? Array.isArray(inner[0]) && inner[0].length === main[0].length
        : isNumbers(inner) && inner.length !== main.length);
  if (!Array.isArray(main) || fields.some(isRival) || (!isNested(main[0]) && lists.length < 2)) {
    throw new InputError(
      'holds a JSON object that is not one table. Pass a list of records or of rows, or columns of equal length.',
    );
  }
  const [first] = main;
  const names = [value.columns, value.fields, value.header, value.headers, value.feature_names].find(
    (list) => Array.isArray(list) && Array.isArray(first) && list.length === first.length,
  );
  if (Array.isArray(names))
    return openRecords([names.map((name) => (isRecord(name) ? name.name : name)), ...main], true);
  // Lists as long as a list of embeddings say what each is, and as long as a column are further columns.
  const isColumn = !isNested(first) || (Array.isArray(first) && holdsEmbedding(first) && lists.length > 1);
  return isColumn ? byColumn(Object.fromEntries(lists)) : openValue(main, header);
}
