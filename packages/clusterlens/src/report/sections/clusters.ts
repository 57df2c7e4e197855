import { describeAnalysis } from '@clusterlens/auto';
import { clusterMembers, countOf, formatShare } from '@clusterlens/core';
import { clusterColor } from '@clusterlens/viz';
import { type Content, type Html, html } from '../html';
import type { Subject } from '../subject';
import { largestClusters, verdictBadge } from './trust';

const TYPICAL_ROWS = 4;

/** The names of the rows of each cluster that fit it best. */
function typicalRows({ analysis, prepared, labels, nameOf }: Subject): string[] {
  if (!prepared.rowNames) return [];
  const fit = (row: number) => analysis.silhouettes[row] || 0;
  return clusterMembers(labels, analysis.clusters.length).map((rows) =>
    rows
      .sort((a, b) => fit(b) - fit(a))
      .slice(0, TYPICAL_ROWS)
      .map(nameOf)
      .join(', '),
  );
}

/** What each cluster is: a card for each, then the pictures of them. */
export function clustersSection(subject: Subject, figures: Content): Html {
  const { analysis } = subject;
  const { traits, noun } = describeAnalysis(analysis);
  const typical = typicalRows(subject);
  const { shown, note } = largestClusters(analysis);
  const cards = shown.map(
    ({
      label,
      size,
      share,
      verdict,
    }) => html`<article class="card" style="border-top-color:${clusterColor(label)}">
      <h3>${noun} ${label} ${verdictBadge(verdict)}</h3>
      <p class="small">${countOf(size, 'row')} · ${formatShare(share)}</p>
      <p>${traits[label]}</p>
      ${typical[label] && html`<p class="small">Typical: ${typical[label]}</p>`}
    </article>`,
  );
  const warning = html`<p class="notice">These segments are not natural groups: their borders are drawn, not found.
    The figures call them clusters.</p>`;
  return html`<section>
    <h2>${analysis.split ? 'If you need segments anyway' : `What each ${noun.toLowerCase()} is`}</h2>
    ${noun === 'Segment' && warning}
    ${note}
    <div class="cards ${cards.length === 4 && 'even'}">${cards}</div>
    ${figures}
  </section>`;
}
