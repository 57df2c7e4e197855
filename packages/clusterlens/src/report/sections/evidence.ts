import type { Analysis } from '@clusterlens/auto';
import { countOf, formatScore } from '@clusterlens/core';
import { sweepReaches } from '../figures/of-evidence';
import { badge, type Content, html, table } from '../html';
import type { Subject } from '../subject';

function candidatesPart({ analysis: { candidates, evidence }, words }: Subject): Content {
  if (candidates.length === 0) return null;
  return html`<p class="intro">Each method's best answer was scored on the same evidence. The score is how well it
      ${evidence === 'agreement' ? 'agrees with the other methods' : 'is expected to match the true groups'}, from 0 to 1. Agreement with the final answer also runs up to 1.</p>
    ${table(candidates, [
      [
        'Method',
        ({ title, chosen }) => html`${title.replace(/^an? /, '')} ${chosen && badge('chosen', 'good')}`,
      ],
      [`${words.noun}s`, ({ k }) => k, 'number'],
      ['Score', ({ score }) => formatScore(score), 'number'],
      ['Agreement', ({ agreement }) => formatScore(agreement), 'number'],
    ])}`;
}

function indicesPart(analysis: Analysis): Content {
  const { sweep, sweepRows, rows, k } = analysis;
  if (!sweep || !sweepReaches(analysis)) return null;
  const titles = new Map(sweep.metrics.map(({ id, title }) => [id, title]));
  const sample =
    sweepRows.length < rows.used && ` They were computed on a sample of ${countOf(sweepRows.length, 'row')}.`;
  const dissent = sweep.k !== k && ` Here their vote goes to ${sweep.k}.`;
  return html`<h3>What the classic indices say</h3>
    <p class="intro">The indices are a second opinion. Most favour round groups of equal size, and cannot say
      that there are none.${dissent}${sample}</p>
    ${table(sweep.tally, [
      ['Number', ({ k }) => k, 'number'],
      ['Votes', ({ voters }) => voters.length, 'number'],
      ['From', ({ voters }) => voters.map((id) => titles.get(id) ?? id).join(', ')],
    ])}`;
}

/** Why this many clusters: the methods that were tried, and the classic indices. */
export function evidenceSection(subject: Subject, figures: Content): Content {
  const { analysis, noun } = subject;
  const parts = [candidatesPart(subject), indicesPart(analysis), figures];
  if (!parts.some(Boolean)) return null;
  return html`<section>
    <h2>The evidence for the number of ${noun}s</h2>
    ${analysis.given.k && html`<p class="notice">The number of ${noun}s was given, not chosen from this evidence.</p>`}
    ${parts}
  </section>`;
}
