import type { ClusterProfile } from '@clusterlens/auto';
import { countOf, formatNumber, formatShare } from '@clusterlens/core';
import type { Marker } from '@clusterlens/explain';
import { type Column, type Content, clusterTag, html, table } from '../html';
import type { Subject } from '../subject';
import { bySize } from './overview';

const MOST = { columns: 8, clusters: 20, values: 3, named: 12 };
const TOGETHER = 4;
const LEAST_SHARE = 0.1;
/** Cohen's bounds for a large, a medium and a small association. */
const STRENGTHS = [
  [0.5, 'differs strongly'],
  [0.3, 'differs clearly'],
  [0.1, 'differs a little'],
] as const;

const strengthOf = (strength: number) => STRENGTHS.find(([least]) => strength >= least)?.[1];

function cellOf(marker: Marker | undefined): Content {
  if (!marker) return null;
  if (marker.kind === 'number') return Number.isFinite(marker.median) ? formatNumber(marker.median) : null;
  const common = marker.shares
    .filter(({ share }, at) => at === 0 || share >= LEAST_SHARE)
    .slice(0, MOST.values);
  return common.map(
    ({ value, share }) => html`<div>${value} <span class="small">(${formatShare(share)})</span></div>`,
  );
}

/** How the clusters differ in the columns that had no part in making them. */
export function profileSection(subject: Subject): Content {
  const { analysis, words, noun } = subject;
  const { profiled, clusters } = analysis;
  if (profiled.length === 0 || clusters.length < 2) return null;
  const telling = profiled.filter(({ strength }) => strengthOf(strength));
  const alike = profiled.slice(telling.length).map(({ column }) => column);
  const columns = telling
    .slice(0, MOST.columns)
    .map(
      ({ column, strength }): Column<ClusterProfile> => [
        html`${column}<div class="small">${strengthOf(strength)}</div>`,
        ({ profile }) => cellOf(profile.find((marker) => marker.column === column)),
      ],
    );
  const shown = bySize(subject).slice(0, MOST.clusters);
  const tables = [columns.slice(0, TOGETHER), columns.slice(TOGETHER)].map(
    (some) => some.length > 0 && table(shown, [[words.noun, clusterTag], ...some]),
  );
  const more = alike.length > MOST.named && ` and ${countOf(alike.length - MOST.named, 'other')}`;
  return html`<section>
    <h2>How they differ in the other columns</h2>
    <p class="intro">These columns had no part in making the ${noun}s, so a difference in them is a finding of its own.
      ${telling.length > 0 && 'Cells show the median, or the commonest values.'}
      ${telling.length > columns.length && `Of ${countOf(telling.length, 'column')} that differ, the ${columns.length} strongest are shown.`}
      ${telling.length > 0 && shown.length < clusters.length && `The table has the ${shown.length} largest ${noun}s.`}</p>
    ${tables}
    ${alike.length > 0 && html`<p>The ${noun}s hardly differ in ${alike.slice(0, MOST.named).join(', ')}${more}.</p>`}
  </section>`;
}
