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

/** A table column: its heading, how to fill its cell, and whether it holds numbers. */
export type Column<Row> = readonly [heading: string, cell: (row: Row) => Content, align?: 'number'];

/** A table with one line per row. */
export function table<Row>(rows: readonly Row[], columns: readonly Column<Row>[]): Html {
  const headings = columns.map(
    ([heading, , align]) => html`<th scope="col" class="${align}">${heading}</th>`,
  );
  const line = (row: Row) =>
    columns.map(([, cell, align]) => html`<td class="${align}">${cell(row) ?? '–'}</td>`);
  return html`<div class="scrolls"><table>
    <thead><tr>${headings}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${line(row)}</tr>`)}</tbody>
  </table></div>`;
}

/** A dot in a cluster's colour. */
export const swatch = (label: number): Html =>
  html`<span class="swatch" style="background:${clusterColor(label)}"></span>`;

/** A word on a ground that says whether it is good news. */
export const badge = (text: string, tone: 'good' | 'fair' | 'poor'): Html =>
  html`<span class="badge ${tone}">${text}</span>`;

/** A list of sentences, or nothing if there are none. */
export const bullets = (items: readonly string[]): Content =>
  items.length > 0 && html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;
