// Levels and dictionary indices come as runs that are either repeated or bit-packed. hyparquet's own decoder believes
// a run's length, so one damaged byte has it fill the heap; this one stops at the end of the page.
import type { DataReader } from 'hyparquet';
import { readVarInt } from 'hyparquet/src/thrift.js';

/** Fills `out` with values of `width` bits from `bytes`. True if they are all `usual`, which is seen without a pass over them. */
export function readRuns(
  bytes: Uint8Array,
  width: number,
  out: Uint8Array | Uint32Array,
  usual = 0,
): boolean {
  if (width === 0) return true;
  if (width > 25) throw new Error(`a run has values of ${width} bits`);
  const reader: DataReader = { view: viewOf(bytes), offset: 0 };
  const mask = (1 << width) - 1;
  // Past the end there are zeros, which some writers leave out.
  const wordAt = (at: number) =>
    bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24);
  let isUsual = true;
  for (let filled = 0; filled < out.length; ) {
    const header = readVarInt(reader);
    const { offset, view } = reader;
    const length = header >>> 1;
    const end = Math.min(out.length, filled + (header & 1 ? 8 * length : length));
    const needed = Math.ceil(((header & 1 ? end - filled : 1) * width) / 8);
    if (offset + needed > bytes.length) throw new Error('a run goes past its page');
    if (header & 1) {
      for (let bit = 0; filled < end; filled++, bit += width) {
        const at = offset + (bit >>> 3);
        out[filled] = ((at + 4 <= bytes.length ? view.getInt32(at, true) : wordAt(at)) >>> (bit & 7)) & mask;
      }
    } else out.fill(wordAt(offset) & mask, filled, end);
    isUsual &&= !(header & 1) && out[end - 1] === usual;
    filled = end;
    reader.offset += needed;
  }
  return isUsual;
}

/** A view of just these bytes. */
export const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
