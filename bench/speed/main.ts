// npm run bench -- [--table main,wide,shapes] [--only WORK,WORK] [--skip WORK,WORK] [--seed N] [--peers FOLDER] [--alone]
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { groups } from './groups';
import { root, writeData } from './run';
import { header, tableRow } from './table-row';

const { values: flags } = parseArgs({
  options: {
    table: { type: 'string', default: 'main,wide' },
    only: { type: 'string' },
    skip: { type: 'string' },
    seed: { type: 'string', default: '1' },
    peers: { type: 'string', default: join(root, '.peers') },
    alone: { type: 'boolean' },
  },
});

/** The words of a flag, which must all be `known`. */
function listed(flag: 'table' | 'only' | 'skip', known: string[]): string[] | undefined {
  const words = flags[flag]?.split(',');
  const unknown = words?.find((word) => !known.includes(word));
  if (unknown !== undefined)
    throw new Error(`--${flag}: "${unknown}" is none of ${[...new Set(known)].join(', ')}.`);
  return words;
}

const all = groups.flatMap(({ name, table, races }) =>
  races.map((race) => ({ ...race, group: name, table })),
);
const tables =
  listed(
    'table',
    all.map(({ table }) => table),
  ) ?? [];
const works = all.filter(({ table }) => tables.includes(table)).map(({ work }) => work);
const [only = works, skip = []] = [listed('only', works), listed('skip', works)];

const print = (cells: string[]) => console.log(`| ${cells.join(' | ')} |`);
console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}`);
const folder = mkdtempSync(join(tmpdir(), 'clusterlens-bench-'));
try {
  for (const table of tables) {
    const races = all.filter(
      (race) => race.table === table && only.includes(race.work) && !skip.includes(race.work),
    );
    if (races.length === 0) continue;
    console.log(`\n${table}\n`);
    print(header);
    print(header.map(() => '---'));
    for (const race of races) {
      writeData(race, folder, Number(flags.seed));
      print(tableRow({ ...race, folder }, flags.peers, flags.alone));
    }
  }
} finally {
  rmSync(folder, { recursive: true });
}
