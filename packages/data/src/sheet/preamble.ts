// A block of numbers without names, above a longer table that has them, is a preamble: calibrations, say.
import { type Batch, type Grid, isBlank, isNumeric } from '@clusterlens/core/tables';

/** How far down such a table is looked for, and at how many places. */
const MOST = { cells: 200_000, starts: 5 };

/** The places from `first` on where words follow numbers, and more rows lie below than above. */
async function possibleStarts(batches: AsyncIterable<Batch> | Iterable<Batch>, first: number) {
  const starts: { place: number; above: number }[] = [];
  let [count, cells, afterNumbers] = [0, 0, false];
  const found = () => starts.filter(({ above }) => count > 2 * above + 1).map(({ place }) => place);
  for await (const { rows, places } of batches) {
    for (const [i, row] of rows.entries()) {
      if (places[i] < first || row.every(isBlank)) continue;
      const hasNumbers = row.some(isNumeric);
      const isLooking = cells < MOST.cells && starts.length < MOST.starts;
      if (!isLooking && count > 2 * (starts.at(-1)?.above ?? 0) + 1) return found();
      if (isLooking && afterNumbers && !hasNumbers) starts.push({ place: places[i], above: count });
      afterNumbers = hasNumbers;
      cells += row.length;
      count++;
    }
  }
  return found();
}

/** The table with a header below the numbers that start at `first`, if there is one. `reopen` reads on after a place. */
export async function tableBelow(
  batches: AsyncIterable<Batch> | Iterable<Batch>,
  first: number,
  reopen: (skip: number) => Promise<Grid>,
): Promise<{ grid: Grid; skip: number } | undefined> {
  for (const place of await possibleStarts(batches, first)) {
    const grid = await reopen(place - 1);
    // A row that says "error" in every cell is damaged data.
    if (new Set(grid.header.filter(Boolean)).size > Math.max(1, grid.header.length / 2))
      return { grid, skip: place - 1 };
  }
  return undefined;
}
