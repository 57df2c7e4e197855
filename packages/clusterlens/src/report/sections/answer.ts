import { type Analysis, describeAnalysis } from '@clusterlens/auto';
import { nounFor } from '@clusterlens/auto/internal';
import { formatNumber } from '@clusterlens/core';
import { bullets, type Html, html } from '../html';

/** The answer in plain words, and the few figures that sum it up. */
export function answerSection(analysis: Analysis, title: string): Html {
  const { headline, confidence, details } = describeAnalysis(analysis);
  const remarks = [...details, ...analysis.notes];
  const facts = [
    analysis.k < 2 ? ['Clusters', 'None'] : [`${nounFor(analysis)}s`, formatNumber(analysis.k)],
    ['Confidence', analysis.confidence[0].toUpperCase() + analysis.confidence.slice(1)],
    ['Rows', formatNumber(analysis.rows.used)],
    ['Columns', formatNumber(analysis.columns.length)],
  ].filter(([, value]) => value !== '0');
  return html`<header>
    <p class="eyebrow">${title}</p>
    <h1>${headline}</h1>
    <p class="lead">${confidence}</p>
    <dl class="facts">${facts.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>
  </header>
  ${remarks.length > 0 && html`<section class="summary">${bullets(remarks)}</section>`}`;
}
