import { describeValue, InputError } from '@clusterlens/core';
import {
  type Batch,
  type Cell,
  EMBEDDING_LENGTH,
  type Grid,
  isNumeric,
  MISSING,
} from '@clusterlens/core/tables';

/** The items of a cell such as `[0.1, 0.2]`, or `[0.1 0.2]` as NumPy prints it. */
const itemsOf = (cell: Cell): string[] =>
  /^\s*\[([^[\]]*)\]\s*$/
    .exec(String(cell))?.[1]
    .trim()
    .split(/\s*,\s*|\s+/) ?? [];

function embeddingLength(cell: Cell): number {
  const items = itemsOf(cell);
  return items.length >= EMBEDDING_LENGTH && items.every(isNumeric) ? items.length : 0;
}

/** Gives each number its column where a sheet holds a whole embedding in one cell. `sample` are its first rows. */
export function spreadEmbeddings(grid: Grid, sample: Batch['rows']): Grid {
  const lengths = grid.header.map((_, j) => Math.max(0, ...sample.map((row) => embeddingLength(row[j]))));
  if (!lengths.some(Boolean)) return grid;

  function spread(cell: Cell, j: number, place: number): Cell[] {
    if (lengths[j] === 0) return [cell];
    if (MISSING.test(String(cell).trim())) return Array(lengths[j]).fill(null);
    const items = itemsOf(cell);
    if (items.length === lengths[j]) return items;
    throw new InputError(
      `${grid.unit} ${place} has ${items.length} numbers in ${describeValue(grid.header[j])}, where others have ${lengths[j]}. Give every list the same length.`,
    );
  }

  async function* batches(): AsyncGenerator<Batch> {
    for await (const { rows, places } of grid.batches())
      yield { rows: rows.map((row, i) => row.flatMap((cell, j) => spread(cell, j, places[i]))), places };
  }

  const header = grid.header.flatMap((name, j) =>
    lengths[j] > 0 ? Array.from({ length: lengths[j] }, (_, item) => `${name}[${item}]`) : name,
  );
  return { ...grid, header, batches };
}
