import type { Analysis } from '@clusterlens/auto';
import { countOf, formatScore, type Registry } from '@clusterlens/core';
import { sweepReaches } from '../../report/figures/of-evidence';
import { type Page, scoreText } from './page';

function printCandidates(page: Page, { candidates }: Analysis): void {
  if (candidates.length === 0) return;
  const rows = candidates.map(({ title, k, separation, score, agreement, chosen }) => [
    title,
    String(k),
    separation === null ? '–' : separation.toFixed(1).replace('-', '−'),
    formatScore(score),
    formatScore(agreement),
    chosen ? 'chosen' : '',
  ]);
  page
    .heading('Methods tried')
    .table(['Method', 'k', 'Weakest gap (SE)', 'Score', 'Agreement (ARI)', ''], rows);
}

/** Prints the methods that were tried, and the classic indices for each k with their votes. */
export function printEvidence(page: Page, analysis: Analysis, registry: Registry): void {
  printCandidates(page, analysis);
  const { sweep, gap, elbow } = analysis;
  if (!sweep || !sweepReaches(analysis)) return;
  const curves = [
    ...(gap ? [{ id: 'gap', ks: gap.ks, values: gap.gap, pick: gap.k }] : []),
    ...sweep.metrics.map(({ id }) => ({ id, ks: sweep.ks, values: sweep.scores[id], pick: sweep.votes[id] })),
  ];
  let room = page.width - 12;
  const shown = curves.filter(({ id }) => {
    room -= Math.max(id.length, 8) + 3;
    return room >= 0;
  });
  const rows = [...new Set([...(gap?.ks ?? []), ...sweep.ks])].map((k) => [
    String(k),
    String(sweep.tally.find((entry) => entry.k === k)?.voters.length ?? ''),
    ...shown.map(({ ks, values, pick }) =>
      ks.includes(k) ? scoreText(values[ks.indexOf(k)]).replace('–', '') + (pick === k ? '*' : ' ') : '',
    ),
  ]);
  page.heading(`Classic indices, on ${registry.get(sweep.algorithm).title} (* marks each one's pick)`);
  page.table(['k', 'Votes', ...shown.map(({ id }) => `${id} `)], rows).gap();
  for (const { k, voters } of sweep.tally)
    page.entry(`k = ${k}`.padEnd(6), `${countOf(voters.length, 'vote')}: ${voters.join(', ')}`);
  const picks = [
    gap && `The gap statistic picks k = ${gap.k}.`,
    elbow && `The elbow is at k = ${elbow}.`,
  ].filter(Boolean);
  if (picks.length > 0) page.entry('', picks.join(' '));
}
