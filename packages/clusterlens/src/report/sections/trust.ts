import type { ClusterProfile } from '@clusterlens/auto';
import { countOf, formatNumber, formatScore } from '@clusterlens/core';
import { type Column, type Content, clusterTag, html, table, verdictBadge } from '../html';
import type { Subject } from '../subject';
import { bySize } from './overview';

const MOST_CLUSTERS = 20;

/** The measures of trust, each with what it means. */
const measuresFor = (noun: string) =>
  [
    [
      'Stability',
      'stability',
      `how closely a ${noun} comes back when the rows are resampled, up to 1`,
      formatScore,
    ],
    [
      'Silhouette',
      'silhouette',
      `how much nearer rows are to their own ${noun} than to the next, up to 1; it favours round groups`,
      formatScore,
    ],
    [
      'Separation',
      'separation',
      `how clear the border with the closest ${noun} is, in standard errors`,
      (value: number) => formatNumber(Math.round(10 * value) / 10),
    ],
  ] as const;

/** How far to trust each cluster. */
export function trustSection(subject: Subject, figures: Content): Content {
  const { analysis, words, noun } = subject;
  const { clusters, basis } = analysis;
  if (clusters.length < 2) return null;
  const shown = bySize(subject).slice(0, MOST_CLUSTERS);
  const measures = measuresFor(noun).filter(([, field]) =>
    clusters.some((cluster) => cluster[field] !== null),
  );
  const columns = measures.map(
    ([title, field, , format]): Column<ClusterProfile> => [
      title,
      ({ [field]: value }) => (value === null ? null : format(value)),
      'number',
    ],
  );
  const steady = clusters.filter(({ verdict }) => verdict === 'stable' || verdict === 'very stable').length;
  return html`<section>
    <h2>How far to trust them</h2>
    ${
      analysis.stability &&
      html`<p>Stable when the rows are resampled: ${steady} of the ${countOf(clusters.length, noun)}.
      ${basis === 'none' && 'One cloud can divide the same way every time, so stable does not mean natural.'}</p>`
    }
    <p class="intro">${measures.map(([title, , meaning]) => html`<b>${title}</b> is ${meaning}. `)}
      ${shown.length < clusters.length && `The table has the ${shown.length} largest.`}</p>
    ${table(shown, [[words.noun, clusterTag], ...columns, ['Verdict', ({ verdict }) => verdictBadge(verdict), 'extra']])}
    ${figures}
  </section>`;
}
