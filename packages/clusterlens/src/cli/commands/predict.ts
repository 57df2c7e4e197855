import { predictDetails } from '@clusterlens/auto';
import { countOf, formatShare, UNASSIGNED } from '@clusterlens/core';
import { labelledCsv } from '../../export/labelled-csv';
import { toJson } from '../../export/to-json';
import type { FileFlags } from '../flags';
import { readInput, readModel, setUp } from '../input';
import { checkOutputs, writeOutput } from '../output';
import { createPage } from '../print/page';
import type { Terminal } from '../terminal';

/** `clusterlens predict MODEL FILE`: writes the rows of a file with the clusters of a saved model. */
export async function predictCommand(
  modelFile: string,
  file: string,
  flags: FileFlags & { labels?: string },
  terminal: Terminal,
): Promise<void> {
  const { json, labels: output = json ? undefined : '-' } = flags;
  checkOutputs({ '--json': json ? '-' : undefined, '--labels': output }, [modelFile, file]);
  const registry = await setUp(flags);
  const model = await readModel(modelFile);
  const table = await readInput(file, { ...flags, na: [...(model.na ?? []), ...(flags.na ?? [])] }, terminal);
  const prediction = predictDetails(model, table, { registry });
  const { labels, unusual } = prediction;
  const { k, columns, clusters } = model;
  const names = clusters?.some(({ name }) => name)
    ? new Map(clusters.map(({ label, name }) => [label, name]))
    : undefined;

  if (output) await writeOutput(output, labelledCsv(table, { ...prediction, names }), terminal);
  if (json)
    return writeOutput(
      '-',
      `${toJson({ k, columns, clusters, ...prediction, notes: table.notes })}\n`,
      terminal,
    );
  const page = createPage(output === '-' ? terminal.stderr : terminal.stdout);
  const unassigned = labels.filter((label) => label === UNASSIGNED).length;
  for (const note of table.notes ?? []) page.text(note);
  if (unassigned > 0)
    page.text(
      `Left unassigned (${UNASSIGNED}) for missing cells, or as totals or zeros: ${countOf(unassigned, 'row')}.`,
    );
  const flagged = unusual.filter(Boolean).length;
  if (flagged > 0)
    page.text(
      `Unusual: ${countOf(flagged, 'row')} (${formatShare(flagged / labels.length)}). In data like the model's, about 1% are.`,
    );
  if (output !== '-') page.text(`Wrote ${countOf(labels.length, 'row')} to ${output}.`);
}
