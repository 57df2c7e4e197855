import type { ClusterProfile } from '@clusterlens/auto';
import { countOf, formatNumber, formatShare, sumOf } from '@clusterlens/core';
import { clusterColor } from '@clusterlens/viz';
import { type Content, clusterTag, type Html, html, table, verdictBadge } from '../html';
import type { Subject } from '../subject';

/** Up to this many clusters are all listed. Of more, only the largest are. */
const LISTED = { all: 16, largest: 10 };

/** The clusters from the largest down. */
export const bySize = ({ analysis }: Subject): ClusterProfile[] =>
  analysis.clusters.toSorted((a, b) => b.size - a.size);

/** The largest clusters by name and size, and the picture that shows them best. */
export function overviewSection(subject: Subject, figure: Content): Html {
  const { analysis, words, noun } = subject;
  const { clusters, rows, split, basis } = analysis;
  const sorted = bySize(subject);
  const shown = sorted.length > LISTED.all ? sorted.slice(0, LISTED.largest) : sorted;
  const outside = rows.input - sumOf(clusters.map(({ size }) => size));
  const bar = ({ label, share }: ClusterProfile) =>
    html`<span class="bar" style="width:${Math.round((100 * share) / shown[0].share)}%;background:${clusterColor(label)}"></span>`;
  const list = table(shown, [
    [words.noun, (cluster) => html`<b>${clusterTag(cluster)}</b>`],
    ['Share', ({ share }) => formatShare(share), 'number'],
    ['', bar, 'chart'],
    ['Rows', ({ size }) => formatNumber(size), 'number'],
    ['In another sample', ({ verdict }) => verdictBadge(verdict), 'extra'],
  ]);
  const rest = sorted.length - shown.length;
  return html`<section>
    <h2>${split ? 'If you need segments anyway' : 'At a glance'}</h2>
    ${basis === 'none' && clusters.length > 1 && html`<p class="notice">These segments are not natural groups: their borders are drawn, not found. They can still be a useful way to divide the rows.</p>`}
    ${clusters.length > 1 && list}
    ${rest > 0 && html`<p class="intro">These are the ${shown.length} largest of ${countOf(sorted.length, noun)}. All are described below.</p>`}
    ${outside > 0 && html`<p class="intro">In no ${noun}: ${countOf(outside, 'row')} of ${formatNumber(rows.input)}. The last section says why.</p>`}
    ${figure}
  </section>`;
}
