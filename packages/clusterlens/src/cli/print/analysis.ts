import { type Analysis, describeAnalysis } from '@clusterlens/auto';
import { stepNames } from '@clusterlens/auto/internal';
import { formatNumber, NOISE, type Registry } from '@clusterlens/core';
import { someNames } from '@clusterlens/core/tables';
import { denseCounts } from '@clusterlens/core-linalg';
import { printClusters } from './clusters';
import { printEvidence } from './evidence';
import { type Page, scoreText } from './page';

const MOST_NAMES = 12;

/** Prints the contingency table, if it is small, and every score of agreement. */
export function printAgreement(
  page: Page,
  agreement: Analysis['agreement'],
  registry: Registry,
  noun = 'cluster',
): void {
  if (!agreement) return;
  const { truth, table, scores } = agreement;
  page.heading(`Agreement with ${truth}`);
  if (table.rowNames.length <= MOST_NAMES && table.columnNames.length <= MOST_NAMES) {
    const clusters = table.columnNames.map((name) => (name === NOISE ? 'noise' : String(name)));
    const rows = denseCounts(table).map((counts, i) => [
      String(table.rowNames[i]),
      ...counts.map((count) => formatNumber(count)),
    ]);
    page.table([`${truth} \\ ${noun}`, ...clusters], rows).gap();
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
  const words = describeAnalysis(analysis);
  const { headline, confidence, details, changes, noun } = words;
  page.headline(headline);
  for (const sentence of [confidence, ...details]) page.text(sentence);
  printClusters(page, analysis, words);
  if (changes.length > 0) page.heading('Since the previous model');
  for (const sentence of changes) page.entry('', sentence);
  printEvidence(page, analysis, registry);
  printAgreement(page, analysis.agreement, registry, analysis.split ? undefined : noun.toLowerCase());
  printColumns(page, analysis, source);
}
