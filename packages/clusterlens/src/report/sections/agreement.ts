import { countOf, formatScore, formatShare, type Registry } from '@clusterlens/core';
import { type Content, html, table } from '../html';
import type { Subject } from '../subject';

/** How the clusters compare with the known classes, if any were given. */
export function agreementSection(
  { analysis: { agreement }, noun }: Subject,
  registry: Registry,
  figures: Content,
): Content {
  if (!agreement) return null;
  const { truth, scores, table: counts } = agreement;
  const rows = Object.entries(scores).map(([id, value]) => ({
    id,
    value,
    metric: registry.has(id) ? registry.get(id, 'extrinsic') : undefined,
  }));
  const half = Math.ceil(rows.length / 2);
  const scoreTable = (part: typeof rows) =>
    table(part, [
      [
        'Measure',
        ({ id, metric }) => `${metric?.title ?? id}${metric?.better === 'lower' ? ' (lower is better)' : ''}`,
      ],
      ['Score', ({ value }) => (value === null ? null : formatScore(value)), 'number'],
    ]);
  const { purity, matchedAccuracy, adjustedRand } = scores;
  return html`<section>
    <h2>Agreement with ${truth}</h2>
    <p class="intro">The known classes played no part in the answer.
      ${typeof purity === 'number' && `${formatShare(purity)} of the rows have the commonest class of their ${noun}.`}
      ${typeof matchedAccuracy === 'number' && `With each ${noun} paired to one class, ${formatShare(matchedAccuracy)} of ${countOf(counts.total, 'row')} match.`}
      ${typeof adjustedRand === 'number' && `The adjusted Rand index is ${formatScore(adjustedRand)}, where 0 is chance and 1 is a perfect match.`}</p>
    ${figures}
    <div class="pair">${scoreTable(rows.slice(0, half))}${scoreTable(rows.slice(half))}</div>
  </section>`;
}
