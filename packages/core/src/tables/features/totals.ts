import { mentionsTotal } from '../cells/summary-words';
import type { NumberColumn, Table } from '../table';

/** Totals of rounded figures are a little off. */
const ROUNDING = 0.002;

function endsInSum({ values }: NumberColumn): boolean {
  const last = values[values.length - 1];
  let sum = 0;
  for (let i = 0; i < values.length - 1; i++) {
    if (Math.abs(values[i]) >= Math.abs(last)) return false;
    sum += values[i] || 0;
  }
  return Math.abs(sum - last) < 1e-6 * Math.abs(last);
}

/** Whether the last row adds up the others, whatever it is called. Very few numbers can add up by chance. */
function endsInTotals(columns: readonly NumberColumn[]): boolean {
  const sums = columns.filter(endsInSum).length;
  return sums > columns.length / 2 && sums * columns[0].values.length >= 12;
}

/** The rows with a word such as "total" in a column where that is the exception. */
function suspects({ rows, columns }: Table): number[] {
  const found = columns.flatMap((column) => {
    if (column.kind !== 'text') return [];
    const mentions: number[] = [];
    for (const [row, text] of column.values.entries()) if (text && mentionsTotal(text)) mentions.push(row);
    return mentions.length <= rows / 2 ? mentions : [];
  });
  return [...new Set(found)].sort((a, b) => a - b);
}

/** The sum and the mean of the cells that are present. */
function summaries(values: Float64Array): number[] {
  const present = values.filter((value) => !Number.isNaN(value));
  const sum = present.reduce((total, value) => total + value, 0);
  return present.length > 1 ? [sum, sum / present.length] : [];
}

/** Those `suspected` rows that sum up the rows just above, just below, or of all others. */
function confirmed(suspected: readonly number[], columns: readonly NumberColumn[]): number[] {
  const isSuspected = new Set(suspected);
  const overall = columns.map(({ values }) => summaries(values.filter((_, row) => !isSuspected.has(row))));
  const between = (start = -1, end?: number) =>
    columns.map(({ values }) => summaries(values.subarray(start + 1, end)));
  return suspected.filter((row, i) =>
    [between(suspected[i - 1], row), between(row, suspected[i + 1]), overall].some((expected) => {
      const agreeing = (which: number) =>
        columns.filter(({ values }, j) => Math.abs(values[row] / expected[j][which] - 1) < ROUNDING).length;
      // An ordinary row can be near the mean, so there must be a sum too.
      return agreeing(0) > 0 && agreeing(0) + agreeing(1) > columns.length / 2;
    }),
  );
}

/** The rows that only sum up others: subtotals anywhere, and a last row of totals even without a label. */
export function summaryRows(table: Table, columns: readonly NumberColumn[]): number[] {
  const suspected = suspects(table);
  const totals = suspected.length > 0 ? confirmed(suspected, columns) : [];
  // Among many rows of "total loss", a few add up by chance.
  const rows = new Set(totals.length >= suspected.length / 2 ? totals : []);
  if (endsInTotals(columns)) rows.add(table.rows - 1);
  return [...rows];
}
