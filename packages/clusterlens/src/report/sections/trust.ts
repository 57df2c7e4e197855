import type { Analysis } from '@clusterlens/auto';
import { nounFor } from '@clusterlens/auto/internal';
import { formatNumber, formatScore, type StabilityVerdict } from '@clusterlens/core';
import { badge, type Content, html, swatch, table } from '../html';

const MOST_CLUSTERS = 30;
const TONES = { unstable: 'poor', doubtful: 'fair', stable: 'good', 'very stable': 'good' } as const;

/** A cluster's stability in a word. */
export const verdictBadge = (verdict: StabilityVerdict | null): Content =>
  verdict && badge(verdict, TONES[verdict]);

/** The clusters that the page lists one by one, and a note if that is not all of them. */
export function largestClusters({ clusters }: Analysis) {
  const largest = clusters.toSorted((a, b) => b.size - a.size).slice(0, MOST_CLUSTERS);
  const note = html`<p class="intro">These are the ${MOST_CLUSTERS} largest of ${formatNumber(clusters.length)} clusters.</p>`;
  return { shown: largest.sort((a, b) => a.label - b.label), note: largest.length < clusters.length && note };
}

/** How far to trust each cluster. */
export function trustSection(analysis: Analysis, figures: Content): Content {
  if (analysis.clusters.length < 2) return null;
  const { shown, note } = largestClusters(analysis);
  const score = (value: number | null) => (value === null ? null : formatScore(value));
  return html`<section>
    <h2>How far to trust them</h2>
    <p class="intro"><b>Separation</b> is how clear the border with the closest cluster is, in standard errors.
      <b>Silhouette</b> is how much nearer rows are to their own cluster than to the next, up to 1; it favours round
      clusters. <b>Stability</b> is how closely a cluster comes back when the rows are resampled, up to 1.
      ${analysis.basis === 'none' && 'One cloud can divide the same way every time, so stable does not mean natural.'}</p>
    ${note}
    ${table(shown, [
      [nounFor(analysis), ({ label }) => html`${swatch(label)}${label}`],
      ['Rows', ({ size }) => formatNumber(size), 'number'],
      ['Separation', ({ separation }) => (separation === null ? null : separation.toFixed(1)), 'number'],
      ['Silhouette', ({ silhouette }) => score(silhouette), 'number'],
      ['Stability', ({ stability }) => score(stability), 'number'],
      ['Verdict', ({ verdict }) => verdictBadge(verdict)],
    ])}
    ${figures}
  </section>`;
}
