import { formatNumber } from '@clusterlens/core';
import { capitalized } from '@clusterlens/viz/internal';
import { type Html, html } from '../html';
import type { Subject } from '../subject';

/** The answer in plain words, and the few figures that sum it up. */
export function answerSection({ analysis, words }: Subject, title: string): Html {
  const facts = [
    analysis.k < 2 ? ['Clusters', 'None'] : [`${words.noun}s`, formatNumber(analysis.k)],
    ['Confidence', capitalized(analysis.confidence)],
    ['Rows', formatNumber(analysis.rows.used)],
    ...(analysis.columns.length > 1 ? [['Columns', formatNumber(analysis.columns.length)]] : []),
  ];
  return html`<header>
    <p class="eyebrow">${title}</p>
    <h1>${words.headline}</h1>
    <p class="lead">${words.confidence}</p>
    <dl class="facts">${facts.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>
  </header>`;
}
