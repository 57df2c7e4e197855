import { formatNumber } from '../../format';
import type { Features } from './select-features';

/** The first `most` names, with the columns of a list as one: `embedding[…]`. */
export function someNames(columns: readonly string[], most = 12): string {
  const names = [...new Set(columns.map((name) => name.replace(/\[\d+\]$/, '[…]')))];
  const more = names.length - most;
  return names.slice(0, most).join(', ') + (more > 0 ? ` and ${formatNumber(more)} more` : '');
}

/** Names the columns that were used and those set aside, so that a wrong choice shows beside the answer. */
export function describeColumnUse({ columns, setAside }: Pick<Features, 'columns' | 'setAside'>): string {
  if (columns.length === 0) return 'Used the input as distances between its rows.';
  const others = someNames(setAside.map(({ name }) => name));
  return `Columns used: ${someNames(columns)}.${others && ` Set aside: ${others}.`}`;
}
