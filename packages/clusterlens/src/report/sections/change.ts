import { formatNumber, formatShare, NOISE } from '@clusterlens/core';
import { badge, bullets, type Content, clusterTag, html, table } from '../html';
import type { Subject } from '../subject';
import { bySize } from './overview';

const MOST_CLUSTERS = 30;
const MOST_SOURCES = 3;
const LEAST_SHARE = 0.05;
const TONES = { kept: 'good', new: 'fair', split: 'fair', merged: 'fair' } as const;

/** What has changed since the previous model, if one was given. */
export function changeSection(subject: Subject): Content {
  const { analysis, words, noun } = subject;
  const { change } = analysis;
  if (!change) return null;
  const statusOf = new Map(change.clusters.map(({ label, status }) => [label, status]));
  const rows = bySize(subject).map((cluster) => ({
    ...cluster,
    status: statusOf.get(cluster.label) ?? 'new',
  }));
  const shown = rows
    .sort((a, b) => Number(a.status === 'kept') - Number(b.status === 'kept'))
    .slice(0, MOST_CLUSTERS);
  const sourcesOf = (label: number, size: number) =>
    change.moves
      .filter(({ to, rows }) => to === label && rows >= LEAST_SHARE * size)
      .slice(0, MOST_SOURCES)
      .map(
        ({ from, rows }) =>
          html`<div>${formatShare(rows / size)} ${from === NOISE ? `like no earlier ${noun}` : `from ${noun} ${from}`}</div>`,
      );
  return html`<section>
    <h2>What has changed since the previous model</h2>
    ${bullets(words.changes)}
    ${table(shown, [
      [words.noun, clusterTag],
      ['Status', ({ status }) => badge(status, TONES[status])],
      ['Rows', ({ size }) => formatNumber(size), 'number'],
      ['Where the previous model puts them', ({ label, size }) => sourcesOf(label, size)],
    ])}
    ${shown.length < rows.length && html`<p class="intro">These are ${shown.length} of the ${rows.length}, those that changed first.</p>`}
  </section>`;
}
