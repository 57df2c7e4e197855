import { join } from 'node:path';
import type { Analysis } from '@clusterlens/auto';
import type { Registry } from '@clusterlens/core';
import type { Table } from '@clusterlens/data';
import { renderPng, renderSvg } from '@clusterlens/viz';
import { commandLine } from '../export/command-line';
import { planReportFigures } from '../report/figures/plan';
import { reportOn } from '../report/report';
import { subjectOf } from '../report/subject';
import type { CommonFlags } from './flags';
import { loadSections } from './input';
import { checkOutputs, writeOutput } from './output';
import type { Terminal } from './terminal';

/** Writes `--report` and `--plots`, which share the work behind their figures. `inputs` are never overwritten. */
export async function writePictures(
  analysis: Analysis,
  table: Table,
  flags: CommonFlags & { report?: string; plots?: string; plotFormat?: string },
  { registry, args, inputs }: { registry: Registry; args: readonly string[]; inputs: string[] },
  terminal: Terminal,
): Promise<void> {
  const { report, plots, plotFormat = 'svg' } = flags;
  const subject = subjectOf('clusterlens', analysis, table, { registry });
  const figures = await planReportFigures(subject);
  if (report) {
    const options = { command: commandLine(args), registry, sections: await loadSections(flags) };
    await writeOutput(report, await reportOn(subject, figures, options), terminal);
  }
  if (!plots) return;
  for (const { name, draw } of figures) {
    const path = join(plots, `${name}.${plotFormat}`);
    checkOutputs({ '--plots': path }, inputs);
    await writeOutput(path, await (plotFormat === 'png' ? renderPng : renderSvg)(draw({})), terminal);
  }
}
