// Levels and dictionary indices come as runs that are either repeated or bit-packed. hyparquet's own decoder believes
// a run's length, so one damaged byte has it fill the heap; this one stops at the end of the page.
import type { DataReader } from 'hyparquet';
import { readVarInt } from 'hyparquet/src/thrift.js';

/** Room for the bytes of a usual page. */
const SPARE_WORDS = new Int32Array(1 << 16);

/** A copy of the bytes as whole words, and one word more. Those are read twice as fast as through a `DataView`. */
function wordsOf(bytes: Uint8Array): Int32Array {
  const length = (bytes.length >>> 2) + 2;
  const words = length <= SPARE_WORDS.length ? SPARE_WORDS : new Int32Array(length);
  new Uint8Array(words.buffer).set(bytes);
  return words;
}

/** Fills `from`..`to` of `out` with the values of `width` bits that start at byte `offset`. */
function unpack(
  words: Int32Array,
  offset: number,
  width: number,
  out: Uint8Array | Uint32Array,
  from: number,
  to: number,
): void {
  const mask = (1 << width) - 1;
  for (let i = from, word = offset >> 2, bit = 8 * (offset & 3); i < to; i++) {
    out[i] = ((words[word] >>> bit) | ((words[word + 1] << 1) << (31 - bit))) & mask;
    word += (bit + width) >> 5;
    bit = (bit + width) & 31;
  }
}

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
  const words = wordsOf(bytes);
  let isUsual = true;
  for (let filled = 0; filled < out.length; ) {
    const header = readVarInt(reader);
    const { offset } = reader;
    const length = header >>> 1;
    const end = Math.min(out.length, filled + (header & 1 ? 8 * length : length));
    const needed = Math.ceil(((header & 1 ? end - filled : 1) * width) / 8);
    if (offset + needed > bytes.length) throw new Error('a run goes past its page');
    if (header & 1) unpack(words, offset, width, out, filled, end);
    else {
      unpack(words, offset, width, out, filled, filled + 1);
      out.fill(out[filled], filled, end);
    }
    isUsual &&= !(header & 1) && out[end - 1] === usual;
    filled = end;
    reader.offset += needed;
  }
  return isUsual;
}

/** A view of just these bytes. */
export const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
