// Finds and sorts the rows of a table beside their clusters.
import { type Analysis, type Column, indicesBelow, NOISE, type Table, UNASSIGNED } from 'clusterlens';

const MOST_COLUMNS = 40;

/** Which rows to list, and in what order. */
export interface RowQuery {
  /** Words that a row must all hold, in any of its cells. */
  readonly search?: string;
  readonly label?: number;
  /** The rows picked on the map. */
  readonly selection?: Int32Array;
  /** `column` counts from the row's number, which its cluster and its silhouette follow. */
  readonly sort?: { readonly column: number; readonly isDescending: boolean };
}

const isMissing = (cell: unknown) => cell === null || Number.isNaN(cell);

/** Letter case and accents make no difference to a search. */
const folded = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

function holding(columns: readonly Column[], word: string): (row: number) => boolean {
  // An identifier such as 007 has been read as a number.
  const number = Number(word);
  const searched = columns.filter(({ kind }) => kind !== 'number' || !Number.isNaN(number));
  return (row) =>
    searched.some(({ values }) => {
      const cell = values[row];
      return typeof cell === 'string' ? folded(cell).includes(word) : cell === number;
    });
}

/** Missing cells come last in either direction. */
function orderBy({ values }: Column, isDescending: boolean) {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return (first: number, second: number) => {
    const [a, b] = [values[first], values[second]];
    if (isMissing(a) || isMissing(b)) return Number(isMissing(a)) - Number(isMissing(b));
    const order = typeof a === 'number' ? a - Number(b) : compare(`${a}`, `${b}`);
    return isDescending ? -order : order;
  };
}

/** Every row of `table`, the unassigned ones too. */
export function rowFinder(table: Table, analysis: Analysis) {
  const { labels } = analysis.split ?? analysis;
  const names = new Map([
    [NOISE, 'Noise'],
    [UNASSIGNED, 'Unassigned'],
    ...analysis.clusters.map(({ label, name }) => [label, `${label} ${name}`] as const),
  ]);
  const all = indicesBelow(table.rows);
  const numbers: Column = { name: 'Row', kind: 'number', values: Float64Array.from(all, (row) => row + 1) };
  const columns: Column[] = [
    numbers,
    { name: 'Cluster', kind: 'text', values: Array.from(labels, (label) => names.get(label) ?? null) },
    {
      name: 'Silhouette',
      kind: 'number',
      values: analysis.silhouettes.map((width) => Math.round(100 * width) / 100),
    },
    ...table.columns,
  ];
  const shown = columns.slice(0, MOST_COLUMNS);
  return {
    find({ search = '', label, selection = all, sort }: RowQuery): Int32Array {
      const words = folded(search).match(/\S+/g) ?? [];
      const tests = words.map((word) => holding([numbers, ...table.columns], word));
      const rows = selection.filter(
        (row) => (label ?? labels[row]) === labels[row] && tests.every((holds) => holds(row)),
      );
      return sort ? rows.sort(orderBy(columns[sort.column], sort.isDescending)) : rows;
    },
    cellsOf: (rows: Iterable<number>) => ({
      columns: shown.map(({ name, kind }, place) => ({ name, place, isNumber: kind === 'number' })),
      hiddenColumns: columns.length - shown.length,
      rows: Array.from(rows, (row) => ({
        row,
        label: labels[row],
        cells: shown.map(({ values }) => (isMissing(values[row]) ? '' : `${values[row]}`)),
      })),
    }),
  };
}
