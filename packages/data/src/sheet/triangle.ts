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

/**
 * Opens a matrix whose rows are not all one line of one length: a triangle, or PHYLIP's format, whose rows may
 * run over several lines. What is left out becomes empty cells. Undefined if `head` starts no such matrix.
 */
export async function openTriangle(
  head: Batch,
  read: () => AsyncIterable<Batch> | Iterable<Batch>,
  unit: Grid['unit'],
): Promise<Grid | undefined> {
  const count = countIn(head.rows[0], head.rows[1]);
  const wraps = count !== undefined && isWord(filled(head.rows[1])[0]);
  const lengths = (entries: Entry[]) => entries.map(({ values }) => values.length);
  const seen = lengths(entriesOf({ ...head, rows: head.rows.slice(0, 300) }, 1, { wraps })).slice(0, -1);
  const isRagged = head.rows.some((row) => row.length !== head.rows[0].length);
  const isSquare =
    count !== undefined &&
    count > 2 &&
    seen.length > 0 &&
    seen.every((length) => length === seen[0] && [0, wraps ? 0 : 1].includes(length - count));
  const step = isRagged || count ? stepOf(seen) : undefined;
  if (!step && !isSquare) return undefined;

  const all = { rows: [] as Row[], places: [] as number[] };
  for await (const { rows, places } of read()) {
    for (const [i, row] of rows.entries()) {
      if (places[i] < head.places[0] || row.every(isBlank)) continue;
      all.rows.push(row);
      all.places.push(places[i]);
    }
  }
  const [first] = all.rows;
  const isHeader = !count && filled(first).length > 2 && !(step === -1 && first.slice(1).some(isNumeric));
  const entries = entriesOf(all, count || isHeader ? 1 : 0, {
    wraps,
    numbered: count !== undefined && !wraps,
  });
  const sizes = lengths(entries);
  // Without its diagonal, a triangle has a row with no number, which may be left out altogether.
  const size = Math.max(entries.length, count ?? 0);
  checkShape(size, size);
  const longest = step ? Math.max(sizes[0], sizes[0] + step * (size - 1)) : size;
  const odd = entries.find((_, i) => sizes[i] !== sizes[0] + (step ?? 0) * i);
  if (!count && (odd || Math.min(...sizes) > 1)) return undefined;
  if (odd || entries.length !== size || longest > size || longest < size - 1) {
    throw new InputError(
      `starts a matrix of ${count ?? longest} rows, but ${odd ? `${unit} ${odd.place} has ${odd.values.length} numbers` : `has ${entries.length}`}. Check whether it was cut off.`,
    );
  }
  const hasNames = entries.some(({ name }) => name);
  const rowAt = (i: number): Cell[] => {
    const { name, values } = entries[i];
    const gap = Array<Cell>(size - values.length).fill(null);
    return [...(hasNames ? [name] : []), ...(step === -1 ? [...gap, ...values] : [...values, ...gap])];
  };
  const names = entries.map(({ name }) => name);
  function* batches(): Generator<Batch> {
    for (const { rows, places } of inBatches(size, rowAt, 0))
      yield { rows, places: places.map((i) => entries[i].place) };
  }
  return { header: hasNames ? ['', ...names] : names, unit, expectedRows: size, batches };
}
