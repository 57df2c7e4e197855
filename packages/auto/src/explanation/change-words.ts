// Sentences on what has changed since an earlier model.
import { countOf, formatNumber, formatShare, NOISE, sumOf } from '@clusterlens/core';
import type { ColumnDrift } from '@clusterlens/explain';
import type { Analysis } from '../result';
import { contrasted, listed } from './cluster-words';

const MOST_NAMED = 6;
const MOST_MOVES = 3;
/** Rows unlike every earlier cluster are mentioned from this share, well above that of ordinary data. */
const MANY_UNUSUAL = 0.03;
/** A cluster's growth is mentioned from this change in its share, if that is also a quarter of it. */
const GROWTH = 0.02;

/** The first few, and how many more there are. */
export const someOf = (items: readonly string[], most = MOST_NAMED): string =>
  listed(items.length > most + 1 ? [...items.slice(0, most), `${items.length - most} more`] : items);

function driftWords({ column, value, before, after, shift }: ColumnDrift): string {
  if (value !== undefined) return `${column} ${value} from ${formatShare(before)} to ${formatShare(after)}`;
  const way = `${column} ${shift > 0 ? 'up' : 'down'}`;
  if (Math.sign(after - before) !== Math.sign(shift))
    return `${way} for ${formatShare(Math.abs(shift))} of rows`;
  return `${way} (median ${contrasted(after, before).reverse().join(' to ')})`;
}

/** What is kept, new, gone, split and merged, how rows moved, and which columns drifted. */
export function changesOf({ change, clusters, k }: Analysis, noun: string): string[] {
  if (!change) return [];
  const { earlier, gone, moves, stayed, drift } = change;
  const named = (among: readonly { label: number; name: string | null }[]) => (label: number) => {
    const name = among.find((cluster) => cluster.label === label)?.name;
    return name && !name.endsWith(` ${label}`) ? `${label} (${name})` : String(label);
  };
  const [was, is] = [named(earlier), named(clusters)];
  const line = (title: string, items: readonly string[], most?: number) =>
    items.length > 0 ? `${title}: ${someOf(items, most)}.` : [];
  const drifted = line('Columns that drifted', drift.map(driftWords));
  if (k < 2) {
    const before =
      earlier.length > 1
        ? `had ${countOf(earlier.length, noun)}, and now there are none`
        : 'also had one group';
    return [`The previous model ${before}.`, drifted].flat();
  }

  const having = (status: string) => change.clusters.filter((cluster) => cluster.status === status);
  const parents = [...new Set(having('split').map(({ from }) => from[0]))];
  const partsOf = (parent: number) => [
    ...new Set([
      ...change.clusters.filter(({ from }) => from.includes(parent)).map(({ label }) => label),
      ...(gone.find(({ label }) => label === parent)?.into ?? []),
    ]),
  ];
  const explained = [...parents, ...having('merged').flatMap(({ from }) => from)];
  const lasting = earlier.filter(({ label }) => clusters.some((cluster) => cluster.label === label));
  const grown = having('kept').flatMap(({ label }) => {
    const [before, after] = [earlier, clusters].map(
      (some) => some.find((one) => one.label === label)?.share ?? NaN,
    );
    const isNotable = Math.abs(after - before) >= Math.max(GROWTH, before / 4);
    return isNotable ? `${is(label)} from ${formatShare(before)} to ${formatShare(after)}` : [];
  });
  const moved = moves.filter(({ from, to }) => from !== to && from >= 0 && to >= 0).slice(0, MOST_MOVES);
  const rowsOf = (some: typeof moves) => sumOf(some.map(({ rows }) => rows));
  const unusual = rowsOf(moves.filter(({ from }) => from === NOISE)) / rowsOf(moves);
  return [
    `Of the previous model's ${countOf(earlier.length, noun)}, ${lasting.length} ${lasting.length === 1 ? 'persists' : 'persist'}, and ${formatShare(stayed)} of the rows are where that model would put them.`,
    line(
      'New',
      having('new').map(({ label }) => is(label)),
    ),
    line(
      'Gone',
      gone
        .filter(({ label }) => !explained.includes(label))
        .map(
          ({ label, into }) =>
            `${was(label)}${into.length > 0 ? `, whose rows went to ${listed(into)}` : ''}`,
        ),
    ),
    line(
      'Split',
      parents.map((parent) => `${was(parent)} into ${listed(partsOf(parent))}`),
    ),
    line(
      'Merged',
      having('merged').map(({ label, from }) => `${listed(from)} into ${is(label)}`),
    ),
    line('Changed in size', grown),
    line(
      'Most rows moved',
      moved.map(({ from, to, rows }) => `from ${from} to ${to} (${formatNumber(rows)})`),
    ),
    unusual >= MANY_UNUSUAL ? `${formatShare(unusual)} of the rows are unlike any earlier ${noun}.` : [],
    drifted,
  ].flat();
}
