import {
  type Analysis,
  type ClusterNames,
  labelledCsv,
  renameClusters,
  renderReport,
  type Table,
  tableCsv,
} from 'clusterlens';
import type { Job } from '../request';
import { registryFor } from './registry';

async function csvBlob(lines: AsyncIterable<string>): Promise<Blob> {
  const pieces: string[] = [];
  for await (const piece of lines) pieces.push(piece);
  return new Blob(pieces, { type: 'text/csv' });
}

/** The HTML report. */
export async function reportOf(
  job: Job,
  analysis: Analysis,
  names: ClusterNames,
  command: string,
): Promise<Blob> {
  const { registry } = await registryFor(job);
  const page = await renderReport(renameClusters(analysis, names), job.table, { command, registry });
  return new Blob([page], { type: 'text/html' });
}

/** The table as CSV. */
export const csvOf = (table: Table): Promise<Blob> => csvBlob(tableCsv(table));

/** The table as CSV, with the number and the name of each row's cluster. */
export function labelledCsvOf(table: Table, analysis: Analysis, given: ClusterNames): Promise<Blob> {
  const names = new Map(renameClusters(analysis, given).clusters.map(({ label, name }) => [label, name]));
  return csvBlob(labelledCsv(table, { ...analysis, names }));
}
