import type { Writable } from 'node:stream';

/** The streams that a command works with, so that tests can pass their own. */
export interface Terminal {
  readonly stdin: AsyncIterable<Uint8Array | string>;
  readonly stdout: Writable & { readonly isTTY?: boolean; readonly columns?: number };
  readonly stderr: Writable & { readonly isTTY?: boolean; readonly columns?: number };
  /** Whether a command that names no file should read standard input. */
  isPiped?(): Promise<boolean>;
}

/** Text with its control characters shown as symbols, so that a file's cells cannot drive the terminal. */
export const printable = (text: string): string =>
  text.replace(/\p{Cc}/gu, (control) => (/\s/.test(control) ? ' ' : '�'));
