import { InputError } from '@clusterlens/core';
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { withoutPasswords } from '../export/command-line';
import { analyzeCommand } from './commands/analyze';
import { listCommand } from './commands/list';
import { predictCommand } from './commands/predict';
import { scoreCommand } from './commands/score';
import { workerCommand } from './commands/worker';
import {
  listed,
  repeated,
  wholeNumber,
  withColumnFlags,
  withCommonFlags,
  withFileFlags,
  withPluginFlags,
} from './flags';
import { printable, type Terminal } from './terminal';

const FILE = 'CSV or other delimited text, xlsx, JSON, JSON Lines, Parquet or .npy; - for standard input';

function createProgram(args: readonly string[], terminal: Terminal): Command {
  const program = new Command('clusterlens')
    .description('Are there clusters in this data, how many, can I trust them, and what do they look like?')
    .version(version)
    .enablePositionalOptions()
    .hook('preSubcommand', (_, command) => {
      if (args[0] !== command.name())
        throw new InputError(`Put the flags after \`${command.name()}\`, not before it.`);
    })
    .exitOverride()
    .configureOutput({ writeOut: (text) => terminal.stdout.write(text), outputError: () => {} });

  const analyze = program
    .argument('[file]', `${FILE} (default: the bundled iris data)`)
    .optionsGroup('Clustering (each is chosen for you if left out):')
    .option('--algorithm <id>', 'one of those that `clusterlens list` shows')
    .option(
      '--set <option=value>',
      'an option of that algorithm, or of any plugin as id.option (repeatable)',
      repeated,
    )
    .option('--k <n>', 'the number of clusters', wholeNumber)
    .option('--k-min <n>', 'the fewest clusters (default: 1)', wholeNumber)
    .option('--k-max <n>', 'the most clusters (default: 200)', wholeNumber)
    .option('--categorical <a,b>', 'columns that shape the clusters as categories', listed)
    .option('--text <column>', 'the column of texts to cluster by their words')
    .option('--weights <column>', 'the column that says how many rows each row stands for')
    .option('--metrics <a,b>', 'the indices that vote on k', listed)
    .option('--seed <n>', 'the same seed gives the same result', wholeNumber)
    .option('--previous <model.json>', 'an earlier model, whose clusters keep their numbers and names')
    .optionsGroup('Output:')
    .option('--name <label=name>', 'your own name for a cluster (repeatable)', repeated)
    .option('--labels <out.csv>', 'every row with its cluster and silhouette; - for standard output')
    .option('--model <out.json>', 'the model, for `clusterlens predict`')
    .option('--report <out.html>', 'a report in one self-contained page')
    .option('--plots <folder>', 'each figure as a file')
    .option('--plot-format <format>', 'svg (the default) or png');
  withFileFlags(withColumnFlags(analyze))
    .option('--queue <url>', 'have the fits done by the workers of this Redis or Valkey server')
    .action((file, flags) => analyzeCommand(file, flags, terminal, args));

  const score = program
    .command('score')
    .description('judge labels made elsewhere')
    .argument('<file>', FILE)
    .requiredOption('--cluster <column>', 'the column of labels; -1 is noise')
    .option('--metrics <a,b>', 'the indices to compute, or all', listed)
    .option('--seed <n>', 'for the sample that large files are scored on', wholeNumber);
  withFileFlags(withColumnFlags(score)).action((file, flags) => scoreCommand(file, flags, terminal));

  const predict = program
    .command('predict')
    .description('assign new rows with a saved model, and flag unusual ones')
    .argument('<model>', 'a file that --model wrote')
    .argument('<file>', FILE)
    .option('--labels <out.csv>', 'write the labelled rows here instead of to standard output');
  withFileFlags(predict).action((model, file, flags) => predictCommand(model, file, flags, terminal));

  const list = program
    .command('list')
    .description('show the plugins and their options')
    .argument('[id]', 'one plugin, in full');
  withCommonFlags(list).action((id, flags) => listCommand(id, flags, terminal));

  const worker = program
    .command('worker')
    .description('do the fits that others send with --queue')
    .requiredOption('--queue <url>', 'a Redis or Valkey server, such as redis://localhost:6379');
  withPluginFlags(worker).action((flags) => workerCommand(flags, terminal));
  return program;
}

/** Runs the command line `args` and returns its exit code. A failure is one line on stderr. */
export async function run(args: readonly string[], terminal: Terminal): Promise<number> {
  try {
    await createProgram(args, terminal).parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return 0;
    if (process.env.CLUSTERLENS_DEBUG) throw error;
    const message = error instanceof Error ? error.message : String(error);
    terminal.stderr.write(`clusterlens: ${printable(withoutPasswords(message).replace(/^error: /, ''))}\n`);
    return 1;
  }
}
