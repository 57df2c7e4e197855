import { type ContingencyTable, InputError, indicesBelow, type Label, UNASSIGNED } from '@clusterlens/core';
import { tableOf } from './tally';

/** The table without the rows that either side left unassigned, and without labels that only those rows had. */
export function assignedOnly(who: string, table: ContingencyTable): ContingencyTable {
  const { rowNames, columnNames, cells } = table;
  const [row, column] = [rowNames.indexOf(UNASSIGNED), columnNames.indexOf(UNASSIGNED)];
  if (row < 0 && column < 0) return table;
  const kept = indicesBelow(cells.counts.length).filter(
    (at) => cells.rows[at] !== row && cells.columns[at] !== column,
  );
  if (kept.length === 0)
    throw new InputError(
      `${who}: every row is labelled ${UNASSIGNED} on one side. Pass rows that have both labels.`,
    );
  const side = (codes: Int32Array, names: readonly Label[]) => {
    const used = [...new Set(kept.map((at) => codes[at]).sort())];
    const renumbered = new Map(used.map((code, place) => [code, place]));
    const labels = kept.map((at) => renumbered.get(codes[at]) as number);
    return { labels, k: used.length, names: used.map((code) => names[code]) };
  };
  return tableOf({
    rows: side(cells.rows, rowNames),
    columns: side(cells.columns, columnNames),
    counts: Float64Array.from(kept, (at) => cells.counts[at]),
  });
}
