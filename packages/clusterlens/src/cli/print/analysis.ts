import { type Analysis, describeAnalysis } from '@clusterlens/auto';
import { stepNames } from '@clusterlens/auto/internal';
import { formatNumber, formatScore, formatShare, NOISE, type Registry } from '@clusterlens/core';
import { someNames } from '@clusterlens/core/tables';
import { denseCounts } from '@clusterlens/core-linalg';
import { printEvidence } from './evidence';
import { type Page, scoreText } from './page';

const MOST_CLUSTERS = 30;
const MOST_NAMES = 12;

const twoDecimals = (value: number | null) => (value === null ? '–' : formatScore(value));

function printClusters(page: Page, { clusters, basis }: Analysis, sentences: readonly string[]): void {
  if (clusters.length < 2) return;
  const noun = basis === 'none' ? 'Segment' : 'Cluster';
  const rows = clusters
    .slice(0, MOST_CLUSTERS)
    .map(({ label, size, share, silhouette, stability, verdict }) => [
      String(label),
      formatNumber(size),
      formatShare(share),
      twoDecimals(silhouette),
      twoDecimals(stability),
      verdict ?? '',
    ]);
  page.heading(`${noun}s`).table([noun, 'Rows', 'Share', 'Silhouette', 'Stability', ''], rows).gap();
  for (const sentence of sentences.slice(0, MOST_CLUSTERS)) page.entry('', sentence);
  if (clusters.length > MOST_CLUSTERS) page.entry('', `--json and --report show all ${clusters.length}.`);
}

/** Prints the contingency table, if it is small, and every score of agreement. */
export function printAgreement(page: Page, agreement: Analysis['agreement'], registry: Registry): void {
  if (!agreement) return;
  const { truth, table, scores } = agreement;
  page.heading(`Agreement with ${truth}`);
  if (table.rowNames.length <= MOST_NAMES && table.columnNames.length <= MOST_NAMES) {
    const clusters = table.columnNames.map((name) => (name === NOISE ? 'noise' : String(name)));
    const rows = denseCounts(table).map((counts, i) => [
      String(table.rowNames[i]),
      ...counts.map((count) => formatNumber(count)),
    ]);
    page.table([`${truth} \\ cluster`, ...clusters], rows).gap();
  }
  page.table(
    ['Score', 'Value'],
    Object.entries(scores).map(([id, value]) => [registry.get(id).title, scoreText(value)]),
  );
}

type ColumnAccount = Pick<Analysis, 'columns' | 'setAside' | 'transforms' | 'distance' | 'notes'>;

/** Prints which columns were used and how, which were set aside and why, and the reader's notes. */
export function printColumns(
  page: Page,
  { columns, setAside, transforms, distance, notes }: ColumnAccount,
  source?: string,
): void {
  page.heading(`Data: ${source}`);
  const steps = [...stepNames({ transforms, distance }), `${distance} distance`];
  if (columns.length > 0) page.entry('Used     ', `${someNames(columns)} (${steps.join(', ')})`);
  for (const detail of new Set(setAside.map((column) => column.detail))) {
    page.entry(
      'Set aside',
      `${someNames(setAside.filter((column) => column.detail === detail).map(({ name }) => name))}: ${detail}`,
    );
  }
  for (const note of notes) page.entry('Note     ', note);
}

/** Prints the answer, then the clusters, then the evidence and an account of the input. */
export function printAnalysis(
  page: Page,
  analysis: Analysis,
  source: string | undefined,
  registry: Registry,
): void {
  const { headline, confidence, details, clusters } = describeAnalysis(analysis);
  page.headline(headline);
  for (const sentence of [confidence, ...details]) page.text(sentence);
  printClusters(page, analysis, clusters);
  printEvidence(page, analysis, registry);
  printAgreement(page, analysis.agreement, registry);
  printColumns(page, analysis, source);
}
