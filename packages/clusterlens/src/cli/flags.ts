import type { AnalyzeOptions } from '@clusterlens/auto';
import { scalingMethods } from '@clusterlens/core-linalg';
import type { ReadOptions } from '@clusterlens/data';
import { type Command, InvalidArgumentError } from 'commander';

/** The flags of every command. */
export interface CommonFlags {
  json?: boolean;
  plugin?: string[];
  threads?: number;
}

/** The flags that choose and prepare columns. */
export type ColumnFlags = Pick<
  AnalyzeOptions,
  'columns' | 'exclude' | 'rowNames' | 'precomputed' | 'missing' | 'scale' | 'distance' | 'seed'
> & {
  truth?: string;
  transform?: string[];
  metrics?: string[];
};

/** The flags of a command that reads a table. */
export type FileFlags = CommonFlags & Omit<ReadOptions, 'name'>;

/** Parses a flag's whole number. */
export function wholeNumber(text: string): number {
  if (!/^-?\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

/** Collects a flag that may be repeated. */
export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** Splits at commas outside double quotes, and collects repeats. */
export const listed = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...(text.match(/\s*"[^"]*"\s*(?=,|$)|[^,]+/g) ?? []).map((item) => item.trim().replace(/^"(.*)"$/, '$1')),
];

/** Adds the flags of {@link ColumnFlags}. */
export const withColumnFlags = (command: Command): Command =>
  command
    .optionsGroup('Columns:')
    .option(
      '--columns <a,b>',
      'the columns to use (default: the measurements, or else the categories or the text)',
      listed,
    )
    .option('--exclude <a,b>', 'columns to leave out', listed)
    .option('--truth <column>', 'known classes to compare the clusters with')
    .option(
      '--row-names <column>',
      'the column that names the rows (never addresses or phone numbers unasked)',
    )
    .option('--precomputed', 'the file is a matrix of distances (default: found from its numbers)')
    .option('--no-precomputed', 'the file holds measurements')
    .option('--missing <how>', 'drop, impute or error (default: label a row from the cells it has)')
    .option('--transform <id>', 'a transform to take the columns through, such as log (repeatable)', repeated)
    .option('--scale <how>', `${scalingMethods.join(', ')} (default: chosen from the data)`)
    .option('--distance <id>', 'one that `clusterlens list` shows, or gower to use categories too');

/** Adds the flags of {@link CommonFlags} that say what may run, and on how many threads. */
export const withPluginFlags = (command: Command): Command =>
  command
    .option('--plugin <module>', 'register every plugin that a module exports (repeatable)', repeated)
    .option('--threads <n>', 'the most threads to use (default: one per core)', wholeNumber);

/** Adds the flags of {@link CommonFlags}. */
export const withCommonFlags = (command: Command): Command =>
  withPluginFlags(
    command.optionsGroup('General:').option('--json', 'print the result as JSON, and nothing else'),
  );

/** Adds the flags of {@link FileFlags}. */
export const withFileFlags = (command: Command): Command =>
  withCommonFlags(
    command
      .optionsGroup('Reading (each is found from the file if left out):')
      .option('--delimiter <d>', 'comma, semicolon, tab, pipe, space or any one character')
      .option('--decimal <mark>', 'point or comma')
      .option('--header', 'the first row names the columns')
      .option('--no-header', 'the first row is data')
      .option('--skip <lines>', 'lines to pass over before the table', wholeNumber)
      .option('--transpose', 'the samples are the columns, not the rows')
      .option('--sheet <name>', 'the sheet of a workbook, by name or position')
      .option('--na <word>', 'another word or number that means missing (repeatable)', repeated)
      .option('--encoding <name>', 'such as utf-8 or windows-1250'),
  );
