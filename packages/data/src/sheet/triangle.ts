import { InputError } from '@clusterlens/core';
import {
  type Batch,
  type Cell,
  checkShape,
  type Grid,
  inBatches,
  isBlank,
  isNumeric,
  isWord,
  looseNumber,
} from '@clusterlens/core/tables';
import { filled, type Row } from './shape';

/** By how much each of at least four rows is longer than the one before, if that is always 1 or always −1. */
export function stepOf(lengths: readonly number[]): number | undefined {
  const step = lengths[1] - lengths[0];
  const isSteady = lengths.every((length, i) => length === lengths[0] + step * i);
  return lengths.length >= 4 && Math.abs(step) === 1 && isSteady ? step : undefined;
}

/** A row of a matrix: its name, if it has one, and then its numbers. */
interface Entry {
  readonly name: string;
  readonly values: Cell[];
  readonly place: number;
}

/** Parts names, which spaces may have split, from numbers. With `wraps`, a line without a name continues the last. */
function entriesOf({ rows, places }: Batch, from: number, { wraps = false, numbered = false }): Entry[] {
  const entries: Entry[] = [];
  for (let i = from; i < rows.length; i++) {
    const cells = filled(rows[i]);
    const nameEnd = Math.max(cells.findLastIndex(isWord) + 1, numbered ? 1 : 0);
    const values = cells.slice(nameEnd);
    if (wraps && nameEnd === 0) entries.at(-1)?.values.push(...values);
    else entries.push({ name: cells.slice(0, nameEnd).join(' '), values, place: places[i] });
  }
  return entries;
}

/** The count of rows that PHYLIP's format puts on a line of its own. */
function countIn(first: Row, second: Row = []): number | undefined {
  const [count, ...others] = filled(first);
  const isCount = others.length === 0 && /^\s*[1-9]\d*\s*$/.test(String(count));
  return isCount && (isWord(filled(second)[0]) || Number(count) > 3) ? Number(count) : undefined;
}

const lengthsOf = (entries: readonly Entry[]) => entries.map(({ values }) => values.length);

/** How the rows that start with `head` grow: by 1, by −1, or by 0 under PHYLIP's count. Undefined for other tables. */
function growthOf(head: Batch, count: number | undefined, wraps: boolean): number | undefined {
  const seen = lengthsOf(entriesOf({ ...head, rows: head.rows.slice(0, 300) }, 1, { wraps })).slice(0, -1);
  if (count === undefined)
    return head.rows.some((row) => row.length !== head.rows[0].length) ? stepOf(seen) : undefined;
  const isSquare = count > 2 && seen.length > 0 && seen.every((length) => length === count + (wraps ? 0 : 1));
  return isSquare ? 0 : stepOf(seen);
}

async function readAll(batches: AsyncIterable<Batch> | Iterable<Batch>, from: number): Promise<Batch> {
  const all = { rows: [] as Row[], places: [] as number[] };
  for await (const { rows, places } of batches) {
    for (const [i, row] of rows.entries()) {
      if (places[i] < from || row.every(isBlank)) continue;
      all.rows.push(row);
      all.places.push(places[i]);
    }
  }
  return all;
}

/** The entries as the rows of a square, with empty cells where the triangle has none. */
function squareOf(entries: readonly Entry[], isUpper: boolean, unit: Grid['unit']): Grid {
  const size = entries.length;
  checkShape(size, size);
  const names = entries.map(({ name }) => name);
  const hasNames = names.some(Boolean);
  const rowAt = (i: number): Cell[] => {
    const { name, values } = entries[i];
    const gap = Array<Cell>(size - values.length).fill(null);
    return [...(hasNames ? [name] : []), ...(isUpper ? [...gap, ...values] : [...values, ...gap])];
  };
  function* batches(): Generator<Batch> {
    for (const { rows, places } of inBatches(size, rowAt, 0))
      yield { rows, places: places.map((i) => entries[i].place) };
  }
  return { header: hasNames ? ['', ...names] : names, unit, expectedRows: size, batches };
}

/**
 * Opens a matrix whose rows are not all one line of one length: a triangle, or PHYLIP's format, whose rows may
 * run over several lines. Undefined if `head` starts no such matrix.
 */
export async function openTriangle(
  head: Batch,
  read: () => AsyncIterable<Batch> | Iterable<Batch>,
  unit: Grid['unit'],
): Promise<Grid | undefined> {
  const [first, second] = head.rows;
  const count = countIn(first, second);
  const wraps = count !== undefined && isWord(filled(second ?? [])[0]);
  const step = growthOf(head, count, wraps);
  if (step === undefined) return undefined;

  const isHeader = !count && filled(first).length > 2 && !(step === -1 && first.slice(1).some(isNumeric));
  const all = await readAll(read(), head.places[0]);
  const entries = entriesOf(all, count || isHeader ? 1 : 0, {
    wraps,
    numbered: count !== undefined && !wraps,
  });
  const sizes = lengthsOf(entries);
  const odd = entries.find((_, i) => sizes[i] !== sizes[0] + step * i);
  if (count) {
    if (entries.length > count || sizes.some((size) => size > count)) return undefined;
    if (!odd && entries.length === count) return squareOf(entries, step === -1, unit);
    const fault = odd ? `${unit} ${odd.place} has ${odd.values.length} numbers` : `has ${entries.length}`;
    throw new InputError(`starts a matrix of ${count} rows, but ${fault}. Check whether it was cut off.`);
  }
  const shortest = Math.min(sizes[0], sizes[sizes.length - 1]);
  if (odd || shortest > 1) return undefined;
  // Without its diagonal, a triangle has a row with no number, which is often left out.
  const edge = new Set(entries.map(({ values }) => looseNumber(values.at(step === 1 ? -1 : 0))));
  if (shortest === 1 && edge.size > 1) {
    const name = isHeader ? String(filled(first).at(step === 1 ? 0 : -1)) : '';
    entries.splice(step === 1 ? 0 : entries.length, 0, { name, values: [], place: head.places[0] });
  }
  return squareOf(entries, step === -1, unit);
}
