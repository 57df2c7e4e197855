import {
  accessSync,
  type BigIntStats,
  constants,
  existsSync,
  fstatSync,
  mkdirSync,
  realpathSync,
  rmSync,
  statSync,
} from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { InputError } from '@clusterlens/core';
import type { Terminal } from './terminal';

type Content = string | Uint8Array | AsyncIterable<string>;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** With big integers, as the numbers of two files on Windows can round to the same double. */
const statOf = (path: string): BigIntStats | undefined =>
  existsSync(path) ? statSync(path, { bigint: true }) : undefined;

/** The same for all names and links of one file. */
function identity(path: string, stats = statOf(path)): string {
  if (stats) return `${stats.dev}:${stats.ino}`;
  return existsSync(dirname(path)) ? join(realpathSync(dirname(path)), basename(path)) : resolve(path);
}

function checkWritable(flag: string, path: string): void {
  const stats = statOf(path);
  if (/^$|\.(?:xlsx?|parquet|npy)$/i.test(path))
    throw new InputError(`${flag} writes text, but names "${path}". End the name in .csv, .json or .html.`);
  if (stats?.isDirectory()) throw new InputError(`${flag} ${path} is a folder. Name a file.`);
  if (!statOf(dirname(path))?.isDirectory())
    throw new InputError(`${flag} ${path} is in a folder that does not exist. Create it first.`);
  try {
    accessSync(stats ? path : dirname(path), constants.W_OK);
  } catch (cause) {
    throw new InputError(`${flag} ${path} may not be written. Check its permissions.`, { cause });
  }
}

/** Refuses, before any work is done, outputs that cannot be written or would replace an input or one another. */
export function checkOutputs(outputs: Record<string, string | undefined>, inputs: readonly string[]): void {
  const taken = new Map(
    inputs.map((path) => [
      path === '-' ? identity(path, fstatSync(0, { bigint: true })) : identity(path),
      'an input',
    ]),
  );
  for (const [flag, path] of Object.entries(outputs)) {
    if (path === undefined) continue;
    const key = path === '-' ? path : identity(path);
    if (taken.has(key))
      throw new InputError(`${flag} ${path} would write over ${taken.get(key)}. Choose another name.`);
    taken.set(key, `the output of ${flag}`);
    if (path !== '-') checkWritable(flag, path);
  }
}

/** Makes the folder for a flag's files, so that a bad path is refused before any work is done. */
export function makeFolder(flag: string, path: string): void {
  try {
    mkdirSync(path, { recursive: true });
  } catch (cause) {
    throw new InputError(
      `${flag} ${path} cannot be made a folder (${Object(cause).code}). Choose another name.`,
      { cause },
    );
  }
}

/** Writes beside the target and then renames, so that the target is never half written. */
async function replaceFile(target: string, content: Content, mode?: number): Promise<void> {
  const draft = join(dirname(target), `.clusterlens-${crypto.randomUUID()}.tmp`);
  const discard = () => rmSync(draft, { force: true });
  const interrupt = (signal: NodeJS.Signals) => {
    discard();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, interrupt);
  try {
    await writeFile(draft, content, { flag: 'wx', mode });
    await rename(draft, target);
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
    discard();
  }
}

/** Windows gives EPERM or EBUSY for a file that is open in another program. */
const adviceFor = (code: string) =>
  ['EPERM', 'EBUSY', 'EACCES'].includes(code)
    ? 'Close any program that has it open, and check its permissions.'
    : 'Check the folder and its free space.';

/** Writes a file whole or not at all. `-` is standard output. */
export async function writeOutput(path: string, content: Content, { stdout }: Terminal): Promise<void> {
  if (path === '-') {
    return pipeline(
      typeof content === 'string' || content instanceof Uint8Array ? [content] : content,
      stdout,
      { end: false },
    );
  }
  const stats = statOf(path);
  try {
    if (stats && !stats.isFile()) await writeFile(path, content);
    else await replaceFile(stats ? realpathSync(path) : path, content, stats && Number(stats.mode));
  } catch (cause) {
    const { code } = Object(cause);
    if (code === 'EPIPE') return; // The reader of a named pipe has enough.
    if (!code) throw cause;
    throw new InputError(`${path} could not be written (${code}). ${adviceFor(code)}`, { cause });
  }
}
