import { indicesBelow } from '../arrays';
import { InputError } from '../errors';
import { type Input, isDense, takeRows } from '../input/input';
import type { Points } from '../input/points';

/** A second copy of more bytes than this could exhaust the memory. */
const MOST_COPIED = 2 ** 29;

function checksumOf({ data }: Points): number {
  const words = new Int32Array(data.buffer, data.byteOffset, data.byteLength / 4);
  let sum = 0;
  for (let at = 0; at < words.length; at++)
    sum = (((sum << 7) | (sum >>> 25)) + Math.imul(words[at], 0x9e3779b1)) | 0;
  return sum;
}

/** Gives back rows that were kept. `who` names the caller in errors. */
export type KeptRows = (who: string) => Input;

/** Keeps rows for later, safe from the caller's edits: as a copy, or if they are huge, under a checksum. */
export function keepRows(input: Input): KeptRows {
  if (!isDense(input) || input.data.byteLength <= MOST_COPIED) {
    const copy = isDense(input)
      ? { ...input, data: input.data.slice() }
      : takeRows(input, indicesBelow(input.rows));
    return () => copy;
  }
  // A new object, so that the work shared on the rows is not kept with them.
  const rows = { ...input };
  const checksum = checksumOf(rows);
  return (who) => {
    if (checksumOf(rows) === checksum) return rows;
    throw new InputError(
      `${who}: the fitted rows have changed. Data over 512 MB is not copied, so leave it as it is, or fit again.`,
    );
  };
}
