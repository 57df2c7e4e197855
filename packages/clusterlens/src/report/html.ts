import type { ClusterProfile } from '@clusterlens/auto';
import type { StabilityVerdict } from '@clusterlens/core';
import { clusterColor } from '@clusterlens/viz';
import { escapeMarkup } from '@clusterlens/viz/internal';

/** Markup that is safe to put in the page as it is. */
export interface Html {
  readonly markup: string;
}

/** What a template takes. Text is escaped; `false`, `null` and `undefined` leave nothing. */
export type Content = Html | string | number | false | null | undefined | readonly Content[];

function markupOf(content: Content): string {
  if (content === false || content === null || content === undefined) return '';
  if (typeof content !== 'object') return escapeMarkup(String(content));
  return 'markup' in content ? content.markup : content.map(markupOf).join('');
}

/** A template in which every value is escaped, unless it is itself {@link Html}. */
export const html = (parts: TemplateStringsArray, ...values: Content[]): Html => ({
  markup: parts.reduce((markup, part, i) => markup + markupOf(values[i - 1]) + part),
});

/** A table column: its heading, how to fill its cell, and what it holds. A phone has no room for a `chart` or an `extra`. */
export type Column<Row> = readonly [
  heading: Content,
  cell: (row: Row) => Content,
  kind?: 'number' | 'chart' | 'extra',
];

/** A table with one line per row. */
export function table<Row>(rows: readonly Row[], columns: readonly Column<Row>[]): Html {
  const headings = columns.map(([heading, , kind]) => html`<th scope="col" class="${kind}">${heading}</th>`);
  const line = (row: Row) =>
    columns.map(([, cell, kind]) => html`<td class="${kind}">${cell(row) ?? '–'}</td>`);
  return html`<div class="scrolls"><table>
    <thead><tr>${headings}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${line(row)}</tr>`)}</tbody>
  </table></div>`;
}

type Named = Pick<ClusterProfile, 'label' | 'name'>;

/** Whether a cluster's name says more than "Cluster 3". */
export const hasOwnName = ({ label, name }: Named): boolean =>
  name !== `Cluster ${label}` && name !== `Segment ${label}`;

/** A cluster's number and name, as the plots write them. */
export const clusterTitle = (cluster: Named): string =>
  hasOwnName(cluster) ? `${cluster.label} · ${cluster.name}` : cluster.name;

/** A cluster's colour, number and name. */
export const clusterTag = (cluster: Named): Html =>
  html`<span class="swatch" style="background:${clusterColor(cluster.label)}"></span>${clusterTitle(cluster)}`;

/** A word on a ground that says whether it is good news. */
export const badge = (text: string, tone: 'good' | 'fair' | 'poor'): Html =>
  html`<span class="badge ${tone}">${text}</span>`;

const TONES = { unstable: 'poor', doubtful: 'fair', stable: 'good', 'very stable': 'good' } as const;

/** A cluster's stability in a word. */
export const verdictBadge = (verdict: StabilityVerdict | null): Content =>
  verdict && badge(verdict, TONES[verdict]);

/** A list of sentences, or nothing if there are none. */
export const bullets = (items: readonly string[]): Content =>
  items.length > 0 && html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;
