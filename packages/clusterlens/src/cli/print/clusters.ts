import type { Analysis, AnalysisWords } from '@clusterlens/auto';
import { countOf, formatNumber, formatScore, formatShare, sumOf } from '@clusterlens/core';
import type { Page } from './page';

/** Up to so many clusters are described in full, and so many have a line in the table. */
const MOST = { described: 12, listed: 40 };
/** The characters of a line of the table, without its name. */
const NUMBERS_WIDTH = 55;

const twoDecimals = (value: number | null) => (value === null ? '–' : formatScore(value));

function cut(text: string, width: number): string {
  const letters = [...text];
  return letters.length > width ? `${letters.slice(0, width - 1).join('')}…` : text;
}

function printTable(page: Page, { clusters }: Analysis, { noun }: AnalysisWords): void {
  const isMany = clusters.length > MOST.described;
  const shown = isMany ? clusters.toSorted((a, b) => b.share - a.share).slice(0, MOST.listed) : clusters;
  const hasNames = shown.some(({ name, label }) => name !== `${noun} ${label}`);
  const width = Math.max(20, page.width - NUMBERS_WIDTH);
  const rows = shown.map(({ label, name, size, share, silhouette, stability, verdict }) => [
    ...[String(label), ...(hasNames ? [cut(name, width)] : []), formatNumber(size), formatShare(share)],
    ...[twoDecimals(silhouette), twoDecimals(stability), verdict ?? ''],
  ]);
  page.heading(`${noun}s${isMany ? ', the largest first' : ''}`);
  page.table([noun, ...(hasNames ? ['Name'] : []), 'Rows', 'Share', 'Silhouette', 'Stability', ''], rows);
  if (!isMany) return;
  const rest = clusters.filter((cluster) => !shown.includes(cluster));
  const share = formatShare(sumOf(rest.map((cluster) => cluster.share)));
  const more = rest.length > 0 ? `The other ${rest.length} hold ${share} of the rows. ` : '';
  page.gap().entry('', `${more}--report and --json describe all ${clusters.length}.`);
}

/** Prints a table of the clusters and, unless they are many, what each one is. */
export function printClusters(page: Page, analysis: Analysis, words: AnalysisWords): void {
  const { clusters } = analysis;
  if (clusters.length < 2) return;
  printTable(page, analysis, words);
  if (clusters.length > MOST.described) return;
  for (const [at, { label, name, size, share, markers, keywords, texts }] of clusters.entries()) {
    const title = `${words.noun} ${label}`;
    const hasTraits = markers.length + keywords.length > 0;
    if (name === title && !hasTraits) page.gap().entry('', words.clusters[at]);
    else page.gap().entry('', `${title} (${countOf(size, 'row')}, ${formatShare(share)}): ${name}`);
    const entries = [
      keywords.length > 0 ? ['Words ', keywords.join(', ')] : ['Traits', hasTraits ? words.traits[at] : ''],
      ['Rule  ', words.rules[at]],
      ['Also  ', words.profiles[at]],
      ...texts.slice(0, 2).map((text) => ['Text  ', text]),
    ];
    for (const [heading, text] of entries) if (text) page.entry(`  ${heading}`, text);
  }
}
