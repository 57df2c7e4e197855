import { analyze, toModel } from '@clusterlens/auto';
import {
  type AnyOptions,
  InputError,
  type OptionSpecs,
  parseOption,
  type Registry,
  withOptions,
} from '@clusterlens/core';
import { datasets } from '@clusterlens/data';
import { labelledCsv } from '../../export/labelled-csv';
import { toJson } from '../../export/to-json';
import type { ColumnFlags, FileFlags } from '../flags';
import { readInput, readModel, setUp } from '../input';
import { checkOutputs, makeFolder, writeOutput } from '../output';
import { writePictures } from '../pictures';
import { printAnalysis } from '../print/analysis';
import { createPage } from '../print/page';
import { withProgress } from '../progress';
import { loadQueue } from '../queue';
import type { Terminal } from '../terminal';

interface AnalyzeFlags extends FileFlags, ColumnFlags {
  algorithm?: string;
  set?: string[];
  k?: number;
  kMin?: number;
  kMax?: number;
  categorical?: string[];
  text?: string;
  weights?: string;
  previous?: string;
  name?: string[];
  labels?: string;
  model?: string;
  report?: string;
  plots?: string;
  plotFormat?: string;
  queue?: string;
}

/** The named algorithm and the registry, with the options of `--set` bound. */
function pluginsOf({ algorithm: named, set = [] }: AnalyzeFlags, registry: Registry) {
  const algorithm = named === undefined ? undefined : registry.get(named, 'algorithm');
  const own: Record<string, unknown> = {};
  const others: Record<string, AnyOptions> = {};
  for (const setting of set) {
    const [, id, name, text] = /^(?:([^=]+)\.)?([^=]+)=(.+)$/s.exec(setting) ?? [];
    if (!name) throw new InputError(`--set ${setting} has no value. Write it as option=value.`);
    const plugin = id ? registry.get(id) : algorithm;
    if (!plugin)
      throw new InputError(
        '--set gives an option to a plugin. Name one with --algorithm, or as in pca.components=3.',
      );
    const value = parseOption((plugin.options as OptionSpecs)[name], text, registry);
    if (plugin === algorithm) own[name] = value;
    else others[id] = { ...others[id], [name]: value };
  }
  return { algorithm: algorithm?.with(own), registry: withOptions(registry, others) };
}

function namesOf({ name: given = [] }: AnalyzeFlags): Record<string, string> {
  const pairs = given.map((setting) => {
    const [, label, name] = /^\s*(\d+)\s*=(.+)$/s.exec(setting) ?? [];
    if (!name)
      throw new InputError(`--name ${setting} needs a label and a name. Write it as --name "0=Savers".`);
    return [Number(label), name];
  });
  const names = Object.fromEntries(pairs);
  if (Object.keys(names).length < pairs.length)
    throw new InputError('--name gives one label two names. Give it one.');
  return names;
}

/** `clusterlens FILE`: finds the clusters, prints the answer and writes what was asked for. */
export async function analyzeCommand(
  named: string | undefined,
  flags: AnalyzeFlags,
  terminal: Terminal,
  args: readonly string[],
): Promise<void> {
  const { labels, model, report, plots, plotFormat = 'svg', json } = flags;
  const file = named ?? ((await terminal.isPiped?.()) ? '-' : undefined);
  const inputs = [
    ...(file === undefined ? [] : [file]),
    ...(flags.plugin ?? []),
    ...(flags.previous ? [flags.previous] : []),
  ];
  if (!['svg', 'png'].includes(plotFormat))
    throw new InputError(`--plot-format is ${plotFormat}. Choose svg or png.`);
  if (flags.plotFormat !== undefined && plots === undefined)
    throw new InputError('--plot-format is for the files of --plots. Name their folder, or leave it out.');
  checkOutputs(
    { '--json': json ? '-' : undefined, '--labels': labels, '--model': model, '--report': report },
    inputs,
  );
  const { algorithm, registry } = pluginsOf(flags, await setUp(flags));
  const names = namesOf(flags);
  const previous = flags.previous === undefined ? undefined : await readModel(flags.previous);
  // Next month's file writes its missing cells as this month's did.
  const na = previous?.na ? [...new Set([...previous.na, ...(flags.na ?? [])])] : flags.na;
  const executor =
    flags.queue === undefined
      ? undefined
      : await (await loadQueue()).createQueueExecutor({ url: flags.queue });
  if (plots !== undefined) makeFolder('--plots', plots);

  const { table, analysis } = await withProgress(terminal, async (onProgress) => {
    onProgress({ stage: 'Reading', fraction: 0 });
    const table =
      file === undefined ? datasets.iris.table : await readInput(file, { ...flags, na }, terminal);
    const {
      k,
      kMin,
      kMax,
      metrics,
      seed,
      columns,
      exclude,
      missing,
      scale,
      distance,
      rowNames,
      precomputed,
    } = flags;
    const truth = flags.truth ?? (file === undefined ? datasets.iris.truth : undefined);
    const clustering = { algorithm, k, kMin, kMax, metrics, seed, registry, onProgress, executor };
    const preparation = {
      columns,
      exclude,
      truth,
      rowNames,
      precomputed,
      missing,
      scale,
      distance,
      transforms: flags.transform,
      categorical: flags.categorical,
      text: flags.text,
      weights: flags.weights,
    };
    return { table, analysis: await analyze(table, { ...clustering, ...preparation, names, previous }) };
  });

  // Files come first, so that a reader who closes the pipe early does not cost them.
  if (model) await writeOutput(model, `${toJson({ ...toModel(analysis), na })}\n`, terminal);
  if (report || plots) await writePictures(analysis, table, flags, { registry, args, inputs }, terminal);
  if (labels) await writeOutput(labels, labelledCsv(table, analysis), terminal);
  if (json) return writeOutput('-', `${toJson(analysis)}\n`, terminal);

  const page = createPage([labels, model, report].includes('-') ? terminal.stderr : terminal.stdout);
  printAnalysis(
    page,
    analysis,
    file === undefined ? 'the bundled iris data; name a file to analyse your own' : table.name,
    registry,
  );
  const written = [labels, model, report, plots].filter((path) => path && path !== '-');
  if (written.length > 0) page.gap().text(`Wrote ${written.join(', ')}.`);
}
