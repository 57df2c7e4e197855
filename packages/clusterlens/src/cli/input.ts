import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { builtInRegistry, parseModel, type SavedModel } from '@clusterlens/auto';
import { InputError, type Plugin, pluginsIn, type Registry } from '@clusterlens/core';
import { configureThreads } from '@clusterlens/core-linalg';
import { readTable, type Table } from '@clusterlens/data';
import { isSection, type ReportSection } from '../report/define-section';
import type { CommonFlags, FileFlags } from './flags';
import type { Terminal } from './terminal';

/** Reads the file that a command names, where `-` is standard input. */
export function readInput(file: string, flags: FileFlags, terminal: Terminal): Promise<Table> {
  const { delimiter, decimal, header, skip, sheet, na, encoding, transpose } = flags;
  const options = { delimiter, decimal, header, skip, sheet, na, encoding, transpose };
  return file === '-'
    ? readTable(terminal.stdin, { ...options, name: 'standard input' })
    : readTable(file, options);
}

/** Reads and checks a file that `--model` wrote. */
export async function readModel(file: string): Promise<SavedModel> {
  const text = await readFile(file, 'utf8').catch((cause) => {
    throw new InputError(`${file}: cannot be opened (${cause.code}). Name a file that --model wrote.`, {
      cause,
    });
  });
  return parseModel(text, file);
}

async function loadModule(module: string): Promise<{ plugins: Plugin[]; sections: ReportSection[] }> {
  let exported: object;
  try {
    // A package is looked up from the user's folder, not from ours.
    const path = existsSync(module) ? resolve(module) : createRequire(resolve('index.js')).resolve(module);
    exported = await import(pathToFileURL(path).href);
  } catch (cause) {
    const [reason] = (cause instanceof Error ? cause.message : String(cause)).split('\n');
    throw new InputError(`--plugin ${module} cannot be loaded: ${reason}`, { cause });
  }
  const [plugins, sections] = [
    pluginsIn(exported),
    [...new Set(Object.values(exported).flat().filter(isSection))],
  ];
  if (plugins.length + sections.length > 0) return { plugins, sections };
  throw new InputError(
    `--plugin ${module} exports no plugin. Export what defineAlgorithm or defineMetric returns.`,
  );
}

/** Applies `--threads`, and returns the built-in plugins with those of `--plugin`. */
export async function setUp({ threads, plugin = [] }: CommonFlags): Promise<Registry> {
  if (threads !== undefined) configureThreads({ threads });
  return builtInRegistry((await Promise.all(plugin.map(loadModule))).flatMap(({ plugins }) => plugins));
}

/** The report's sections that the modules of `--plugin` export. */
export const loadSections = async ({ plugin = [] }: CommonFlags): Promise<ReportSection[]> =>
  (await Promise.all(plugin.map(loadModule))).flatMap(({ sections }) => sections);
