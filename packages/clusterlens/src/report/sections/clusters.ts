import type { ClusterProfile } from '@clusterlens/auto';
import { countOf, formatNumber, formatShare } from '@clusterlens/core';
import type { Marker } from '@clusterlens/explain';
import { clusterColor } from '@clusterlens/viz';
import { type Content, clusterTag, clusterTitle, type Html, html, table, verdictBadge } from '../html';
import type { Subject } from '../subject';
import { bySize } from './overview';

/** Up to this many clusters each get a card. Of more, only the largest do, and the others a line. */
const CARDS = { all: 20, largest: 12 };
const MOST_MARKERS = 5;
const MOST_KEYWORDS = 8;
const FEW_TEST_ROWS = 10;
const ARROWS = { high: '▲', low: '▼', medium: '●' };

/** A cluster's value beside that of the other rows, with enough digits to tell them apart. */
function valuesOf(marker: Marker): string[] {
  if (marker.kind === 'category') return [marker.share, marker.otherShare].map(formatShare);
  const written = (digits: number) =>
    [marker.median, marker.otherMedian].map((value) => formatNumber(value, digits));
  return written([3, 5, 8, 12].find((digits) => new Set(written(digits)).size > 1) ?? 3);
}

/** A name that may wrap after its underscores. */
const breakable = (name: string): Content =>
  name.split(/(?<=_)/).map((part, at) => html`${at > 0 && html`<wbr>`}${part}`);

const markerTable = (markers: Marker[]): Content =>
  markers.length > 0 &&
  table(markers.slice(0, MOST_MARKERS), [
    [
      'What stands out',
      (marker) =>
        marker.kind === 'number'
          ? html`<span class="arrow ${marker.level}" title="${marker.level}">${ARROWS[marker.level]}</span>${breakable(marker.column)}`
          : html`${breakable(marker.column)}: ${marker.value}`,
    ],
    ['Here', (marker) => html`<b>${valuesOf(marker)[0]}</b>`, 'number'],
    ['Others', (marker) => valuesOf(marker)[1], 'number'],
  ]);

function cardOf({ prepared }: Subject, cluster: ClusterProfile): Html {
  const { label, size, share, verdict, rule, markers, keywords, texts, typical } = cluster;
  const isNamed = texts.length === 0 && typical.length > 0 && (prepared.rowNames || markers.length === 0);
  return html`<article class="card" style="border-top-color:${clusterColor(label)}">
    <h3>${clusterTitle(cluster)}</h3>
    <p class="small">${countOf(size, 'row')} · ${formatShare(share)} ${verdictBadge(verdict)}</p>
    ${keywords.length > 0 && html`<p>${keywords.slice(0, MOST_KEYWORDS).map((word) => html`<span class="keyword">${word}</span> `)}</p>`}
    ${texts.map((text) => html`<blockquote>${text}</blockquote>`)}
    ${markerTable(markers)}
    ${
      rule &&
      html`<p><b>Rule:</b> ${rule.text}</p>
      <p class="small">It finds ${formatShare(rule.recall)} of these rows, and ${formatShare(rule.precision)} of what it finds belongs here.
        ${rule.testRows < FEW_TEST_ROWS && `That rests on only ${countOf(rule.testRows, 'row')}.`}</p>`
    }
    ${isNamed && html`<p class="small">Typical: ${typical.join('; ')}</p>`}
  </article>`;
}

/** What each cluster is: a card for each, or for the largest of many and a line for the others. */
export function clustersSection(subject: Subject): Content {
  const { analysis, words, noun } = subject;
  const { clusters } = analysis;
  if (clusters.length < 2) return null;
  const sorted = bySize(subject);
  const carded = clusters.length > CARDS.all ? CARDS.largest : clusters.length;
  const has = (test: (cluster: ClusterProfile) => unknown) => clusters.some(test);
  const lines = table(sorted.slice(carded), [
    [
      words.noun,
      (cluster) =>
        html`<b>${clusterTag(cluster)}</b><div class="small">${cluster.texts[0] ?? cluster.rule?.text ?? cluster.typical.join('; ')}</div>`,
    ],
    ['Rows', ({ size }) => formatNumber(size), 'number'],
    ['In another sample', ({ verdict }) => verdictBadge(verdict), 'extra'],
  ]);
  return html`<section>
    <h2>What each ${noun} is</h2>
    <p class="intro">
      ${has(({ texts }) => texts.length) && 'Each has the words that set it apart, and its most typical texts.'}
      ${has(({ markers }) => markers.some(({ kind }) => kind === 'number')) && `Numbers are medians: in the ${noun}, and in all other rows.`}
      ${has(({ markers }) => markers.some(({ kind }) => kind === 'category')) && 'A percentage is the share of the rows with that value.'}
      ${has(({ rule }) => rule) && 'A rule is a short way to pick its rows out by hand, and was tested on rows that it was not made from.'}</p>
    <div class="cards">${sorted.slice(0, carded).map((cluster) => cardOf(subject, cluster))}</div>
    ${carded < clusters.length && html`<h3>The other ${countOf(clusters.length - carded, noun)}</h3>${lines}`}
  </section>`;
}
