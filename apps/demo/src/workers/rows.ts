// Finds and sorts the rows of a table beside their clusters.
import { type Analysis, type Column, indicesBelow, NOISE, type Table, UNASSIGNED } from 'clusterlens';
import { type Spellings, spellingsOf } from './spellings';

const MOST_COLUMNS = 40;

/** Which rows to list, and in what order. */
export interface RowQuery {
  /** Words that a row must all hold, in any of its cells. */
  readonly search?: string;
  readonly label?: number;
  /** The rows picked on the map. */
  readonly selection?: Int32Array;
  /** `column` counts from the row's number, which its cluster follows. */
  readonly sort?: { readonly column: number; readonly isDescending: boolean };
}

type Listed = Column & { readonly spellings?: Spellings };

const isMissing = (cell: unknown) => cell === null || Number.isNaN(cell);

/** Letter case and accents make no difference to a search. */
const folded = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Finds `word` in a row's text, or as one of its numbers. 7 finds 007, but 007 does not find 7. */
function holding(columns: readonly Listed[], word: string, isWholeCell = false): (row: number) => boolean {
  const number = /^0\d/.test(word) ? NaN : Number(word);
  return (row) =>
    columns.some(({ values, spellings }) => {
      const cell = values[row];
      if (typeof cell === 'string') return isWholeCell ? folded(cell) === word : folded(cell).includes(word);
      return cell === number || spellings?.get(row)?.toLowerCase() === word;
    });
}

const textOf = ({ values, spellings }: Listed, row: number) =>
  isMissing(values[row]) ? '' : (spellings?.get(row) ?? `${values[row]}`);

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
export async function rowFinder(table: Table, analysis: Analysis) {
  const { labels } = analysis.split ?? analysis;
  const names = new Map([
    [NOISE, 'Noise'],
    [UNASSIGNED, 'Unassigned'],
    ...analysis.clusters.map(({ label, name }) => [label, `${label} ${name}`] as const),
  ]);
  const all = indicesBelow(table.rows);
  const numbers: Column = { name: 'Row', kind: 'number', values: Float64Array.from(all, (row) => row + 1) };
  const spellings = await spellingsOf(
    table,
    table.columns.filter((column, at) => at < MOST_COLUMNS || 'zeroPadded' in column),
  );
  const own = table.columns.map((column) => ({ ...column, spellings: spellings.get(column) }));
  const searched = [numbers, ...own];
  const shown: Listed[] = [
    numbers,
    { name: 'Cluster', kind: 'text', values: Array.from(labels, (label) => names.get(label) ?? null) },
    ...own.slice(0, MOST_COLUMNS),
    {
      name: 'Silhouette',
      kind: 'number',
      values: analysis.silhouettes.map((width) => Math.round(100 * width) / 100),
    },
  ];
  return {
    /** Without a `sort`, rows with a cell that is the whole search come first. */
    find({ search = '', label, selection = all, sort }: RowQuery): Int32Array {
      const words = folded(search).match(/\S+/g) ?? [];
      const tests = words.map((word) => holding(searched, word));
      const rows = selection.filter(
        (row) => (label ?? labels[row]) === labels[row] && tests.every((holds) => holds(row)),
      );
      if (sort) return rows.sort(orderBy(shown[sort.column], sort.isDescending));
      if (words.length === 0) return rows;
      const exact = new Set(rows.filter(holding(searched, words.join(' '), true)));
      return Int32Array.from([...exact, ...rows.filter((row) => !exact.has(row))]);
    },
    cellsOf: (rows: Iterable<number>) => ({
      columns: shown.map(({ name, kind }, place) => ({ name, place, isNumber: kind === 'number' })),
      hiddenColumns: Math.max(0, own.length - MOST_COLUMNS),
      rows: Array.from(rows, (row) => ({
        row,
        label: labels[row],
        cells: shown.map((column) => textOf(column, row)),
      })),
    }),
  };
}
