import { readFile } from 'node:fs/promises';
import { parseModel, predictClusters } from '@clusterlens/auto';
import { countOf, InputError, UNASSIGNED } from '@clusterlens/core';
import { labelledCsv } from '../../export/labelled-csv';
import { toJson } from '../../export/to-json';
import type { FileFlags } from '../flags';
import { readInput, setUp } from '../input';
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
  const text = await readFile(modelFile, 'utf8').catch((cause) => {
    throw new InputError(`${modelFile}: cannot be opened (${cause.code}). Name a file that --model wrote.`, {
      cause,
    });
  });
  const model = parseModel(text, modelFile);
  const table = await readInput(file, { ...flags, na: [...(model.na ?? []), ...(flags.na ?? [])] }, terminal);
  const labels = predictClusters(model, table, { registry });

  if (output) await writeOutput(output, labelledCsv(table, { labels }), terminal);
  if (json)
    return writeOutput(
      '-',
      `${toJson({ k: model.k, columns: model.columns, labels, notes: table.notes })}\n`,
      terminal,
    );
  const page = createPage(output === '-' ? terminal.stderr : terminal.stdout);
  const unassigned = labels.filter((label) => label === UNASSIGNED).length;
  for (const note of table.notes ?? []) page.text(note);
  if (unassigned > 0)
    page.text(
      `Left unassigned (${UNASSIGNED}) for missing cells, or as totals or zeros: ${countOf(unassigned, 'row')}.`,
    );
  if (output !== '-') page.text(`Wrote ${countOf(labels.length, 'row')} to ${output}.`);
}
