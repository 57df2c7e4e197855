import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { blobs, noisyCopy } from './blobs';
import { embeddings } from './embeddings';
import { interpreterOf } from './peer-environments';
import type { Peer, Race } from './race';

/** What a contestant's process is told. It repeats the work `runs` times, or until `seconds` are used. */
export interface Job extends Race {
  readonly group: string;
  readonly folder: string;
  readonly runtime: Peer['runtime'] | 'ours';
  readonly runs: number;
  readonly seconds: number;
}

/** What it prints. */
export interface Report {
  seconds: number[];
  result: number[];
  /** The text of /proc/self/status, where there is one. */
  status: string;
}

const OTHER_CLUSTERS = 78;

/** The benchmark's own folder. */
export const root = resolve(import.meta.dirname, '..');

/** Writes the rows and both labellings of a race. */
export function writeData(race: Race, folder: string, seed: number): void {
  const { points, labels } = (race.data === 'embeddings' ? embeddings : blobs)(race, seed);
  const otherLabels = noisyCopy(labels, race.work === 'ami' ? OTHER_CLUSTERS : race.k, seed);
  // Half of the labels go below −2, the last one with a meaning of its own.
  const spelled = (all: Int32Array) =>
    race.work === 'negativeAri' ? all.map((c) => (c % 2 ? -2 - c : c)) : all;
  writeFileSync(join(folder, 'points'), race.data === 'rounded' ? points.data.map(Math.round) : points.data);
  writeFileSync(join(folder, 'labels'), spelled(labels));
  writeFileSync(join(folder, 'otherLabels'), spelled(otherLabels));
}

/** Runs a job in a new process. `peers` is the folder of the peers' environments. */
export function run(job: Job, peers: string): Report {
  const { runtime, group, threads } = job;
  const [program, script] =
    runtime === 'python' || runtime === 'r'
      ? [
          interpreterOf(runtime, resolve(peers)),
          runtime === 'r' ? `speed/groups/${group}.R` : 'speed/peers.py',
        ]
      : [process.execPath, 'dist/contestant.js'];
  // A pinned OpenBLAS kernel would deny the peers the processor's widest vectors.
  const { OPENBLAS_CORETYPE: _type, OPENBLAS_L2_SIZE: _size, ...env } = process.env;
  env.PYTHONDONTWRITEBYTECODE = '1';
  if (threads) Object.assign(env, { OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' });
  return JSON.parse(
    execFileSync(program, [join(root, script), JSON.stringify(job)], { env, encoding: 'utf8' }),
  );
}
